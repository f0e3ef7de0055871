// An experiment asks for one job at a time and runs none itself, so that the API, the command and the page share it.
import type { Generated, Solved } from "../contract.js";
import type { InvalidReport, Reports, RequestFor, SolveReport } from "../reports.js";
import { seedAfter } from "../seeds.js";
import { effectiveBranchingFactor } from "./branching.js";
import type { Compared, CompareProgress, DepthRow, Means, Score } from "./contract.js";
import type { Plan } from "./plan.js";

export interface Errand {
  verb: "generate" | "solve";
  request: RequestFor<"generate" | "solve">;
  /** For a search: whose it is. It may be stopped once it has made more than the plan's `maxExpanded`. */
  entrant?: number;
  progress: CompareProgress;
}

type ErrandReport = Reports[Errand["verb"]];

/** Each `next()` is given the report of the errand before. */
type Errands<Value> = Generator<Errand, Value, ErrandReport>;

/** Were one more puzzle left, and all equally likely, this many repeats in a row would come once in 20,000 times. */
const patience = (found: number) => 10 * (found + 1);

/** A search may be stopped any time after its last allowed expansion, so nothing that it did past that counts. */
function failureIn(report: SolveReport, maxExpanded: number, start: string): Score | undefined {
  if (!("stats" in report)) return { status: "unsuited", start };
  if (report.stats.expanded > maxExpanded) return { status: "limit", limit: "expansions", start };
  return report.status === "limit" ? { status: "limit", limit: report.limit, start } : undefined;
}

type Run = Pick<Solved, "steps" | "stats">;

function meansOf(runs: Run[], depth: number): Means {
  const mean = (read: (run: Run) => number) => runs.reduce((sum, run) => sum + read(run), 0) / runs.length;
  const generated = mean(({ stats }) => stats.generated);
  return {
    status: "solved",
    expanded: mean(({ stats }) => stats.expanded),
    generated,
    branchingFactor: effectiveBranchingFactor(generated, depth),
    steps: mean(({ steps }) => steps),
    longer: runs.filter(({ steps }) => steps > depth).length,
  };
}

function* measureDepth(plan: Plan, depth: number, rows: DepthRow[]): Errands<DepthRow | InvalidReport> {
  const { sample, seed, maxExpanded } = plan.heading;
  const starts = new Set<string>();
  const progress = () => ({
    depth,
    done: rows.length * sample + starts.size,
    total: plan.depths.length * sample,
    rows,
  });
  const lanes = plan.searches.map((search, entrant) => {
    const failed = rows.some(({ scores }) => !["solved", "skipped"].includes(scores[entrant]?.status ?? ""));
    return {
      search,
      entrant,
      runs: [] as Run[],
      failure: (failed ? { status: "skipped" } : undefined) as Score | undefined,
    };
  });
  const running = () => lanes.filter((lane) => !lane.failure);

  function* solveByEach(puzzle: Generated): Errands<InvalidReport | undefined> {
    for (const lane of running()) {
      const request = { ...lane.search, ...puzzle };
      const report = (yield {
        verb: "solve",
        request,
        entrant: lane.entrant,
        progress: progress(),
      }) as SolveReport;
      // Bidirectional search suits some levels and not others. Any other refusal is of the entrant as a whole.
      if (report.status === "invalid" && report.error.field !== "algorithm") return report;
      lane.failure = failureIn(report, maxExpanded, puzzle.start);
      if (report.status === "solved") lane.runs.push({ steps: report.steps, stats: report.stats });
    }
    return undefined;
  }

  let short: DepthRow["short"];
  for (let tries = 0, misses = 0; starts.size < sample && !short && running().length > 0; tries++) {
    const request = { ...plan.order, steps: depth, seed: seedAfter(seed, tries) };
    const made = (yield { verb: "generate", request, progress: progress() }) as Reports["generate"];
    // The plan has checked the order, so a refusal of its steps is only this seed's bad luck, or an empty depth.
    if (made.status === "invalid" && made.error.field !== "steps") return made;
    if (made.status === "limit") {
      short = made.limit;
    } else if (made.status === "generated" && !starts.has(made.request.start)) {
      const refusal = yield* solveByEach(made.request);
      if (refusal) return refusal;
      starts.add(made.request.start);
      misses = 0;
    } else if (++misses === patience(starts.size)) {
      short = "exhausted";
    }
  }
  const scores = lanes.map(
    ({ failure, runs }): Score => failure ?? (runs.length > 0 ? meansOf(runs, depth) : { status: "skipped" }),
  );
  return { depth, puzzles: starts.size, ...(short && { short }), scores };
}

/** Given the rows that an earlier run of the plan finished, it goes on from there. */
export function* errandsOf(plan: Plan, finished: DepthRow[] = []): Errands<Compared | InvalidReport> {
  let rows = finished;
  for (const depth of plan.depths.slice(finished.length)) {
    const row = yield* measureDepth(plan, depth, rows);
    if ("error" in row) return row;
    rows = [...rows, row];
  }
  return { ...plan.heading, rows };
}
