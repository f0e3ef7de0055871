// The finished depths of the last few experiments, so that another view, other settings or a reload lose none.
import { attempt } from "../../elements/attempt.js";
import type { DepthRow } from "../../engine/contract.js";

const KEY = "fewest.experiments.1";
const MOST_KEPT = 12;

let pages: Map<string, DepthRow[]> | undefined;

function opened(): Map<string, DepthRow[]> {
  pages ??=
    attempt(() => new Map<string, DepthRow[]>(JSON.parse(sessionStorage.getItem(KEY) ?? ""))) ?? new Map();
  return pages;
}

export const rowsOf = (experiment: string): DepthRow[] => opened().get(experiment) ?? [];

export function keepRows(experiment: string, rows: DepthRow[]): void {
  const others = [...opened()].filter(([each]) => each !== experiment).slice(1 - MOST_KEPT);
  pages = new Map([...others, [experiment, rows]]);
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify([...opened()])));
}
