// An experiment's result as the textbook's table.
import type { Compared, DepthRow, Score } from "../engine/compare/contract.js";
import { number } from "../messages/numbers.js";
import { BRANCHING_FORMULA, type ComparisonWords } from "./comparison-words.js";
import type { Cell, Table } from "./table.js";

/** A spreadsheet gets more digits than a reader. */
function figure(value: number, decimals: number): Cell {
  const [whole, ...fraction] = value.toFixed(decimals).split(".");
  return { text: [number(Number(whole)), ...fraction].join("."), value: Number(value.toFixed(4)) };
}

const mean = (value: number) => figure(value, value < 100 ? 1 : 0);

function cellsOf(score: Score, { cells }: ComparisonWords): Cell[] {
  if (score.status !== "solved")
    return [cells[score.status], cells.skipped, cells.skipped].map((text) => ({ text }));
  const expanded = { ...mean(score.expanded), mark: score.longer > 0 ? "†" : undefined };
  return [expanded, mean(score.generated), figure(score.branchingFactor, 2)];
}

function notesOn(row: DepthRow, { entrants, maxExpanded }: Compared, words: ComparisonWords): string[] {
  const ofEntrants = row.scores.flatMap((score, entrant) => {
    const name = entrants[entrant] ?? "";
    if (score.status === "skipped") return [];
    if (score.status === "solved")
      return score.longer > 0 ? words.longer(name, score.longer, row.puzzles, score.steps.toFixed(1)) : [];
    return words.failed(
      name,
      words.causes[score.status === "limit" ? score.limit : score.status](maxExpanded),
    );
  });
  const notes = row.short ? [words.short[row.short](row.puzzles), ...ofEntrants] : ofEntrants;
  return notes.map((note) => words.at(row.depth, note));
}

export function comparisonTable(compared: Compared, words: ComparisonWords): Table {
  const { puzzle, size, goal, ties, order, sample, seed, entrants, rows } = compared;
  const settings = Object.entries({ size, goal, ties, order }).flatMap(([name, value]) =>
    value ? [[name, value.trim().replaceAll("\n", "/")]] : [],
  );
  return {
    caption: words.caption([[puzzle], ...settings], sample, seed),
    groups: [
      { name: "", columns: [words.depth, words.puzzles] },
      ...entrants.map((name) => ({ name, columns: [words.expanded, words.generated, "b*"] })),
    ],
    rows: rows.map((row) => ({
      cells: [
        figure(row.depth, 0),
        figure(row.puzzles, 0),
        ...row.scores.flatMap((score) => cellsOf(score, words)),
      ],
      notes: notesOn(row, compared, words),
    })),
    notesHeading: words.notes,
    legend: words.legend,
    formula: [BRANCHING_FORMULA, "N = b + b^2 + \\dots + b^d"],
  };
}
