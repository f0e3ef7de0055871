import deflated from "built/deflated";
import { type Core, loadCore } from "../engine/core.js";
import { pause } from "../engine/pause.js";
import { answer, type Call, createHost, type Host, type Reply } from "./host.js";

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
  readonly #binary = new Response(
    new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  readonly core = this.#binary.then(loadCore);
  readonly #channel = this.#binary.then(startWorker).catch(() => startOnThisThread(this.core));
  /** Whether calls are being answered yet. */
  started = false;
  #jobs = 0;

  constructor() {
    const start = () => {
      this.started = true;
    };
    this.#channel.then(start, () => {}); // Whoever awaits `core` reports its failure.
  }

  newJobId(): number {
    return ++this.#jobs;
  }

  async call<Method extends keyof Host>(
    method: Method,
    ...args: Parameters<Host[Method]>
  ): Promise<ReturnType<Host[Method]>> {
    const reply = await (await this.#channel).send({ method, args });
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.value as ReturnType<Host[Method]>;
  }

  close(): void {
    this.#channel.then((channel) => channel.close()).catch(() => {});
  }
}
