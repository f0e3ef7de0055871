// The figures of a puzzle and its route: the board, the strip, the animation, and a puzzle's own overlays.
import { outcomeText } from "../elements/lab/outcome.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { ask } from "../engine/errands.js";
import type { Replay } from "../engine/replay.js";
import { understoodText } from "../engine/reports.js";
import { wordsOf } from "../puzzles/displays.js";
import { figuresOf } from "../puzzles/figures.js";
import { clamp } from "../views/drawing.js";
import { label, Sheet } from "./sheet.js";
import { onStage, type Stage } from "./stage.js";
import type { Composing, Subject } from "./subject.js";

/** A longer route is summarised. */
const [MOST_MOVES, MOST_ROWS] = [80, 12];
const [STRIP_SUMMARY, ANIMATION_SUMMARY] = [12, 25];
const MOST_RUNS_LISTED = 200;

const [STRIP_WIDTH, GAP, LABEL] = [1120, 14, 28];
const LEAST_WIDTH = 480;
const SECONDS = { rest: 1.5, move: 0.3, pause: 0.2, jump: 0.7 };

interface Answer {
  heading: string;
  note?: string;
  moves?: string;
  covered?: number[];
}

function* answerTo(subject: Subject): Composing<Answer | Diagnostic> {
  const { kind, figure, request, route, text, words } = subject;
  const overlay = figuresOf(kind.name).overlays?.[figure];
  if (subject.hideAnswers) return { heading: text.play.task };
  if (overlay?.routeless) return { heading: overlay.name[text.language] };
  const { moves } = request;
  if (moves) {
    const checked = yield* ask("check", request);
    return checked.status === "invalid" ? checked.error : { heading: text.check.verdict(checked), moves };
  }
  const result = route ?? (yield* ask("solve", request));
  if (result.status === "invalid") return result.error;
  const outcome = outcomeText({ result }, text);
  if (result.status === "limit") return { heading: outcome };
  if (result.status === "unsolvable")
    return { heading: text.verdict.unsolvable, note: outcome, covered: result.covered };
  return {
    heading: result.steps === 0 ? text.verdict.alreadySolved : outcome,
    note: result.optimal || result.lowerBound === 0 ? "" : words.atLeast(result.lowerBound),
    moves: result.moves,
  };
}

/** Every step; or a few, evenly spaced from the first to the last. */
function stepsShown({ steps }: Replay, most: number, few: number): number[] {
  const gaps = steps <= most ? steps : few - 1;
  return Array.from({ length: gaps + 1 }, (_, gap) =>
    gap === gaps ? steps : Math.round((steps / gaps) * gap),
  );
}

/** The move that led to a step, with any swap before it. */
function lettersTo(replay: Replay, step: number): string {
  const [first, second] = replay.runsFrom(step - 1, 2);
  return first?.letter === "S" ? `S ${second?.letter}` : `${first?.letter}`;
}

function stepLabel({ words, text }: Subject, replay: Replay, step: number): string {
  return step === 0 ? words.start : `${text.number(step)}: ${lettersTo(replay, step)}`;
}

/** The route in letters, and what they mean. */
function listing({ kind, request, text, words }: Subject, replay: Replay): string[] {
  const runs = replay.runsFrom(0, MOST_RUNS_LISTED + 1);
  if (replay.steps === 0) return [];
  const written = runs.map(({ letter, count }, index) => {
    if (index === MOST_RUNS_LISTED) return "…";
    return count > 3 ? `${letter}×${text.number(count)}` : [...letter.repeat(count)].join(" ");
  });
  const { movesTitle = text.player.moves, letters } = wordsOf(kind.name, text, request.mover);
  const swaps = runs.some(({ letter }) => letter === "S");
  return [words.listing(movesTitle, written.join(" ")), letters, swaps ? words.swaps : ""];
}

/** The board with its goal, under any overlay of the puzzle's that the figure names. */
export function drawBoard(subject: Subject, stage: Stage, heading: string): Sheet {
  const view = stage.newView();
  const overlay = subject.hideAnswers ? undefined : stage.figures.overlays?.[subject.figure];
  const size = stage.figures.size(stage.replay.scene, !!overlay);
  const sheet = new Sheet(subject.style, Math.max(size.width, LEAST_WIDTH), heading);
  overlay?.show(view, stage.replay, size);
  sheet.add(size, stage.paint(view));
  stage.explain(sheet);
  const caption = view.caption?.();
  if (caption) sheet.note(...caption.split("\n"));
  return sheet;
}

function drawStrip(subject: Subject, stage: Stage, heading: string): Sheet {
  const { replay, figures } = stage;
  const { width, height } = figures.frameSize(replay.scene);
  const room = Math.floor((STRIP_WIDTH + GAP) / (width + GAP));
  const steps = stepsShown(replay, Math.min(MOST_MOVES, room * MOST_ROWS - 1), STRIP_SUMMARY);
  const rows = Math.ceil(steps.length / room);
  const columns = Math.ceil(steps.length / rows);
  const sheet = new Sheet(subject.style, Math.max(columns * (width + GAP) - GAP, LEAST_WIDTH), heading);
  for (const [index, step] of steps.entries()) {
    const x = (index % columns) * (width + GAP);
    const y = sheet.y + Math.floor(index / columns) * (LABEL + height + GAP / 2);
    sheet.place({ x, y, width, height: LABEL }, label(stepLabel(subject, replay, step), 16));
    sheet.place({ x, y: y + LABEL, width, height }, (drawing) =>
      figures.drawFrame(stage.inked(drawing), replay, step, stage.paint(stage.newView(), step)),
    );
  }
  sheet.y += rows * (LABEL + height + GAP / 2);
  stage.explain(sheet);
  const summary = steps.length <= replay.steps && subject.words.summary(steps.length, replay.steps + 1);
  sheet.note(summary, figures.frameLegend?.[subject.style.language]);
  return sheet;
}

function drawAnimation(subject: Subject, stage: Stage, heading: string): Sheet {
  const { replay, figures } = stage;
  const steps = stepsShown(replay, MOST_MOVES, ANIMATION_SUMMARY);
  const whole = steps.length > replay.steps;
  const parts = whole ? clamp(Math.floor(240 / replay.steps), 3, 6) : 1;
  const moments = steps.flatMap((step) =>
    Array.from({ length: step < replay.steps ? parts : 1 }, (_, part) => ({ step, fraction: part / parts })),
  );
  const size = figures.size(replay.scene);
  const sheet = new Sheet(subject.style, Math.max(size.width, LEAST_WIDTH), heading);
  sheet.seconds = moments.map(({ step, fraction }) => {
    if (fraction > 0) return SECONDS.move / (parts - 1);
    return step % replay.steps === 0 ? SECONDS.rest : whole ? SECONDS.pause : SECONDS.jump;
  });
  const view = stage.newView();
  sheet.add(
    size,
    ...moments.map(({ step, fraction }) => stage.paint(whole ? view : stage.newView(), step, fraction)),
  );
  const labels = moments.map(({ step, fraction }) => stepLabel(subject, replay, step + Math.ceil(fraction)));
  sheet.add({ width: sheet.innerWidth, height: 36 }, ...labels.map((text) => label(text, 20)));
  stage.explain(sheet);
  if (!whole) sheet.note(subject.words.summary(steps.length, replay.steps + 1));
  return sheet;
}

/** How the start was read, if that took a guess. */
function guessesIn({ text }: Subject, replay: Replay): string {
  return understoodText(
    replay.reading().guesses?.filter(({ field }) => field !== "moves") ?? [],
    text.diagnostics,
  );
}

/** Without a route of at least one move, a strip or an animation is the board. */
export function* routeFigure(subject: Subject): Composing {
  const answer = yield* answerTo(subject);
  if (isDiagnostic(answer)) return answer;
  const { heading, note, moves, covered } = answer;
  const draw = (stage: Stage) => {
    const moving = { strip: drawStrip, animation: drawAnimation }[
      stage.replay.steps > 0 ? subject.figure : ""
    ];
    const sheet = (moving ?? drawBoard)(subject, stage, heading);
    sheet.note(note, ...listing(subject, stage.replay));
    sheet.describe(guessesIn(subject, stage.replay));
    return sheet;
  };
  return onStage(subject, draw, moves, covered);
}
