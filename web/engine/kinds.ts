// What each puzzle declares in C++: see wasm/puzzle/puzzle_kind.hpp.
import type { PuzzleName } from "./contract.js";
import type { Core } from "./core.js";
import { type Diagnostic, isDiagnostic } from "./diagnostics/diagnostic.js";
import { type CheckedRequest, checkRequest } from "./request.js";

export interface ContestFormat {
  name: string;
  /** Its names on other judges, whose limits may differ. */
  aliases: string[];
  /** A file holds one case, so a correct program may not read on. */
  singleCase: boolean;
}

export interface Kind {
  name: PuzzleName;
  algorithms: string[];
  /** The default first; none if the puzzle does not take the field. */
  heuristics: string[];
  movers: string[];
  takesGoal: boolean;
  generator?: { sized: boolean; shuffles: boolean };
  census: boolean;
  formats: ContestFormat[];
}

let kinds: Kind[] | undefined;

export function puzzleKinds(core: Core): Kind[] {
  kinds ??= JSON.parse(core.kinds()) as Kind[];
  return kinds;
}

/** The request as the engine reads it: `puzzle`, `algorithm`, `heuristic`, `mover`, `order` and `ties` properly spelled, or defaulted. */
export function understood<Given extends Partial<CheckedRequest>>(
  core: Core,
  request: Given,
): Given | Diagnostic {
  const checked = checkRequest({ start: "", ...request }, "watch");
  if (isDiagnostic(checked)) return checked;
  const choices = JSON.parse(core.choicesIn({ ...checked, start: "", moves: "" }));
  return isDiagnostic(choices) ? choices : { ...request, ...choices };
}

/** Takes any spelling that the engine does. */
export function kindOf(core: Core, puzzle: string | undefined): Kind | undefined {
  const request = understood(core, { puzzle });
  return isDiagnostic(request) ? undefined : puzzleKinds(core).find(({ name }) => name === request.puzzle);
}
