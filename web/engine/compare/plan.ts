// Reads an experiment, and refuses a bad one before any of it is run.
import type { Core } from "../core.js";
import { type Diagnostic, isDiagnostic } from "../diagnostics/diagnostic.js";
import { isInformed, ROW_BY_ROW, readEntrants, writeEntrants } from "../entrants.js";
import { Job } from "../job.js";
import { type Kind, kindOf, understood } from "../kinds.js";
import type { RequestFor } from "../reports.js";
import { type CheckedRequest, checkRequest } from "../request.js";
import type { Compared, EntrantInput, Experiment } from "./contract.js";
import { readDepths } from "./depths.js";

/** The time is for one puzzle or one search, and is only a safety net: the expansions should run out first. */
export const DEFAULT_EXPERIMENT = { depths: "2-20/2", sample: 30, seed: 0, maxExpanded: 1e6, maxSeconds: 60 };

const MOST = { sample: 10_000, maxExpanded: 1e12 };
const MOST_ENTRANTS = 12;

export interface Plan {
  /** The result, but for its rows. */
  heading: Omit<Compared, "rows">;
  depths: number[];
  /** What the generator is given, but for the steps and the seed. */
  order: RequestFor<"generate">;
  /** Each entrant's request, but for the puzzle. */
  searches: RequestFor<"solve">[];
}

/** Blind search, and A* with the puzzle's first two heuristics. Its default is listed first, and here goes last. */
export function usualEntrants({ heuristics }: Kind): string {
  const informed = heuristics.slice(0, 2).map((name) => `astar:${name}`);
  return ["bfs", ...(informed.length > 0 ? informed.reverse() : ["astar"])].join(" ");
}

function listed(entrants: unknown): EntrantInput[] {
  return [entrants]
    .flat()
    .flatMap((entry) => (typeof entry === "object" && entry ? entry : readEntrants(String(entry), Infinity)));
}

function readEntrant(core: Core, kind: Kind, shared: object, { name, heuristic, ...fields }: EntrantInput) {
  const own = typeof heuristic === "function";
  const given = { ...shared, algorithm: "astar", ...fields, ...(!own && { heuristic }) } as CheckedRequest;
  const read = understood(core, { ...given, puzzle: kind.name });
  // The fastest solver's counts depend on what the engine solved before.
  const searches = kind.algorithms.filter((each) => each !== "auto" && each !== ROW_BY_ROW);
  const noSearch = (found: unknown): Diagnostic => ({
    code: "choice-unknown",
    values: { found: String(found), choices: searches.join(", ") },
  });
  if (isDiagnostic(read))
    return read.code === "choice-unknown" && read.field === "algorithm" ? noSearch(read.values.found) : read;
  const { algorithm, weight } = read;
  if (!searches.includes(algorithm)) return noSearch(algorithm);
  const spelled = writeEntrants([
    {
      algorithm,
      heuristic: isInformed(algorithm) ? (own ? "own" : read.heuristic) : undefined,
      weight: algorithm === "astar" && weight !== 1 ? weight : undefined,
    },
  ]);
  const search = { ...given, algorithm, ...(own && isInformed(algorithm) && { heuristic }) };
  return { name: String(name ?? spelled), search };
}

function faultInNumbers(given: Record<string, unknown>): Diagnostic | undefined {
  const plain = (key: string) => key.toLowerCase().replace(/[-_]|s$/g, "");
  for (const field of Object.keys(given)) {
    const meant = ["depths", "entrants", ...Object.keys(MOST)].find((name) => plain(name) === plain(field));
    if (meant && meant !== field) return { code: "field-misspelt", values: { meant }, field };
  }
  for (const [field, most] of Object.entries(MOST)) {
    const value = given[field] as number;
    if (!Number.isInteger(value) || value < 1 || value > most)
      return { code: "whole-number-range", values: { least: 1, most }, field };
  }
  return undefined;
}

/** What the generator can say against an order at once, such as a size or a depth that it does not have. */
function faultInOrder(core: Core, order: RequestFor<"generate">): Diagnostic | undefined {
  const job = new Job(core, "generate", order);
  const report = job.result();
  job.close();
  if (report.status !== "invalid") return undefined;
  return report.error.field === "steps" ? { ...report.error, field: "depths" } : report.error;
}

export function planExperiment(core: Core, experiment: Experiment): Plan | Diagnostic {
  if (typeof experiment !== "object" || !experiment || Array.isArray(experiment))
    return { code: "request-not-object", values: {} };
  const stated = Object.entries(experiment).filter(([, value]) => value !== undefined && value !== null);
  const given = { ...DEFAULT_EXPERIMENT, ...(Object.fromEntries(stated) as Partial<Experiment>) };
  const { depths: wanted, sample, maxExpanded, entrants: named, ...request } = given;
  const depths = faultInNumbers(given) ?? readDepths(wanted);
  if (isDiagnostic(depths)) return depths;
  const checked = checkRequest({ ...request, steps: depths.at(-1) }, "generate");
  if (isDiagnostic(checked)) return checked;
  const { puzzle, size, goal, seed, maxSeconds, maxMegabytes } = checked;
  const order = { puzzle, size, goal, maxSeconds, maxMegabytes };
  const fault = faultInOrder(core, { ...order, steps: checked.steps });
  if (fault) return fault;

  const kind = kindOf(core, puzzle) as Kind;
  const entries = listed(named ?? usualEntrants(kind));
  if (entries.length === 0) return { code: "field-missing", values: {}, field: "entrants" };
  if (entries.length > MOST_ENTRANTS)
    return { code: "number-too-high", values: { most: MOST_ENTRANTS }, field: "entrants" };
  const { ties, order: moveOrder } = request;
  const rules = { ...(ties && { ties }), ...(moveOrder && { order: moveOrder }) };
  const understanding = understood(core, { puzzle, algorithm: "astar", ...rules });
  if (isDiagnostic(understanding)) return understanding;
  const [entrants, searches]: [string[], Plan["searches"]] = [[], []];
  for (const entry of entries) {
    const read = readEntrant(core, kind, { ...rules, maxSeconds, maxMegabytes }, entry);
    if (isDiagnostic(read)) return { ...read, field: "entrants", line: undefined, column: undefined };
    entrants.push(read.name);
    searches.push(read.search);
  }
  const puzzles = { puzzle: kind.name, ...(size && { size }), ...(goal && { goal }) };
  const heading = { status: "compared" as const, ...puzzles, ...rules, sample, seed, maxExpanded, entrants };
  return { heading, depths, order, searches };
}
