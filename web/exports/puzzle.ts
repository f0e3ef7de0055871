// A dealt question where no script runs: as a picture, in words, and with its answer.
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { ask, type Errands } from "../engine/errands.js";
import { type Kind, kindOf } from "../engine/kinds.js";
import { MESSAGES as FIGURE_MESSAGES } from "../figures/messages.js";
import { drawBoard } from "../figures/route-figures.js";
import { onStage, type Stage } from "../figures/stage.js";
import type { Subject } from "../figures/subject.js";
import type { PuzzleName } from "../puzzles/definitions.js";
import { wordsOf } from "../puzzles/displays.js";
import type { Dealt } from "../state/worksheet/deal.js";
import { NO_SOLUTION } from "../state/worksheet/key.js";
import type { Source } from "./source.js";

export interface Picture {
  svg: string;
  width: number;
  height: number;
  /** The start and the goal, for those who cannot see it. */
  description: string;
  /** The start, spelled as a search's positions are. */
  position: string;
}

/** It has no heading, as a figure's own would ask for a route. */
export function pictureOf({ core, text }: Source, { request }: Dealt, blackAndWhite: boolean): Picture {
  const subject: Subject = {
    core,
    kind: kindOf(core, request.puzzle) as Kind,
    request,
    figure: "board",
    hideAnswers: true,
    steps: 0,
    style: { blackAndWhite, language: text.language },
    text,
    words: FIGURE_MESSAGES[text.language],
  };
  const draw = (stage: Stage): Picture => {
    const [figure, view] = [drawBoard(subject, stage, ""), stage.newView()];
    return {
      svg: figure.svg(),
      width: figure.width,
      height: figure.height,
      description: `${view.describe(stage.frameAt(0))}\n${view.describeScene()}`.trim(),
      position: stage.replay.positionText(0),
    };
  };
  const picture = onStage(subject, draw);
  if (isDiagnostic(picture)) throw new Error(`A dealt puzzle could not be read: ${picture.code}`);
  return picture;
}

/** What `U D L R` mean on its puzzle. */
export const lettersOf = ({ text }: Source, { request }: Dealt) =>
  wordsOf(request.puzzle as PuzzleName, text, request.mover).letters;

/** Said of every fixed puzzle, so that it tells nothing of any. A generated one has a solution. */
export const countRule = ({ sheet, words }: Source, { ask: asked }: Dealt, index: number) =>
  asked === "count" && sheet.questions[index]?.start !== undefined ? words.orNoSolution(NO_SOLUTION) : "";

/** For any question but `expansions`. */
export function* answerTo({ words }: Source, { ask: asked, request, key }: Dealt): Errands<string> {
  if (asked === "estimate") return words.estimate(key.estimate as number);
  if (asked === "solvable") return key.best === NO_SOLUTION ? words.no : words.yes;
  if (key.best === NO_SOLUTION) return words.noSolution(NO_SOLUTION);
  const report = yield* ask("solve", { ...request, algorithm: "auto" });
  // A generator may know the fewest moves of a puzzle that takes too long to solve.
  const shortest = report.status === "solved" && report.steps === key.best && report.moves;
  return words.fewest(key.best as number) + (shortest ? words.suchAs(shortest) : "");
}
