// The commands that answer requests: one from the arguments, in words, or many as JSON lines.
import type { Checked, Fewest, Generated, Invalid, Result, Unfinished } from "../engine/contract.js";
import { english } from "../messages/english.js";
import { type Arguments, requestFrom } from "./arguments.js";
import { BadInput, EXIT } from "./failure.js";
import { streamJsonl } from "./jsonl.js";
import { print } from "./streams.js";

export const REQUEST_COMMANDS = ["solve", "hint", "check", "generate"] as const;

type Answer = Exclude<Result, Invalid> | Checked | Generated | Unfinished;

function describe(answer: Answer): string[] {
  if (answer.status === undefined) return [answer.start];
  if (answer.status === "checked") return [english.check.verdict(answer)];
  if (answer.status === "unsolvable") return ["No solution.", answer.reason];
  if (!("stats" in answer)) return [`Out of ${answer.limit}.`];
  const { expanded, generated, peakStored, milliseconds } = answer.stats;
  const effort = `Expanded ${expanded}, generated ${generated}, stored ${peakStored}, in ${milliseconds.toFixed(1)} ms.`;
  if (answer.status === "limit")
    return [`Out of ${answer.limit}: at least ${answer.lowerBound} moves are needed.`, effort];
  const proof = answer.optimal ? ", the fewest possible" : `; at least ${answer.lowerBound} are needed`;
  return [`${answer.steps} ${answer.steps === 1 ? "move" : "moves"}${proof}.`, answer.moves, effort].filter(
    Boolean,
  );
}

export function requestCommand(
  fewest: Fewest,
  command: (typeof REQUEST_COMMANDS)[number],
  words: string[],
  args: Arguments,
): number {
  const ask = fewest[command] as (request: unknown) => Answer | Invalid;
  if (args.flags.jsonl) return streamJsonl(args.flags.file ?? words[0], ask, args.fields);
  if (command === "generate" && words.length > 1)
    throw new BadInput("generate takes a puzzle, then flags such as --steps 20");
  const answer = ask(
    command === "generate" ? { puzzle: words[0], ...args.fields } : requestFrom(words, args),
  );
  if (args.flags.json) print(`${JSON.stringify(answer)}\n`);
  if (answer.status === "invalid") throw new BadInput(answer.error.message);
  if (!args.flags.json) print(`${describe(answer).join("\n")}\n`);
  const short = answer.status === "limit" || (answer.status === "checked" && answer.verdict !== "optimal");
  return short ? EXIT.notAsHoped : EXIT.answered;
}
