// The package's engine, on whichever thread this runs.
import { createApi } from "../engine/api.js";
import type { Fewest as Engine } from "../engine/contract.js";
import { instantiate } from "../engine/core.js";
import { createDrawer } from "../figures/api.js";
import type { Drawer } from "../figures/contract.js";
import { createMarker, type Marker } from "../state/worksheet/api.js";
import { startWorker } from "../worker/channel.js";
import { Crew } from "../worker/crew.js";
import { helpingWith } from "../worker/local.js";
import { hasThreads, nodeCores, SCOPE_IN_NODE, startThread } from "../worker/threads.js";

export interface Fewest extends Engine, Drawer, Marker {}

function crewFor(module: WebAssembly.Module): Crew {
  return hasThreads()
    ? new Crew(() => startThread(module, SCOPE_IN_NODE + WORKER_SOURCE, { eval: true }), nodeCores())
    : new Crew(() => startWorker(module), globalThis.navigator?.hardwareConcurrency ?? 1);
}

export async function createEngine(module: WebAssembly.Module): Promise<Fewest> {
  const core = await instantiate(module);
  return {
    ...createApi(core, helpingWith(core, crewFor(module))),
    ...createDrawer(core),
    ...createMarker(core),
  };
}
