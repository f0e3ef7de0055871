// The entrants of the `algorithms` attribute: what they mean, and their names.

import type { Core } from "../../engine/core.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Entrant, isInformed, ROW_BY_ROW, readEntrants } from "../../engine/entrants.js";
import { type Kind, kindOf, understood } from "../../engine/kinds.js";
import type { Messages } from "../../messages/english.js";
import { displayOf, wordsOf } from "../../puzzles/displays.js";
import { isOwn, OWN } from "../extension.js";
import type { GivenRequest } from "../mode.js";

/** The fastest solvers cannot be watched, and row by row has no search to watch. */
const canWatch = (algorithm: string) => algorithm !== "auto" && algorithm !== ROW_BY_ROW;

/** As the engine reads it, or else as given, for the search to refuse. A heuristic is for puzzles that take one. */
export function understoodEntrant(core: Core, kind: Kind | undefined, entrant: Entrant): Entrant {
  const { algorithm, weight } = entrant;
  if (WITH_TOOLS && isOwn(entrant.heuristic)) {
    const builtIn = understoodEntrant(core, kind, { algorithm, weight });
    return isInformed(builtIn.algorithm) ? { ...builtIn, heuristic: OWN } : builtIn;
  }
  const heuristic = kind?.heuristics.length ? entrant.heuristic : undefined;
  const read = understood(core, { puzzle: kind?.name, algorithm, heuristic });
  if (isDiagnostic(read)) return { algorithm, heuristic, weight };
  const watched = canWatch(read.algorithm) ? read.algorithm : "bfs";
  return { algorithm: watched, heuristic: read.heuristic || undefined, weight };
}

const USUAL_ENTRANTS = "bfs bidirectional astar greedy";

/** Those that `algorithms` names. Fewer than two are joined by the usual ones that can run on the puzzle. */
export function lineUp(core: Core, kind: Kind | undefined, algorithms?: string): Entrant[] {
  const read = (text?: string) => readEntrants(text).map((entrant) => understoodEntrant(core, kind, entrant));
  const given = read(algorithms);
  if (given.length > 1) return given;
  const usual = read((kind && displayOf(kind.name).entrants) ?? USUAL_ENTRANTS).filter(
    ({ algorithm }) => algorithm !== given[0]?.algorithm && (!kind || kind.algorithms.includes(algorithm)),
  );
  return [...given, ...usual].slice(0, 4);
}

/** The lab's search: a lone entry of `algorithms`; else the request's own, if it names one; else a race's first. */
export function labEntrant(core: Core, request: GivenRequest): Entrant {
  const { algorithm = "auto", heuristic, weight } = request;
  const [first, second] = readEntrants(request.algorithms);
  const ownWins = !first || (second && canWatch(algorithmNamed(core, request)));
  return understoodEntrant(
    core,
    kindOf(core, request.puzzle),
    ownWins ? { algorithm, heuristic, weight } : first,
  );
}

function algorithmNamed(core: Core, { puzzle, algorithm = "auto" }: GivenRequest): string {
  const read = understood(core, { puzzle, algorithm });
  return isDiagnostic(read) ? algorithm : read.algorithm;
}

/** The fields that change the lab's search in this way. They leave a race's entrants as they are. */
export function changeOfLab(core: Core, request: GivenRequest, change: Partial<Entrant>): GivenRequest {
  const wanted = { ...labEntrant(core, request), ...change };
  const asItStands = labEntrant(core, { ...request, algorithms: undefined });
  const { algorithm, heuristic, weight = 1 } = wanted;
  return {
    algorithm,
    ...(heuristic !== asItStands.heuristic && { heuristic }),
    ...(weight !== (asItStands.weight ?? 1) && { weight }),
    ...(readEntrants(request.algorithms).length === 1 && { algorithms: "" }),
  };
}

/** With `own`, the reader's is among them. */
export function heuristicNames(kind: Kind | undefined, text: Messages, own: boolean): Record<string, string> {
  const names = kind && wordsOf(kind.name, text).heuristics;
  return WITH_TOOLS && own ? { ...(names ?? { "": text.lab.builtIn }), [OWN]: text.lab.own } : (names ?? {});
}

export function entrantName(
  { algorithm, heuristic, weight = 1 }: Entrant,
  kind: Kind | undefined,
  text: Messages,
) {
  const named = (names: Record<string, string>, name: string) =>
    Object.hasOwn(names, name) ? names[name] : name;
  const estimate = isInformed(algorithm) && heuristic && named(heuristicNames(kind, text, true), heuristic);
  return [
    named(text.lab.algorithms, algorithm),
    estimate,
    algorithm === "astar" && weight !== 1 && `w = ${weight}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
