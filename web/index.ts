// The package's main module: the engine's API, with figures and worksheets.
import binary from "built/binary";
import { createApi } from "./engine/api.js";
import type { Fewest as Engine } from "./engine/contract.js";
import { loadCore } from "./engine/core.js";
import { createDrawer } from "./figures/api.js";
import type { Drawer } from "./figures/contract.js";
import { createMarker, type Marker } from "./state/worksheet/api.js";

export type * from "./engine/contract.js";
export type * from "./figures/contract.js";
export type { Hand, Marked } from "./state/worksheet/api.js";
export type { Question, Sheet } from "./state/worksheet/sheet.js";

export interface Fewest extends Engine, Drawer, Marker {}

/** Loads an engine. Keep it: it holds on to the tables that it builds, until it is itself collected. */
export async function load(): Promise<Fewest> {
  const core = await loadCore(binary);
  return { ...createApi(core), ...createDrawer(core), ...createMarker(core) };
}
