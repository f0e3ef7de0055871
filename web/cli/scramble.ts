import type { Fewest, ScrambleOrder } from "../engine/contract.js";
import { seedAfter } from "../engine/seeds.js";
import { type Arguments, countFrom } from "./arguments.js";
import { describe } from "./describe.js";
import { BadInput, EXIT } from "./failure.js";
import { print } from "./streams.js";

/** Prints the scramble of a seed, then those of the seeds after it. */
export function scrambleCommand(fewest: Fewest, [puzzle]: string[], args: Arguments): number {
  const order = { puzzle, ...args.fields } as ScrambleOrder;
  for (let left = countFrom(args, 1), heard = true; heard && left > 0; left--) {
    const answer = fewest.scramble(order);
    if (args.flags.json) heard = print(`${JSON.stringify(answer)}\n`);
    if (answer.status === "invalid") throw new BadInput(answer.error.message);
    if (!args.flags.json) heard = print(describe(answer));
    if (answer.status === "limit") return EXIT.notAsHoped;
    order.seed = seedAfter(answer.seed, 1);
  }
  return EXIT.answered;
}
