import type { Fewest, Generated, Order } from "../engine/contract.js";
import { seedAfter } from "../engine/seeds.js";
import { describe } from "./describe.js";
import { EXIT } from "./failure.js";
import { asJson } from "./results.js";
import { complain, print } from "./streams.js";
import { say } from "./words/locale.js";

/** After this many seeds in a row give nothing new, few other puzzles can be left. */
const MOST_MISSES = 100;

/** Prints the order's own puzzle, then those of the seeds after it. None comes twice while there are others. */
export function generateMany(
  fewest: Fewest,
  order: Order,
  first: Generated,
  count: number,
  json: boolean,
): number {
  const gap = first.start.includes("\n") ? "\n" : "";
  const show = (puzzle: Generated, before = gap) => print(json ? asJson(puzzle) : before + describe(puzzle));
  const made = new Map([[first.start, first]]);
  let heard = show(first, "");
  for (let later = 1, misses = 0; heard && made.size < count && misses < MOST_MISSES; later++) {
    const puzzle = fewest.generate({ ...order, seed: seedAfter(order.seed ?? 0, later) });
    if (puzzle.status === "limit") {
      complain(say.generatedOnly(puzzle.limit, made.size, count));
      return EXIT.notAsHoped;
    }
    misses++;
    // The order was sound for its first seed, so a refusal is only this seed's bad luck.
    if (puzzle.status === "invalid" || made.has(puzzle.start)) continue;
    misses = 0;
    made.set(puzzle.start, puzzle);
    heard = show(puzzle);
  }
  const puzzles = [...made.values()];
  if (heard && made.size < count) complain(say.repeats(made.size));
  for (let at = made.size; heard && at < count; at++) heard = show(puzzles[at % made.size] ?? first);
  return EXIT.answered;
}
