import type { Fewest, ScrambleOrder } from "../engine/contract.js";
import { seedAfter } from "../engine/seeds.js";
import { type Arguments, countFrom, puzzleFrom } from "./arguments.js";
import { describe } from "./describe.js";
import { EXIT } from "./failure.js";
import { asJson, valid } from "./results.js";
import { print } from "./streams.js";

/** Prints the scramble of a seed, then those of the seeds after it. */
export function scrambleCommand(fewest: Fewest, words: string[], args: Arguments): number {
  const order = { ...args.fields, puzzle: puzzleFrom(words, args)[0] } as ScrambleOrder;
  for (let left = countFrom(args, 1), heard = true; heard && left > 0; left--) {
    const answer = valid(fewest.scramble(order), args);
    heard = print(args.flags.json ? asJson(answer) : describe(answer));
    if (answer.status === "limit") return EXIT.notAsHoped;
    order.seed = seedAfter(answer.seed, 1);
  }
  return EXIT.answered;
}
