import { join } from "node:path";
import type { Core } from "../../engine/core.js";
import { Crew } from "../../worker/crew.js";
import { nodeCores, startThread } from "../../worker/threads.js";
import type { Wording } from "../words/errors.js";
import { resultWording } from "../words/locale.js";
import type { Orders } from "./line-job.js";

/** The command's own engine, which leads, and its helpers. */
export interface Engines {
  core: Core;
  crew: Crew;
  orders: Orders;
}

/** What a helper is told when it starts. */
export interface Briefing {
  orders: Orders;
  wording: Wording;
}

export function enginesFor(module: WebAssembly.Module, core: Core, orders: Orders): Engines {
  const workerData: Briefing = { orders, wording: resultWording };
  const start = () => startThread(module, join(__dirname, "helper.cjs"), { workerData });
  return { core, crew: new Crew(start, nodeCores()), orders };
}
