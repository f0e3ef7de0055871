import type { Core } from "../engine/core.js";
import { pause } from "../engine/pause.js";
import { answer, type Call, createHost, type Host, type Reply, transferOf } from "./host.js";

/** The way to an engine that solves. */
export interface Channel {
  /** Once it is closed, its jobs are gone and every call is answered `lost`. */
  readonly closed: boolean;
  /** `patience` is how many seconds of silence mean that the engine has died on this call. */
  send(call: Call, patience: number): Promise<Reply | "lost">;
  close(): void;
}

/** As much of a browser's Worker as a channel needs. */
export interface Port {
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
  terminate(): void;
}

type Engine = WebAssembly.Module | ArrayBuffer;

const PATIENCE_TO_START = 20;

/** Nothing waits for a helper, so there is no hurry to find it dead. */
const PATIENCE_WITH_HELPERS = 8;

/** A call between a lead and its helpers. It gives nothing if the engine has gone. */
export async function ask<Method extends keyof Host>(
  channel: Channel,
  method: Method,
  ...args: Parameters<Host[Method]>
): Promise<ReturnType<Host[Method]> | undefined> {
  const reply = await channel.send({ method, args }, PATIENCE_WITH_HELPERS);
  return (reply as { value?: ReturnType<Host[Method]> }).value;
}

/** A worker that is killed gives no sign, so silence has to be one. */
class WorkerChannel implements Channel {
  closed = false;
  readonly #worker: Port;
  readonly #waiting: { patience: number; receive(reply: Reply | "lost"): void }[] = [];
  /** Counted in ticks and not by the clock, which runs on while a laptop sleeps. */
  #silentSeconds = 0;
  #ticker?: ReturnType<typeof setInterval>;

  constructor(worker: Port) {
    this.#worker = worker;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#receive({ failure: event.message });
    };
  }

  send(message: Call | Engine, patience: number): Promise<Reply | "lost"> {
    return new Promise((receive) => {
      if (this.closed) return receive("lost");
      this.#waiting.push({ patience, receive });
      this.#ticker ??= setInterval(() => this.#tick(), 1000);
      this.#worker.postMessage(message, transferOf(...((message as Call).args ?? [])));
    });
  }

  close(): void {
    this.closed = true;
    clearInterval(this.#ticker);
    this.#worker.terminate();
    for (const { receive } of this.#waiting.splice(0)) receive("lost");
  }

  #tick(): void {
    const [oldest] = this.#waiting;
    if (oldest && ++this.#silentSeconds > oldest.patience) this.#receive({ failure: "no answer" });
  }

  #receive(reply: Reply): void {
    this.#silentSeconds = 0;
    this.#waiting.shift()?.receive(reply);
    // In Node, the ticker is all that keeps the process alive for an answer.
    if (this.#waiting.length === 0) this.#ticker = void clearInterval(this.#ticker);
    // After a trap, an engine's memory cannot be trusted.
    if ("failure" in reply) this.close();
  }
}

export async function openChannel(worker: Port, engine: Engine): Promise<Channel> {
  const channel = new WorkerChannel(worker);
  await channel.send(engine, PATIENCE_TO_START).catch(() => channel.close());
  if (channel.closed) throw new Error("The worker did not start.");
  return channel;
}

/** A classic blob worker is the one kind that runs in a sandboxed frame and from a file. */
export async function startWorker(engine: Engine): Promise<Channel> {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return await openChannel(new Worker(url), engine);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Where a page bans workers, the same slices run here, one task each. */
export function startOnThisThread(core: Core): Channel {
  const host = createHost(core);
  let turn = Promise.resolve();
  const send = (call: Call) => {
    turn = turn.then(pause);
    return turn.then(() => answer(host, call));
  };
  return { closed: false, send, close() {} };
}
