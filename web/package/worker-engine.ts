import type { AsyncOptions, Invalid } from "../engine/contract.js";
import { plainCopy } from "./copy.js";
import type { Fewest } from "./engine.js";
import { Remote } from "./remote.js";

type AsyncName = Extract<keyof Fewest, `${string}Async`>;

/** Each method gives a promise, and takes the options of its `Async` form, whose name also works. */
export type WorkerEngine = Pick<Fewest, AsyncName> & {
  [Name in AsyncName as Name extends `${infer Plain}Async` ? Plain : never]: Fewest[Name];
} & {
  /** Ends the worker and frees its tables. Calls under way, and later ones, reject with an `AbortError`. */
  close(): void;
};

const functionInWorker = (): Invalid => ({
  status: "invalid",
  error: {
    code: "function-in-worker",
    message:
      "A function cannot be sent to a worker. Name a built-in heuristic, or use the engine from load().",
    field: "heuristic",
  },
});

export async function createWorkerEngine(module: WebAssembly.Module): Promise<WorkerEngine> {
  let remote = new Remote(module);
  let closed: DOMException | undefined;

  async function call(method: string, args: unknown[], options: AsyncOptions<unknown>) {
    if (closed) throw closed;
    const copied = plainCopy(args);
    if (!copied) return functionInWorker();
    if (remote.ended) {
      remote = new Remote(module);
      // If it fails to start, this call says so.
      remote.methods.catch(() => {});
    }
    return remote.call(method, copied, options);
  }

  const methods = Object.entries(await remote.methods).flatMap(([name, length]) => {
    const method = (...args: unknown[]) =>
      call(
        name,
        Array.from({ length }, (_, at) => args[at]),
        args[length] ?? {},
      );
    return [name, name.replace(/Async$/, "")].map((each) => [each, method]);
  });
  return {
    ...Object.fromEntries(methods),
    close() {
      closed ??= new DOMException("The engine is closed.", "AbortError");
      remote.end(closed);
    },
  };
}
