import type {
  AsyncOptions,
  EntrantInput,
  HeuristicFunction,
  Invalid,
  PositionRequest,
  PuzzleName,
  Reached,
} from "../engine/contract.js";
import { plainCopy } from "./copy.js";
import type { Fewest } from "./engine.js";
import { Remote } from "./remote.js";

type AsyncName = Extract<keyof Fewest, `${string}Async`>;

/** A request with no function as a heuristic, since that cannot be sent. */
type Sendable<Request> = unknown extends Request
  ? Request
  : {
      [Field in keyof Request]: Field extends "entrants"
        ? string | (string | Sendable<EntrantInput>)[]
        : Exclude<Request[Field], HeuristicFunction>;
    };

type Sending<Method> = Method extends (request: infer Request, ...rest: infer Rest) => infer Result
  ? (request: Sendable<Request>, ...rest: Rest) => Result
  : never;

type AsyncMethods = { [Name in Exclude<AsyncName, "positionAfterAsync">]: Sending<Fewest[Name]> } & {
  // `Sending` would lose which puzzle the cells are of.
  positionAfterAsync<Name extends PuzzleName>(
    request: Sendable<PositionRequest> & { puzzle: Name },
    steps?: number,
    options?: Pick<AsyncOptions, "signal">,
  ): Promise<Reached<Name> | Invalid>;
};

/** Each method gives a promise, and takes the options of its `Async` form, whose name also works. */
export type WorkerEngine = AsyncMethods & {
  [Name in AsyncName as Name extends `${infer Plain}Async` ? Plain : never]: AsyncMethods[Name];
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
