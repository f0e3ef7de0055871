import { compare, compareAsync } from "./compare/run.js";
import type { AsyncOptions, AuditResult, Fewest, Invalid, TraceResult } from "./contract.js";
import type { Core } from "./core.js";
import { finish, finishAsync } from "./errands.js";
import { Job, runJob, SLICE_MILLISECONDS } from "./job.js";
import { pause } from "./pause.js";
import { reaching } from "./reach.js";
import {
  type InvalidReport,
  type ProgressOf,
  publicInvalid,
  publicResult,
  publicVerdict,
  type Reports,
  type RequestFor,
  type Verb,
  withUnderstood,
} from "./reports.js";
import { publicRoutes } from "./routes.js";
import { scramble } from "./scramble.js";

/** Puts other threads to work for a job that runs on this one. Its turns come between the job's slices. */
export type Helping = (job: Job<Verb>, request: object) => { turn(): Promise<void>; close(): void };

export async function runInSlices<OfVerb extends Verb>(
  core: Core,
  verb: OfVerb,
  request: RequestFor<OfVerb>,
  options?: AsyncOptions<ProgressOf<OfVerb>>,
  helping?: Helping,
) {
  options?.signal?.throwIfAborted();
  const job = new Job(core, verb, request);
  const team = helping?.(job, request);
  try {
    while (job.run(SLICE_MILLISECONDS) === "running") {
      options?.onProgress?.(job.progress());
      await pause();
      await team?.turn();
      options?.signal?.throwIfAborted();
    }
    return job.result();
  } finally {
    team?.close();
    job.close();
  }
}

function published<Report extends { status: string }>(report: Report | InvalidReport): Report | Invalid {
  return "error" in report ? publicInvalid(report.error) : report;
}

function checked(report: Reports["check"]) {
  return report.status === "checked" ? publicVerdict(report) : publicInvalid(report.error);
}

function generated(report: Reports["generate"]) {
  return report.status === "generated" ? report.request : published(report);
}

function traced(report: Reports["trace"]) {
  return (report.status === "traced" ? withUnderstood(report) : publicResult(report)) as TraceResult;
}

export function audited(report: Reports["audit"]): AuditResult {
  return report.status === "audited" ? withUnderstood(report) : published(report);
}

/** What the user is given, for each verb that answers a line of JSON. */
export const PUBLISHERS = {
  solve: publicResult,
  hint: publicResult,
  check: checked,
  generate: generated,
  trace: traced,
  routes: publicRoutes,
};

export function createApi(core: Core, helping?: Helping): Fewest {
  return {
    solve: (request) => publicResult(runJob(core, "solve", request)),
    hint: (request) => publicResult(runJob(core, "hint", request)),
    check: (request) => checked(runJob(core, "check", request)),
    generate: (order) => generated(runJob(core, "generate", order)),
    grade: (submission) => published(runJob(core, "grade", submission)),
    trace: (request) => traced(runJob(core, "trace", request)),
    routes: (request) => publicRoutes(runJob(core, "routes", request)),
    audit: (request) => audited(runJob(core, "audit", request)),
    compare: (experiment) => compare(core, experiment),
    positionAfter: (request, steps) => finish(reaching(core, request, steps)),
    scramble: (order) => scramble(core, order),
    solveAsync: async (request, options) =>
      publicResult(await runInSlices(core, "solve", request, options, helping)),
    hintAsync: async (request, options) =>
      publicResult(await runInSlices(core, "hint", request, options, helping)),
    gradeAsync: async (submission, options) =>
      published(await runInSlices(core, "grade", submission, { signal: options?.signal })),
    positionAfterAsync: (request, steps, options) =>
      finishAsync(reaching(core, request, steps), options?.signal),
    scrambleAsync: async (order, options) => {
      options?.signal?.throwIfAborted();
      return scramble(core, order);
    },
    traceAsync: async (request, options) =>
      traced(await runInSlices(core, "trace", request, { signal: options?.signal })),
    routesAsync: async (request, options) =>
      publicRoutes(await runInSlices(core, "routes", request, options, helping)),
    auditAsync: async (request, options) => audited(await runInSlices(core, "audit", request, options)),
    compareAsync: (experiment, options) => compareAsync(core, experiment, options),
    checkAsync: async (request, options) =>
      checked(await runInSlices(core, "check", request, { signal: options?.signal }, helping)),
    generateAsync: async (order, options) =>
      generated(await runInSlices(core, "generate", order, { signal: options?.signal })),
  };
}
