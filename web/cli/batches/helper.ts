// The command's helper thread. Besides the engine's chores, it takes whole requests of a batch.
import { parentPort, workerData } from "node:worker_threads";
import { wordResultsIn } from "../../engine/reports.js";
import { createHost, type Scope, serve } from "../../worker/host.js";
import { languageOf } from "../words/errors.js";
import type { Briefing } from "./engines.js";
import { openChore } from "./whole-request.js";

const { orders, wording }: Briefing = workerData;
wordResultsIn(languageOf(wording));
serve(parentPort as unknown as Scope, (core) =>
  createHost(core, undefined, (chore) => openChore(core, orders, chore)),
);
