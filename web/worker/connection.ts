import { type Core, instantiate } from "../engine/core.js";
import { quickSolve } from "../engine/job.js";
import type { SolveReport } from "../engine/reports.js";
import { inlineBinary } from "./binary.js";
import { type Channel, startOnThisThread, startWorker } from "./channel.js";
import { Crew } from "./crew.js";

/** What this thread may spend on small puzzles, in all, before the worker is up. Larger tables are the worker's. */
const EARLY_MILLISECONDS = 45;
const LONGEST_EARLY_START = 20;

/** Starting a worker competes with drawing the first answer. */
const WORKER_DELAY_MILLISECONDS = 150;

/** An engine on this thread, for reading and replaying at once, and a way to one that solves elsewhere. */
export class Connection {
  readonly #binary = inlineBinary();
  readonly #module = this.#binary.then((binary) => WebAssembly.compile(binary));
  readonly core = this.#module.then(instantiate);
  readonly crew = new Crew(() => this.#module.then(startWorker), navigator.hardwareConcurrency);
  #channel?: Promise<Channel>;
  #earlyMilliseconds = EARLY_MILLISECONDS;
  #timer?: ReturnType<typeof setTimeout>;
  #jobs = 0;
  #closed = false;

  /** A worker takes longer to start than an 8-puzzle takes to solve, so a page's first is tried here. */
  solveEarly(core: Core, request: { start?: string }): SolveReport | undefined {
    if (this.#earlyMilliseconds <= 0 || (request.start?.length ?? 0) > LONGEST_EARLY_START) return undefined;
    const began = performance.now();
    const result = quickSolve(core, request, this.#earlyMilliseconds);
    this.#earlyMilliseconds -= performance.now() - began;
    this.#timer ??= setTimeout(() => this.channel(), WORKER_DELAY_MILLISECONDS);
    return result;
  }

  newJobId(): number {
    return ++this.#jobs;
  }

  /** A worker that has died is replaced. */
  async channel(): Promise<Channel> {
    this.#channel ??= this.#start();
    const opening = this.#channel;
    const channel = await opening;
    if (!channel.closed || this.#closed) return channel;
    if (this.#channel === opening) this.#channel = undefined;
    return this.channel();
  }

  get closed(): boolean {
    return this.#closed;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.crew.close();
    void this.#channel?.then((channel) => channel.close());
  }

  #start(): Promise<Channel> {
    return this.#binary
      .then(startWorker)
      .catch(() => {
        this.crew.cores = 1;
        return this.core.then(startOnThisThread);
      })
      .finally(() => {
        this.#earlyMilliseconds = 0;
      });
  }
}
