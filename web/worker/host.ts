import type { Progress } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { Job, type JobState, SLICE_MILLISECONDS } from "../engine/job.js";
import type { SolveReport } from "../engine/reports.js";

export type Slice =
  { state: "running"; progress: Progress } | { state: Exclude<JobState, "running">; result: SolveReport };

/**
 * The jobs of one engine; its methods are the worker's protocol. The client asks for each slice, so it can
 * stop a job just by not asking: a worker that ran on by itself would not hear it in time.
 */
export function createHost(core: Core) {
  const jobs = new Map<number, Job>();
  const find = (id: number) => jobs.get(id) as Job;
  return {
    open(id: number, request: unknown): void {
      jobs.set(id, new Job(core, request));
    },
    slice(id: number): Slice {
      const job = find(id);
      const state = job.run(SLICE_MILLISECONDS);
      return state === "running" ? { state, progress: job.progress() } : { state, result: job.result() };
    },
    result: (id: number): SolveReport => find(id).result(),
    extend: (id: number): void => find(id).extend(),
    close(id: number): void {
      jobs.get(id)?.close();
      jobs.delete(id);
    },
  };
}

export type Host = ReturnType<typeof createHost>;

export interface Call {
  method: keyof Host;
  args: unknown[];
}

/** Calls are answered in the order they came. */
export type Reply = { value: unknown } | { failure: string };

export function answer(host: Host, { method, args }: Call): Reply {
  try {
    return { value: (host[method] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { failure: String(error) };
  }
}
