// The package's main module: the engine's API, with figures and worksheets, on this thread or in a worker.
import binary from "built/binary";
import { createEngine, type Fewest } from "./package/engine.js";
import { createWorkerEngine, type WorkerEngine } from "./package/worker-engine.js";

export type * from "./engine/contract.js";
export type * from "./figures/contract.js";
export type { Hand, Marked } from "./state/worksheet/api.js";
export type { Question, Sheet } from "./state/worksheet/sheet.js";
export type { Fewest, WorkerEngine };

/** Loads an engine. Keep it: it holds on to the tables that it builds, until it is itself collected. */
export async function load(): Promise<Fewest> {
  return createEngine(await WebAssembly.compile(binary));
}

/** Loads an engine in a worker, so that nothing it does blocks this thread. It keeps its tables until `close()`. */
export async function loadWorker(): Promise<WorkerEngine> {
  return createWorkerEngine(await WebAssembly.compile(binary));
}
