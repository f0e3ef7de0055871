import type { Expansion, Traced } from "../engine/contract.js";
import { expansionsCsv } from "../engine/trace-csv.js";
import { withoutByteOrderMark } from "../tables/csv.js";
import { padEnd, padStart, widthOf } from "../tables/widths.js";
import { type Arguments, formatFrom } from "./arguments.js";
import { goalLine } from "./describe.js";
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

export function describeTrace(trace: Traced, args: Arguments, letters?: string): string {
  if (formatFrom(args, ["csv"]) === "csv") return withoutByteOrderMark(expansionsCsv(trace.expansions));
  const rows = [["", "f", "g", "h", ...say.traceHeadings], ...trace.expansions.map(rowOf)];
  const widths = [0, 1, 2, 3, 4].map((column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => (column < 4 ? padStart : padEnd)(cell, widths[column] ?? 0)).join("  "),
  );
  return `${[...lines, ending(trace), letters, trace.understood, goalLine(trace)].filter(Boolean).join("\n")}\n`;
}
