// The command's helper thread. Besides the engine's chores, it takes whole requests of a batch.
import { parentPort, workerData } from "node:worker_threads";
import { createHost, type Scope, serve } from "../../worker/host.js";
import { openChore } from "./whole-request.js";

serve(parentPort as unknown as Scope, (core) =>
  createHost(core, undefined, (chore) => openChore(core, workerData, chore)),
);
