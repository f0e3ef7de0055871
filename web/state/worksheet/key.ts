// The right answers to one puzzle. Each is a fact about it, so that a better solver cannot change a mark.
import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import { ask, type Errands, watch } from "../../engine/errands.js";
import type { SolveReport } from "../../engine/reports.js";
import type { Snapshot, Trace, TracedNode } from "../../engine/trace.js";
import { type Ask, DEFAULTS, type QuestionRequest } from "./sheet.js";

export const NO_SOLUTION = -1;

/** One pick of an `expansions` question. The first is asked after the start has been expanded. */
export interface Turn {
  /** The position that the search expands. */
  taken: string;
  /** That, and any that tie with it. */
  right: string[];
}

export interface Key {
  /** The fewest moves, or NO_SOLUTION. A `solvable` question may not know how many. */
  best?: number;
  estimate?: number;
  turns?: Turn[];
}

const inStart = (code: Diagnostic["code"]): Diagnostic => ({ code, values: {}, field: "start" });

function faultIn(report?: SolveReport): Diagnostic {
  if (report?.status === "invalid") return report.error;
  return inStart(report?.status === "unsolvable" ? "needs-solution" : "key-unproven");
}

/** What a search takes the lowest of. Nodes of equal rank tie. */
function rankOf({ g, h = 0, fromGoal }: TracedNode, { algorithm, weight = 1 }: QuestionRequest): string {
  if (algorithm === "greedy") return String(h);
  return algorithm === "astar" ? (g + weight * h).toFixed(6) : `${g} ${fromGoal}`;
}

function turnOn({ tree = [], waiting: [next] }: Trace, request: QuestionRequest): Turn | undefined {
  if (!next?.position) return undefined;
  const frontier = request.ties ? [next] : tree.filter(({ expandedAt }) => expandedAt === 0);
  const tied = frontier.filter((node) => rankOf(node, request) === rankOf(next, request));
  return { taken: next.position, right: [...new Set(tied.map(({ position = "" }) => position))] };
}

function* turnsOf(request: QuestionRequest): Errands<Key | Diagnostic> {
  const turns: Turn[] = [];
  let before: Snapshot = yield* watch(request, 1);
  if (!before.trace) return faultIn(before.result);
  if (!before.trace.tree) return inStart("tree-of-large-boards");
  while (turns.length < (request.count ?? DEFAULTS.count) && before.trace?.tree && !before.result) {
    const turn = turnOn(before.trace, request);
    const expanded = turns.length + 2;
    before = yield* watch(request, expanded);
    if (before.result?.status === "limit") return faultIn(before.result);
    // Taking the goal is not an expansion.
    if (!turn || before.stats?.expanded !== expanded) break;
    turns.push(turn);
  }
  return turns.length > 0 ? { turns } : inStart("already-solved");
}

function* estimateOf(request: QuestionRequest): Errands<Key | Diagnostic> {
  const { trace, result } = yield* watch({ ...request, algorithm: "astar" }, 0);
  const estimate = trace?.waiting[0]?.h;
  return estimate === undefined ? faultIn(result) : { estimate };
}

export function* keyOf(asked: Ask, request: QuestionRequest, known?: Key): Errands<Key | Diagnostic> {
  if (asked === "expansions") return yield* turnsOf(request);
  if (asked === "estimate") return yield* estimateOf(request);
  if (known) return known;
  // Parity or any route at all settles this, where a proof of the fewest might never end.
  const report = yield* asked === "solvable"
    ? ask("check", { ...request, moves: String(NO_SOLUTION) })
    : ask("solve", { ...request, algorithm: "auto" });
  if (report.status === "checked") {
    if (report.verdict === "unproven") return faultIn();
    return report.unsolvable ? { best: NO_SOLUTION } : {};
  }
  if (report.status === "unsolvable" && asked === "count") return { best: NO_SOLUTION };
  if (report.status !== "solved" || !report.optimal) return faultIn(report);
  return report.steps === 0 && asked === "route" ? inStart("already-solved") : { best: report.steps };
}
