// The commands that answer requests: one from the arguments, in words, or many as JSON lines.
import { splitRequest } from "../engine/batch.js";
import type { Counted, Fewest, Invalid, Order, Request, Traced } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { type Arguments, countFrom, requestFrom } from "./arguments.js";
import { solveBatch } from "./batch.js";
import { type Answer, describe, lettersLine } from "./describe.js";
import { BadInput, EXIT } from "./failure.js";
import { generateMany } from "./generate.js";
import { streamJsonl } from "./jsonl.js";
import { describeRoutes } from "./routes.js";
import { print } from "./streams.js";
import { describeTrace } from "./trace.js";

export const REQUEST_COMMANDS = ["solve", "hint", "check", "generate", "trace", "routes"] as const;

function inWords(answer: Answer | Traced | Counted, args: Arguments, letters?: string): string {
  if (answer.status === "traced") return describeTrace(answer, args, letters);
  return answer.status === "counted" ? describeRoutes(answer, letters) : describe(answer, letters);
}

export function requestCommand(
  core: Core,
  fewest: Fewest,
  command: (typeof REQUEST_COMMANDS)[number],
  words: string[],
  args: Arguments,
): number {
  const ask = fewest[command] as (request: unknown) => Answer | Traced | Counted | Invalid;
  if (args.flags.jsonl) return streamJsonl(args.flags.file ?? words[0], ask, args.fields);
  if (command === "generate" && words.length > 1)
    throw new BadInput("generate takes a puzzle, then flags such as --steps 20");
  const request = command === "generate" ? { puzzle: words[0], ...args.fields } : requestFrom(words, args);
  const count = command === "generate" ? countFrom(args, 1) : 1;
  const answer = ask(request);
  if (count > 1 && answer.status === undefined)
    return generateMany(fewest, request as Order, answer, count, !!args.flags.json);
  if (command === "solve" && answer.status === "invalid" && answer.error.code === "start-is-batch") {
    const batch = splitRequest(core, request as Request);
    if (isDiagnostic(batch)) throw new BadInput(batch);
    return solveBatch(fewest, batch, !!args.flags.json);
  }
  if (args.flags.json) print(`${JSON.stringify(answer)}\n`);
  if (answer.status === "invalid") throw new BadInput(answer.error.message);
  if (!args.flags.json) print(inWords(answer, args, lettersLine(request)));
  const short = answer.status === "limit" || (answer.status === "checked" && answer.verdict !== "optimal");
  return short ? EXIT.notAsHoped : EXIT.answered;
}
