import { type Core, loadCore } from "../engine/core.js";
import { quickSolve } from "../engine/job.js";
import { pause } from "../engine/pause.js";
import type { SolveReport } from "../engine/reports.js";
import { inlineBinary } from "./binary.js";
import { answer, type Call, createHost, type Host, type Reply } from "./host.js";

/** What this thread may spend on small puzzles, in all, before the worker is up. Larger tables are the worker's. */
const EARLY_MILLISECONDS = 45;
const LONGEST_EARLY_START = 20;

/** Starting a worker competes with drawing the first answer. */
const WORKER_DELAY_MILLISECONDS = 150;

type Send = (call: Call) => Promise<Reply>;

interface Channel {
  send: Send;
  close(): void;
}

/** A classic blob worker is the one kind that runs in a sandboxed frame and from a file. */
function startWorker(binary: ArrayBuffer): Promise<Channel> {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Promise<Channel>((resolve, reject) => {
    const worker = new Worker(url);
    const waiting: ((reply: Reply) => void)[] = [];
    const send: Send = (call) =>
      new Promise((receive) => {
        waiting.push(receive);
        worker.postMessage(call);
      });
    const giveUp = () => {
      worker.terminate();
      reject(new Error("The worker did not start."));
    };
    worker.onerror = giveUp;
    worker.onmessage = ({ data: started }) => {
      if (!started) return giveUp();
      worker.onmessage = ({ data: reply }) => waiting.shift()?.(reply);
      resolve({ send, close: () => worker.terminate() });
    };
    worker.postMessage(binary);
  }).finally(() => URL.revokeObjectURL(url));
}

/** Where a page bans workers, the same slices run here, one task each. */
async function startOnThisThread(core: Promise<Core>): Promise<Channel> {
  const host = createHost(await core);
  let turn = Promise.resolve();
  const send: Send = (call) => {
    turn = turn.then(pause);
    return turn.then(() => answer(host, call));
  };
  return { send, close() {} };
}

/** An engine on this thread, for reading and replaying at once, and a way to one that solves elsewhere. */
export class Connection {
  readonly #binary = inlineBinary();
  readonly core = this.#binary.then(loadCore);
  #channel?: Promise<Channel>;
  #earlyMilliseconds = EARLY_MILLISECONDS;
  #timer?: ReturnType<typeof setTimeout>;
  #jobs = 0;

  /** A worker takes longer to start than an 8-puzzle takes to solve, so a page's first is tried here. */
  solveEarly(core: Core, request: { start?: string }): SolveReport | undefined {
    if (this.#earlyMilliseconds <= 0 || (request.start?.length ?? 0) > LONGEST_EARLY_START) return undefined;
    const began = performance.now();
    const result = quickSolve(core, request, this.#earlyMilliseconds);
    this.#earlyMilliseconds -= performance.now() - began;
    this.#timer ??= setTimeout(() => this.#open(), WORKER_DELAY_MILLISECONDS);
    return result;
  }

  newJobId(): number {
    return ++this.#jobs;
  }

  async call<Method extends keyof Host>(
    method: Method,
    ...args: Parameters<Host[Method]>
  ): Promise<ReturnType<Host[Method]>> {
    const reply = await (await this.#open()).send({ method, args });
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.value as ReturnType<Host[Method]>;
  }

  close(): void {
    clearTimeout(this.#timer);
    void this.#channel?.then((channel) => channel.close());
  }

  #open(): Promise<Channel> {
    this.#channel ??= this.#binary
      .then(startWorker)
      .catch(() => startOnThisThread(this.core))
      .finally(() => {
        this.#earlyMilliseconds = 0;
      });
    return this.#channel;
  }
}
