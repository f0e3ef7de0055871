// The commands that answer requests: one from the arguments, in words, or many as JSON lines.

import { runInSlices } from "../engine/api.js";
import { splitRequest } from "../engine/batch.js";
import type { Counted, Fewest, Invalid, Order, Request, Traced } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { helpingWith } from "../worker/local.js";
import { type Arguments, countFrom, requestFrom } from "./arguments.js";
import { solveBatch } from "./batch.js";
import { enginesFor } from "./batches/engines.js";
import { published } from "./batches/line-job.js";
import { type Answer, describe, lettersLine } from "./describe.js";
import { BadInput, EXIT } from "./failure.js";
import { generateMany } from "./generate.js";
import { streamJsonl } from "./jsonl.js";
import { describeRoutes } from "./routes.js";
import { print } from "./streams.js";
import { describeTrace } from "./trace.js";
import { say } from "./words/locale.js";

export const REQUEST_COMMANDS = ["solve", "hint", "check", "generate", "trace", "routes"] as const;

function inWords(answer: Answer | Traced | Counted, args: Arguments, letters?: string): string {
  if (answer.status === "traced") return describeTrace(answer, args, letters);
  return answer.status === "counted" ? describeRoutes(answer, letters) : describe(answer, letters);
}

export async function requestCommand(
  module: WebAssembly.Module,
  core: Core,
  fewest: Fewest,
  command: (typeof REQUEST_COMMANDS)[number],
  words: string[],
  args: Arguments,
): Promise<number> {
  const engines = enginesFor(module, core, { verb: command, defaults: args.fields });
  if (args.flags.jsonl) return streamJsonl(args.flags.file ?? words[0], engines);
  if (command === "generate" && words.length > 1) throw new BadInput(say.generateUsage);
  const request = command === "generate" ? { puzzle: words[0], ...args.fields } : requestFrom(words, args);
  const count = command === "generate" ? countFrom(args, 1) : 1;
  const report = await runInSlices(core, command, request, {}, helpingWith(core, engines.crew));
  const answer = published(command, report) as Answer | Traced | Counted | Invalid;
  if (count > 1 && answer.status === undefined)
    return generateMany(fewest, request as Order, answer, count, !!args.flags.json);
  if (command === "solve" && answer.status === "invalid" && answer.error.code === "start-is-batch") {
    const batch = splitRequest(core, request as Request);
    if (isDiagnostic(batch)) throw new BadInput(batch);
    return solveBatch(engines, batch, !!args.flags.json);
  }
  if (args.flags.json) print(`${JSON.stringify(answer)}\n`);
  if (answer.status === "invalid") throw new BadInput(answer.error.message);
  if (!args.flags.json) print(inWords(answer, args, lettersLine(request)));
  const short = answer.status === "limit" || (answer.status === "checked" && answer.verdict !== "optimal");
  return short ? EXIT.notAsHoped : EXIT.answered;
}
