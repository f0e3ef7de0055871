import { answersWatch, type Errand, type Errands } from "../engine/errands.js";
import type { Estimator } from "../engine/estimates.js";
import { pause } from "../engine/pause.js";
import type { Snapshot } from "../engine/trace.js";
import type { Connection } from "./connection.js";
import { Task } from "./task.js";

async function answer(task: Task<Errand["verb"]>, steps: number | undefined, signal: AbortSignal) {
  const close = () => task.close();
  signal.addEventListener("abort", close);
  try {
    if (steps === undefined) return (await task.run())?.result;
    let snapshot: Snapshot | undefined;
    do snapshot = await task.watch(steps);
    while (snapshot && !answersWatch(snapshot, steps));
    return snapshot;
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}

/** Runs the jobs in the worker. Gives nothing if aborted. */
export async function inWorker<Value>(
  connection: Connection,
  errands: Errands<Value>,
  signal: AbortSignal,
  estimatorFor?: (request: Errand["request"]) => Estimator | undefined,
): Promise<Value | undefined> {
  let next = errands.next();
  while (!next.done) {
    const errand = next.value;
    const task = errand && new Task(connection, errand.verb, errand.request, estimatorFor?.(errand.request));
    const result = await (task ? answer(task, errand.steps, signal) : pause());
    if ((task && !result) || signal.aborted) return undefined;
    next = errands.next(result);
  }
  return next.value;
}
