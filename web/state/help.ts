import type { Attempt } from "./attempts.js";

/** What a player has learnt of the answer, other than by playing. */
export interface Help {
  hints: number;
  gaveUp: boolean;
  /** What was shown without being asked of the game: the fewest moves, or a route too. */
  seen?: "count" | "route";
}

export const askedFor = ({ hints, gaveUp }: Help) => hints > 0 || gaveUp;

/** Knowing the fewest moves gives away a count, and that there is a solution, but not a route. */
export function helpsWith(help: Help, kind: Attempt["kind"]): boolean {
  return askedFor(help) || help.seen === "route" || (help.seen === "count" && kind !== "route");
}
