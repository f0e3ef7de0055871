// The charts of the Heuristics view and of Experiments. They are about no one start, and so have no answer to hide.
import { entrantName, heuristicNames, understoodEntrant } from "../elements/lab/entrant.js";
import type { GivenRequest } from "../elements/mode.js";
import { usualEntrants } from "../engine/compare/plan.js";
import type { Compared, Heuristic } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { readEntrants } from "../engine/entrants.js";
import { ask } from "../engine/errands.js";
import { kindOf } from "../engine/kinds.js";
import { readScene } from "../engine/replay.js";
import type { Messages } from "../messages/english.js";
import { wordsOf } from "../puzzles/displays.js";
import { comparisonTable } from "../tables/comparison.js";
import { CHINESE_COMPARISON, ENGLISH_COMPARISON } from "../tables/comparison-words.js";
import { notesOf } from "../tables/table.js";
import { auditPlot } from "../views/lab/audit-plot.js";
import { type CensusCell, cellsOf } from "../views/lab/census-chart.js";
import { drawComparison, MOST_LINES } from "../views/lab/comparison-chart.js";
import { Sheet } from "./sheet.js";
import type { Composing, Subject } from "./subject.js";

const MOST_CENSUS_CELLS = 9;
const SIZE = { width: 760, height: 500 };

function* measure({ kind, request }: Subject): Composing<CensusCell[] | Diagnostic> {
  const { puzzle, start = "", goal, heuristic = "", maxSeconds = 60 } = request;
  const builtIn = kind.census && kind.heuristics.includes(heuristic);
  const result = builtIn
    ? yield* ask("census", { puzzle, start, goal, maxSeconds })
    : yield* ask("audit", { ...request, maxSeconds });
  if (result.status === "counted") return cellsOf(result.counts[heuristic as Heuristic]);
  if (result.status === "audited") return result.chart;
  return "error" in result ? result.error : { code: "chart-unfinished", values: {} };
}

/** A census of a large board is that of a smaller one, which has to be said. */
function scopeOf({ core, kind, request: { puzzle, start, goal, heuristic = "" }, text }: Subject): string {
  const scene = start && kind.heuristics.includes(heuristic) && readScene(core, { puzzle, start, goal });
  const large = scene && "rows" in scene && scene.rows * scene.columns > MOST_CENSUS_CELLS;
  return (large && wordsOf(kind.name, text).censusScope) || "";
}

export function* heuristicsFigure(subject: Subject): Composing {
  const { kind, request, style, text, words } = subject;
  const cells = subject.chart ?? (yield* measure(subject));
  if (isDiagnostic(cells)) return cells;
  const name = heuristicNames(kind, text, true)[request.heuristic ?? ""];
  const { draw, over, offScale } = auditPlot(cells, text);
  const sheet = new Sheet(style, SIZE.width, [text.census.picture, name].filter(Boolean).join(" · "));
  sheet.add(SIZE, draw);
  const positions = cells.reduce((sum, [, , count]) => sum + count, 0);
  sheet.note(
    words.measured(positions) + scopeOf(subject),
    text.census.legend,
    (over || offScale) && words.overestimates,
  );
  return sheet;
}

/** Those that `algorithms` lists, or else the usual ones, each with its name. The chart has a line for each. */
export function experimentEntrants(
  core: Core,
  { puzzle, algorithms }: Pick<GivenRequest, "puzzle" | "algorithms">,
  text: Messages,
) {
  const kind = kindOf(core, puzzle);
  return readEntrants(algorithms?.trim() || (kind && usualEntrants(kind)), MOST_LINES).map((given) => {
    const entrant = understoodEntrant(core, kind, given);
    return { ...entrant, name: entrantName(entrant, kind, text) };
  });
}

export function experimentsFigure({ style, words }: Subject, compared: Compared): Sheet {
  const table = style.language === "en" ? ENGLISH_COMPARISON : CHINESE_COMPARISON;
  const depths = compared.rows.map(({ depth }) => depth);
  const sheet = new Sheet(style, SIZE.width, words.experiments);
  sheet.add(SIZE, (drawing) => drawComparison(drawing, compared, depths, table));
  const written = comparisonTable(compared, table);
  sheet.note(written.caption, ...notesOf(written));
  return sheet;
}
