import { positionArray } from "./arrays.js";
import type { Invalid, Order, Unfinished } from "./contract.js";
import type { Core } from "./core.js";
import { runJob } from "./job.js";
import { kindOf, puzzleKinds } from "./kinds.js";
import { publicInvalid } from "./reports.js";
import { seedAfter } from "./seeds.js";

/** Without a `seed`, one is drawn at random. */
export type ScrambleOrder = Pick<Order, "puzzle" | "size" | "goal" | "seed">;

/** It is a request too, so it can be passed to `solve`. */
export interface Scrambled extends Pick<Order, "puzzle"> {
  status?: undefined;
  start: string;
  goal: string;
  /** The start as rows of numbers, with 0 for the blank. */
  cells: number[][];
  /** Gives this scramble again. */
  seed: number;
}

/** Far enough that a second try is not the scramble of a neighbouring seed. */
const SEEDS_BETWEEN_TRIES = 2 ** 40;

export function scramble(core: Core, order: ScrambleOrder): Scrambled | Unfinished | Invalid {
  const kind = kindOf(core, order?.puzzle);
  if (kind && !kind.generator?.shuffles) {
    const names = puzzleKinds(core).flatMap(({ name, generator }) => (generator?.shuffles ? [name] : []));
    const values = { found: kind.name, choices: names.join(", ") };
    return publicInvalid({ code: "choice-unknown", values, field: "puzzle" });
  }
  const seed = order?.seed ?? Math.floor(Math.random() * 2 ** 32);
  for (let tried = seed; ; tried = seedAfter(tried, SEEDS_BETWEEN_TRIES)) {
    const report = runJob(core, "shuffle", kind ? { ...order, seed: tried } : order);
    if (report.status === "invalid") return publicInvalid(report.error);
    if (report.status === "limit") return { status: "limit", limit: report.limit };
    const { puzzle, start, goal = "" } = report.request;
    if (start !== goal) return { puzzle, start, goal, cells: positionArray(start) as number[][], seed };
  }
}
