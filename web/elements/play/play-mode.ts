import { errorText, isNote } from "../../engine/notes/note.js";
import { withReplay } from "../../engine/replay.js";
import type { SolveReport } from "../../engine/reports.js";
import type { Letter } from "../../engine/scene.js";
import { button, h, setText } from "../dom.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { RouteDisplay } from "../route-display.js";
import { AnswerBox } from "./answer-box.js";
import { Coach } from "./coach.js";
import { MovePad } from "./move-pad.js";

const OPPOSITE: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };

/** Marks are worked out for this many of the latest moves. */
const MOST_MARKS = 100;

/** The user makes the moves. They live in the `moves` attribute, and the timeline is the undo history. */
export class PlayMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #exercise: boolean;
  readonly #display: RouteDisplay;
  readonly #pad: MovePad;
  readonly #answer: AnswerBox;
  readonly #made = h("strong", { class: "figure" });
  readonly #unit = h("span", { class: "heading" });
  readonly #target = h("p", { class: "detail" });
  readonly #marking = h("input", { type: "checkbox", onchange: () => this.#markMoves() });
  readonly #help: HTMLElement[];
  readonly #reveal: HTMLButtonElement;
  #request: GivenRequest = {};
  #puzzleKey = "";
  #coach?: Coach;
  #best?: SolveReport;
  #hidden = false;
  /** Whether the engine has shown any move of this puzzle. */
  #helped = false;
  /** What to do once the next moves are on the board. Otherwise, it goes to their end. */
  #then?: () => void;
  #loading?: string;

  constructor(host: ModeHost, exercise = false) {
    const { text } = host;
    const play = (moves: string) =>
      this.#play(
        this.#request.mover === "tile" ? moves.replace(/[UDLR]/g, (letter) => OPPOSITE[letter] ?? "") : moves,
      );
    this.#host = host;
    this.#exercise = exercise;
    this.#display = new RouteDisplay({ ...host, edit: undefined, play, secret: exercise });
    const { stage, listing } = this.#display;
    this.#pad = new MovePad(stage.timeline, text, (letter) => this.#play(letter));
    this.#answer = new AnswerBox(text, (answer) => this.#checkPasted(answer));
    this.#reveal = button("", () => this.#solveFrom(""));
    this.#help = [
      button(text.play.hint, () => this.#hint()),
      button(text.play.solve, () => this.#solveFrom(this.#movesSoFar)),
      h("label", { class: "marking" }, this.#marking, text.play.mark),
    ];
    const summary = h(
      "div",
      { class: "summary" },
      h("p", { class: "headline" }, this.#made, " ", this.#unit),
      this.#target,
    );
    const coaching = h(
      "div",
      { class: "coaching" },
      h("div", { class: "row" }, this.#reveal, ...this.#help),
      this.#answer.form,
      listing,
    );
    this.element = h(
      "div",
      { class: "layout playing", onkeydown: (event: KeyboardEvent) => this.#pad.handleKey(event) },
      h("div", { class: "verdict" }, summary, this.#answer.remark),
      stage.element,
      this.#pad.element,
      coaching,
    );
    stage.timeline.onChange(() => this.#write());
  }

  async open(request: GivenRequest): Promise<void> {
    const { core, connection, text } = this.#host;
    const { moves: given = "", ...puzzle } = request;
    this.#request = request;
    if (JSON.stringify(puzzle) !== this.#puzzleKey) {
      this.#puzzleKey = JSON.stringify(puzzle);
      this.#coach?.close();
      this.#coach = new Coach(connection, puzzle);
      this.#best = undefined;
      this.#hidden = this.#exercise;
      this.#helped = false;
      void this.#coach.solveAfter("").then((best) => {
        this.#best = best ?? this.#best;
        this.#write();
      });
    }
    // The engine's own spelling of the legal moves, with the fall that ends them, if any.
    const moves = withReplay(core, request, (replay) => ({
      text: replay.movesTo(replay.steps) + (replay.fall ? replay.illegalMove : ""),
    }));
    const then = this.#then;
    this.#then = undefined;
    this.#answer.say(isNote(moves) ? errorText(moves, text.notes) : "");
    if (isNote(moves)) emitError(this.#host, moves);
    this.#pad.suggest();
    if (!(await this.#display.show(puzzle, isNote(moves) ? "" : moves.text))) return;
    const { replay, timeline } = this.#display.stage;
    this.#pad.offerSwap(
      replay?.scene.puzzle === "level" && replay.scene.wires.some((wire) => wire.action === "split"),
    );
    if (then) return then();
    timeline.seek(timeline.steps);
    if (given) this.#afterMove();
  }

  get playback() {
    return this.#display.stage.timeline;
  }

  move(moves: string): void {
    this.#play(moves);
  }

  close(): void {
    this.#coach?.close();
    this.#display.close();
  }

  /** The legal moves up to where the timeline is heading. */
  get #movesSoFar(): string {
    const { replay, timeline } = this.#display.stage;
    return replay?.movesTo(timeline.playing ? timeline.step : timeline.target) ?? "";
  }

  #load(moves: string, then: () => void): void {
    this.#then = then;
    this.#loading = moves;
    if (moves === (this.#request.moves ?? "")) void this.open(this.#request);
    else this.#host.configure({ moves });
  }

  #play(letters: string): void {
    const { replay, timeline } = this.#display.stage;
    const from = Math.min(timeline.playing ? timeline.step : timeline.target, replay?.steps ?? 0);
    // Moves made by a script may come faster than the board follows.
    const moves = (this.#then ? (this.#loading ?? "") : this.#movesSoFar) + letters;
    const possible = withReplay(this.#host.core, { ...this.#request, moves }, (tried) => ({
      so: !tried.illegalMove || !!tried.fall,
    }));
    if (!letters || isNote(possible) || !possible.so) return;
    this.#load(moves, () => {
      timeline.seek(from);
      timeline.glideTo(timeline.steps);
      this.#afterMove();
    });
  }

  #afterMove(): void {
    const { replay } = this.#display.stage;
    if (replay?.fall) this.#answer.say(this.#host.text.level.fell);
    else if (replay?.solved(replay.steps)) void this.#judge(replay.movesTo(replay.steps));
    void this.#markMoves();
  }

  /** Waits for the coach, and gives nothing if the puzzle or its moves changed meanwhile. */
  async #ask<Answer>(question: Promise<Answer> | undefined): Promise<Answer | undefined> {
    const asked = this.#request;
    const answer = await question;
    return asked === this.#request ? answer : undefined;
  }

  async #judge(answer: string): Promise<void> {
    const { timeline } = this.#display.stage;
    const checked = await this.#ask(this.#coach?.check(answer));
    if (checked?.status === "invalid")
      this.#answer.say(errorText({ ...checked.error, field: undefined }, this.#host.text.notes));
    if (checked?.status !== "checked") return;
    this.#answer.showVerdict(checked, (move) => {
      timeline.seek(move - 1);
      timeline.glideTo(move);
    });
    if (checked.verdict === "illegal" || checked.verdict === "unfinished") return;
    this.#host.emit("solved", { ...checked, moves: answer, helped: this.#helped });
    this.#hidden = false;
    this.#write();
  }

  /** Moves go on the board before they are judged; a claimed count has nothing to show. */
  #checkPasted(answer: string): void {
    const { timeline } = this.#display.stage;
    const read = withReplay(this.#host.core, { ...this.#request, moves: answer }, () => ({}));
    if (isNote(read) || !answer.trim()) {
      void this.#judge(answer.trim() ? answer : this.#movesSoFar);
      return;
    }
    this.#load(answer, () => {
      timeline.seek(timeline.steps);
      void this.#judge(answer);
      void this.#markMoves();
    });
  }

  /** The way on from these moves, if there is one to show; otherwise it says why not. */
  async #wayOn(moves: string) {
    const { play, verdict } = this.#host.text;
    this.#helped = true;
    const way = await this.#ask(this.#coach?.solveAfter(moves));
    if (way?.status === "unsolvable") this.#answer.say(moves ? play.stuck : verdict.unsolvable);
    if (way?.status === "limit") this.#answer.say(verdict.limit[way.limit]);
    if (way?.status === "solved" && way.steps === 0) this.#answer.say(verdict.alreadySolved);
    return way?.status === "solved" && way.steps > 0 ? way : undefined;
  }

  async #hint(): Promise<void> {
    const way = await this.#wayOn(this.#movesSoFar);
    if (!way) return;
    this.#pad.suggest(way.moves[0]);
    this.#answer.say(this.#host.text.play.advice(way.moves[0] as Letter, way.steps, way.optimal));
  }

  async #solveFrom(moves: string): Promise<void> {
    const { timeline } = this.#display.stage;
    this.#hidden = false;
    this.#write();
    const way = await this.#wayOn(moves);
    if (!way) return;
    this.#load(moves + way.moves, () => {
      timeline.seek(timeline.steps - way.steps);
      timeline.play();
    });
  }

  async #markMoves(): Promise<void> {
    const { replay } = this.#display.stage;
    const { play } = this.#host.text;
    const marks = new Map<number, boolean | undefined>();
    const last = this.#marking.checked && !this.#hidden ? (replay?.steps ?? 0) : 0;
    const prefixes = Array.from(
      { length: Math.min(last, MOST_MARKS) + 1 },
      (_, back) => replay?.movesTo(last - back) ?? "",
    );
    this.#display.list.mark(() => undefined);
    for (const [back, before] of prefixes.slice(1).entries()) {
      const helped = await this.#ask(this.#coach?.helped(before, prefixes[back] ?? ""));
      if (helped === undefined || !this.#marking.checked) return;
      marks.set(last - back, helped);
      this.#display.list.mark((move) => marks.get(move));
      if (back === 0 && !this.#answer.remark.textContent)
        this.#answer.say(helped ? play.onRoute : play.offRoute);
    }
  }

  #write(): void {
    const { play, verdict, number } = this.#host.text;
    const { timeline } = this.#display.stage;
    const made = timeline.playing ? timeline.step : timeline.target;
    const best = this.#best;
    let target = "";
    if (best?.status === "unsolvable") target = verdict.unsolvable;
    if (best && "lowerBound" in best)
      target =
        best.status === "solved" && best.optimal ? play.fewest(best.steps) : verdict.atLeast(best.lowerBound);
    setText(this.#made, number(made));
    this.#made.style.setProperty("--_digits", String(number(made).length));
    setText(this.#unit, play.made(made));
    setText(this.#target, this.#hidden ? play.task : target);
    setText(this.#reveal, this.#hidden ? play.giveUp : play.solution);
    this.#reveal.hidden = !this.#exercise;
    for (const control of this.#help) control.hidden = this.#hidden;
  }
}

/** Play, with the optimum and all help hidden until the student finishes or gives up. */
export class ExerciseMode extends PlayMode {
  constructor(host: ModeHost) {
    super(host, true);
  }
}
