// Helpers in Node. Its modules are not imported, so a bundler for the browser never looks for them, and a
// request that needs no helper does not wait for them to load.
import type { WorkerOptions } from "node:worker_threads";
import { type Channel, openChannel, type Port } from "./channel.js";

export const hasThreads = () => !!globalThis.process?.getBuiltinModule;

export const nodeCores = () => process.getBuiltinModule("node:os").availableParallelism();

/** Put before a browser's worker, this makes it one of Node's. */
export const SCOPE_IN_NODE = 'globalThis.self = process.getBuiltinModule("node:worker_threads").parentPort;';

/** A thread that looks like a browser's worker, and does not keep the process alive. */
export function threadPort(script: string, options: WorkerOptions): Port {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // It takes none of the program's own preloads, and is not piped to the program's output.
  const worker = new Worker(script, { execArgv: [], stdout: true, stderr: true, ...options });
  const port: Port = {
    onmessage: null,
    onerror: null,
    postMessage: (message, transfer) => worker.postMessage(message, transfer),
    terminate: () => void worker.terminate(),
  };
  const receive = (data: unknown) => port.onmessage?.({ data } as MessageEvent);
  worker.on("message", receive);
  for (const end of ["error", "exit"]) worker.on(end, (cause) => receive({ failure: String(cause) }));
  worker.unref();
  return port;
}

export async function startThread(
  module: WebAssembly.Module,
  script: string,
  options: WorkerOptions,
): Promise<Channel> {
  return openChannel(threadPort(script, options), module);
}
