// When a request has a use for the code in it.
import { isOwn } from "../../elements/extension.js";
import { labEntrant } from "../../elements/lab/entrant.js";
import type { GivenRequest } from "../../elements/mode.js";
import type { Core } from "../../engine/core.js";
import { isInformed, readEntrants, writeEntrants } from "../../engine/entrants.js";

const searchesWithOwn = ({ algorithm = "", heuristic }: Pick<GivenRequest, "algorithm" | "heuristic">) =>
  isOwn(heuristic) && isInformed(algorithm.trim().toLowerCase());

const entrantsOf = ({ algorithms }: GivenRequest) => readEntrants(algorithms, Infinity);

/** A view that is not named here runs the entrants of `algorithms`. */
export function usesOwn(core: Core, mode: string, request: GivenRequest): boolean {
  if (mode === "play" || mode === "exercise") return false;
  if (mode === "heuristics") return isOwn(request.heuristic);
  if (mode === "solution") return searchesWithOwn(request);
  if (mode === "lab") return searchesWithOwn(labEntrant(core, request));
  return entrantsOf(request).some(({ heuristic }) => isOwn(heuristic));
}

/** The request with a built-in heuristic wherever it names the reader's. The code stays. */
export function withBuiltIn<Given extends GivenRequest>(request: Given): Given {
  const entrants = entrantsOf(request);
  const builtIn = entrants.map((entrant) =>
    isOwn(entrant.heuristic) ? { ...entrant, heuristic: "" } : entrant,
  );
  return {
    ...request,
    ...(isOwn(request.heuristic) && { heuristic: undefined }),
    ...(entrants.some(({ heuristic }) => isOwn(heuristic)) && { algorithms: writeEntrants(builtIn) }),
  };
}
