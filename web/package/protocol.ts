// What passes between `loadWorker`'s engine and its worker. The first message to the worker is the compiled module.

export type ToWorker = { id: number; method: string; args: unknown[]; progress: boolean } | { abort: number };

/** For each `Async` method, how many arguments come before its options. */
export type Methods = Record<string, number>;

/** An empty message only says that the worker is alive. */
export interface FromWorker {
  methods?: Methods;
  id?: number;
  progress?: unknown;
  result?: unknown;
  failure?: string;
}
