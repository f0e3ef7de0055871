import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import { invalid } from "../engine/reports.js";
import { h } from "./dom.js";
import { asksCourseQuestion, extension } from "./extension.js";
import { HeuristicsMode } from "./lab/heuristics-mode.js";
import { LabMode } from "./lab/lab-mode.js";
import { RaceMode } from "./lab/race-mode.js";
import { emitError, type Mode, type ModeHost, modeNamed, unknownMode } from "./mode.js";
import { ExerciseMode, PlayMode } from "./play/play-mode.js";
import { SolutionMode } from "./solution-mode.js";
import { Verdict } from "./verdict.js";

export const MODES = {
  solution: SolutionMode,
  play: PlayMode,
  exercise: ExerciseMode,
  lab: LabMode,
  race: RaceMode,
  heuristics: HeuristicsMode,
};

/** Whether the mode plays the solver's work, which gives a route away. */
export const showsSolver = (name: string) => ["solution", "follow", "lab", "race"].includes(name);

/** Shows nothing of the puzzle: a misspelt exercise must not give its answer. */
function refusal(host: ModeHost, error: Diagnostic): Mode {
  const verdict = new Verdict(host.text);
  verdict.showResult(invalid(error));
  return {
    element: h("div", { class: "failure" }, verdict.element),
    open() {
      emitError(host, error);
      host.ready();
    },
    close() {},
  };
}

/** With `lacksCourse`, the attributes ask for a tool that this script does not have. */
export function createMode(
  attribute: string | null,
  ask: string | null,
  host: ModeHost,
  lacksCourse: boolean,
): Mode {
  if (lacksCourse) return refusal(host, { code: "course-needed", values: {} });
  const modes = new Map(Object.entries({ ...MODES, ...extension.modes }));
  const name = modeNamed(attribute);
  const Named = asksCourseQuestion(name, ask) ? extension.question : modes.get(name);
  return Named ? new Named(host) : refusal(host, unknownMode(attribute ?? "", [...modes.keys()]));
}
