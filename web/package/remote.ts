import type { AsyncOptions } from "../engine/contract.js";
import type { Port } from "../worker/channel.js";
import { hasThreads, SCOPE_IN_NODE, threadPort } from "../worker/threads.js";
import type { FromWorker, Methods, ToWorker } from "./protocol.js";

/** A busy worker speaks every second, and one that is killed gives no other sign. */
const PATIENCE_SECONDS = 20;

interface Pending {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?: (progress: unknown) => void;
}

let scriptUrl: string | undefined;

function startPort(): Port {
  // The worker starts helpers of its own.
  const script = `globalThis.WORKER_SOURCE = ${JSON.stringify(WORKER_SOURCE)};${ENGINE_SOURCE}`;
  if (hasThreads()) return threadPort(SCOPE_IN_NODE + script, { eval: true });
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(scriptUrl);
}

/** One worker with an engine in it, from its start to its end. */
export class Remote {
  /** Settles once the worker has started, or has failed to. */
  readonly methods: Promise<Methods>;
  ended = false;
  readonly #port = startPort();
  /** The start is call 0. */
  readonly #pending = new Map<number, Pending>();
  #calls = 0;
  #silentSeconds = 0;
  #ticker?: ReturnType<typeof setInterval>;

  constructor(module: WebAssembly.Module) {
    this.#port.onmessage = ({ data }) => this.#receive(data as FromWorker);
    this.#port.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ?? "it could not start. Allow worker-src blob:, or use load()");
    };
    this.methods = this.#ask(0, module, {}) as Promise<Methods>;
  }

  call(method: string, args: unknown[], options: AsyncOptions<unknown>): Promise<unknown> {
    const id = ++this.#calls;
    return this.#ask(id, { id, method, args, progress: !!options.onProgress }, options);
  }

  /** Rejects every call that is under way. */
  end(reason: unknown): void {
    this.ended = true;
    this.#port.terminate();
    for (const { reject } of this.#pending.values()) reject(reason);
  }

  #ask(id: number, message: ToWorker | WebAssembly.Module, { signal, onProgress }: AsyncOptions<unknown>) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => this.#abort(id, signal?.reason);
      const settling = (settle: (value: unknown) => void) => (value: unknown) => {
        signal?.removeEventListener("abort", abort);
        this.#pending.delete(id);
        if (this.#pending.size === 0) this.#ticker = void clearInterval(this.#ticker);
        settle(value);
      };
      this.#port.postMessage(message, []);
      signal?.addEventListener("abort", abort);
      if (this.#pending.size === 0) this.#silentSeconds = 0;
      this.#pending.set(id, { resolve: settling(resolve), reject: settling(reject), onProgress });
      // In Node, the ticker is all that keeps the process alive for an answer.
      this.#ticker ??= setInterval(() => {
        if (++this.#silentSeconds > PATIENCE_SECONDS) this.#fail("it stopped answering");
      }, 1000);
    });
  }

  #abort(id: number, reason: unknown): void {
    this.#port.postMessage({ abort: id } satisfies ToWorker, []);
    this.#pending.get(id)?.reject(reason);
  }

  #receive({ methods, id = 0, progress, result = methods, failure }: FromWorker): void {
    this.#silentSeconds = 0;
    if (failure !== undefined) this.#fail(failure);
    else if (result) this.#pending.get(id)?.resolve(result);
    else if (progress) {
      try {
        this.#pending.get(id)?.onProgress?.(progress);
      } catch (error) {
        this.#abort(id, error);
      }
    }
  }

  /** After a trap, an engine's memory cannot be trusted, so no call goes on. */
  #fail(cause: string): void {
    this.end(new Error(`Fewest's worker failed: ${cause}.`));
  }
}
