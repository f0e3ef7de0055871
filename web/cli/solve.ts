import type { Fewest, Invalid, Request, Result, Stats } from "../engine/contract.js";
import { type Arguments, requestFrom } from "./arguments.js";
import { BadInput, EXIT } from "./failure.js";
import { streamJsonl } from "./jsonl.js";
import { print } from "./streams.js";

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function describeStats({ expanded, generated, peakStored, milliseconds }: Stats): string {
  return `Expanded ${expanded}, generated ${generated}, stored ${peakStored}, in ${milliseconds.toFixed(1)} ms.`;
}

function describe(result: Exclude<Result, Invalid>): string[] {
  if (result.status === "unsolvable") return ["No solution.", result.reason];
  const bound = `at least ${result.lowerBound} are needed`;
  if (result.status === "limit")
    return [`Out of ${result.limit}; of moves, ${bound}.`, describeStats(result.stats)];
  const headline = `${plural(result.steps, "move")}${result.optimal ? ", the fewest possible" : `; ${bound}`}.`;
  return [headline, result.moves, describeStats(result.stats)].filter(Boolean);
}

export function solveCommand(fewest: Fewest, words: string[], args: Arguments): number {
  const solve = (request: unknown) => fewest.solve(request as Request);
  if (args.flags.jsonl) return streamJsonl(args.flags.file ?? words[0], solve, args.fields);
  const result = solve(requestFrom(words, args));
  if (args.flags.json) print(`${JSON.stringify(result)}\n`);
  if (result.status === "invalid") throw new BadInput(result.error.message);
  if (!args.flags.json) print(`${describe(result).join("\n")}\n`);
  return result.status === "limit" ? EXIT.limit : EXIT.answered;
}
