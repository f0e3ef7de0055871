import binary from "built/binary";
import { createApi } from "./api.js";
import type { Fewest } from "./contract.js";
import { loadCore } from "./core.js";

export type * from "./contract.js";

/** Loads an engine. Keep it: it holds on to the tables that it builds, until it is itself collected. */
export async function load(): Promise<Fewest> {
  return createApi(await loadCore(binary));
}
