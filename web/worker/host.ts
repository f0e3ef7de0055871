import { type Core, instantiate, loadCore } from "../engine/core.js";
import type { Answer, Batch } from "../engine/estimates.js";
import { Job, type JobState, SLICE_MILLISECONDS } from "../engine/job.js";
import type { ProgressOf, Reports, RequestFor, Verb } from "../engine/reports.js";
import type { Snapshot } from "../engine/trace.js";
import { createBacklog, type OpenChore } from "./backlog.js";
import { createLending } from "./lending.js";

type Report = Reports[Verb];

type Slice =
  | { state: "running"; progress: ProgressOf<Verb>; helpers?: number }
  | { state: Exclude<JobState, "running">; result: Report };

/** A job with a batch can go no further until that is answered. */
type Asking = { batch?: Batch };

/**
 * The jobs of one engine; its methods are the worker's protocol. The client asks for each slice, so it can
 * stop a job just by not asking: a worker that ran on by itself would not hear it in time.
 */
export function createHost(
  core: Core,
  jobs = new Map<number, Job<Verb>>(),
  openChore: OpenChore = (chore) => new core.Chore(chore),
) {
  const find = (id: number) => jobs.get(id) as Job<Verb>;
  return {
    ...createBacklog(openChore),
    ...createLending(core, find),
    open(id: number, verb: Verb, request: RequestFor<Verb>, remote?: boolean): void {
      jobs.set(id, new Job(core, verb, request, remote ? "remote" : undefined));
    },
    slice(id: number): Slice & Asking {
      const job = find(id);
      const state = job.run(SLICE_MILLISECONDS);
      return state === "running"
        ? {
            state,
            progress: job.progress(),
            batch: job.inquiry?.batch(),
            helpers: job.lender?.helpersWanted(),
          }
        : { state, result: job.result() };
    },
    /** One slice of a traced job, which goes no further than this many expansions. */
    watch(id: number, expansions: number): Snapshot & Asking {
      const job = find(id) as Job<"watch">;
      const state = job.run(SLICE_MILLISECONDS, expansions);
      const ending = state === "running" ? { batch: job.inquiry?.batch() } : { result: job.result() };
      return { ...job.progress(), wave: job.wave(), ...ending };
    },
    answer: (id: number, answer: Answer): void => find(id).answer(answer),
    result: (id: number): Report => find(id).result(),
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

/** A table's bytes are moved to the other thread, not copied again. */
export const transferOf = (...values: unknown[]) =>
  values.flatMap((value) => (value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : []));

/** A worker's end of a channel. */
export interface Scope {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(reply: Reply, options?: { transfer: ArrayBuffer[] }): void;
}

/** The first message is the engine, compiled or not, and every later one is a call. */
export function serve(scope: Scope, hostOn: (core: Core) => Host): void {
  scope.onmessage = async ({ data: engine }: MessageEvent<WebAssembly.Module | BufferSource>) => {
    try {
      const host = hostOn(
        await (engine instanceof WebAssembly.Module ? instantiate(engine) : loadCore(engine)),
      );
      scope.onmessage = ({ data: call }: MessageEvent<Call>) => {
        const reply = answer(host, call);
        scope.postMessage(reply, { transfer: transferOf("value" in reply && reply.value) });
      };
      scope.postMessage({ value: "started" });
    } catch (error) {
      scope.postMessage({ failure: String(error) });
    }
  };
}
