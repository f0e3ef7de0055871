import type { Expansion, Traced } from "../engine/contract.js";
import { expansionsCsv } from "../engine/trace-csv.js";
import { withoutByteOrderMark } from "../tables/csv.js";
import { inColumns } from "../tables/widths.js";
import { type Answer, describe, goalLine } from "./describe.js";
import { asLines } from "./results.js";
import { complain, print } from "./streams.js";
import { say } from "./words/locale.js";

const rounded = (value: number) => String(Math.round(value * 1000) / 1000);

function rowOf({ position, g, h, f, parent, move, fromGoal, threshold }: Expansion, index: number): string[] {
  const root = threshold === undefined ? say.start : say.startOfRound(rounded(threshold));
  const origin = parent === null ? (fromGoal ? say.fromGoal : root) : say.reachedBy(move, parent + 1);
  return [`#${index + 1}`, rounded(f), String(g), rounded(h), position, origin];
}

function ending({ end, expansions, steps, moves }: Traced): string {
  if (end === "count") return say.firstExpansions(expansions.length);
  if (end === "unsolvable") return say.frontierEmpty;
  return say.found(steps ?? 0, moves);
}

export function describeTrace(trace: Traced, letters?: string): string {
  const rows = trace.expansions.map(rowOf);
  const table = rows.length > 0 ? inColumns([["", "f", "g", "h", ...say.traceHeadings], ...rows], 4) : [];
  return asLines([...table, ending(trace), rows.length > 0 && letters, trace.understood, goalLine(trace)]);
}

/** If no search ran, the table is empty, and the reason is kept out of it. */
export function printTraceCsv(result: Traced | Answer): void {
  print(withoutByteOrderMark(expansionsCsv(result.status === "traced" ? result.expansions : [])));
  if (result.status !== "traced") complain(describe(result).trimEnd());
}
