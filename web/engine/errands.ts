// Work that asks for its jobs and runs none itself, so that the API can run them in place and a page in its worker.
import type { HeuristicFunction } from "./contract.js";
import type { Core } from "./core.js";
import { Job, SLICE_MILLISECONDS } from "./job.js";
import { pause } from "./pause.js";
import type { InvalidReport, Reports, Verb } from "./reports.js";
import type { CheckedRequest } from "./request.js";
import { type Snapshot, stepOf } from "./trace.js";

/** A `watch` is answered with its Snapshot at `steps`, and any other verb with its report. */
export interface Errand {
  verb: Verb;
  request: Partial<CheckedRequest>;
  steps?: number;
}

/** Yielding nothing only lets other tasks run. */
export type Errands<Value> = Generator<Errand | undefined, Value, unknown>;

export function* ask<OfVerb extends Verb>(
  verb: OfVerb,
  request: Errand["request"],
): Generator<Errand, Reports[OfVerb] | InvalidReport, unknown> {
  return (yield { verb, request }) as Reports[OfVerb] | InvalidReport;
}

export function* watch(request: Errand["request"], steps: number): Generator<Errand, Snapshot, unknown> {
  return (yield { verb: "watch", request, steps }) as Snapshot;
}

export function answersWatch(snapshot: Snapshot, steps: number): boolean {
  const { result, trace, tablesPercent, proving } = snapshot;
  return !!result || (!!trace && stepOf(snapshot) >= steps && tablesPercent === undefined && !proving);
}

/** The function that a request's heuristic stands for, if any. */
type Heuristics = (request: Errand["request"]) => HeuristicFunction | undefined;

function* slicesOfErrand(core: Core, { verb, request, steps }: Errand, heuristics?: Heuristics) {
  const job = new Job(core, verb, { ...request, heuristic: heuristics?.(request) ?? request.heuristic });
  try {
    for (;;) {
      const result = job.run(SLICE_MILLISECONDS, steps) === "running" ? undefined : job.result();
      if (steps === undefined && result) return result;
      if (steps !== undefined) {
        const snapshot = { ...job.progress(), wave: job.wave(), result } as Snapshot;
        if (answersWatch(snapshot, steps)) return snapshot;
      }
      yield;
    }
  } finally {
    job.close();
  }
}

/** Runs the jobs on this thread, and yields between slices of work. */
export function* slicesOf<Value>(core: Core, errands: Errands<Value>, heuristics?: Heuristics) {
  let next = errands.next();
  while (!next.done)
    next = errands.next(next.value ? yield* slicesOfErrand(core, next.value, heuristics) : yield);
  return next.value;
}

export function finish<Value>(slices: Generator<unknown, Value>): Value {
  let next = slices.next();
  while (!next.done) next = slices.next();
  return next.value;
}

/** The same, with a pause after each slice's worth. Aborting rejects with the signal's reason. */
export async function finishAsync<Progress, Value>(
  slices: Generator<Progress, Value>,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Value> {
  try {
    for (let pausedAt = -Infinity; ; ) {
      signal?.throwIfAborted();
      const next = slices.next();
      if (next.done) return next.value;
      if (performance.now() - pausedAt < SLICE_MILLISECONDS) continue;
      onProgress?.(next.value);
      await pause();
      pausedAt = performance.now();
    }
  } finally {
    slices.return(undefined as never);
  }
}

export const runErrands = <Value>(core: Core, errands: Errands<Value>) => finish(slicesOf(core, errands));
