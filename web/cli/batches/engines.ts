import { join } from "node:path";
import type { Core } from "../../engine/core.js";
import { Crew } from "../../worker/crew.js";
import { nodeCores, startThread } from "../../worker/threads.js";
import type { Orders } from "./line-job.js";

/** The command's own engine, which leads, and its helpers. */
export interface Engines {
  core: Core;
  crew: Crew;
  orders: Orders;
}

export function enginesFor(module: WebAssembly.Module, core: Core, orders: Orders): Engines {
  const start = () => startThread(module, join(__dirname, "helper.cjs"), { workerData: orders });
  return { core, crew: new Crew(start, nodeCores()), orders };
}
