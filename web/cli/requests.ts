// The commands that answer requests: one from the arguments, in words, or many as JSON lines.

import { runInSlices } from "../engine/api.js";
import { splitRequest } from "../engine/batch.js";
import type { Counted, Fewest, Invalid, Order, Request, Traced } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { helpingWith } from "../worker/local.js";
import { type Arguments, countFrom, formatFrom, puzzleFrom, requestFrom } from "./arguments.js";
import { solveBatch } from "./batch.js";
import { enginesFor } from "./batches/engines.js";
import { published } from "./batches/line-job.js";
import { type Answer, describe, lettersLine } from "./describe.js";
import { BadInput, EXIT } from "./failure.js";
import { generateMany } from "./generate.js";
import { streamJsonl } from "./jsonl.js";
import { asJson, valid } from "./results.js";
import { describeRoutes } from "./routes.js";
import { print } from "./streams.js";
import { describeTrace, printTraceCsv } from "./trace.js";
import { say } from "./words/locale.js";

export const REQUEST_COMMANDS = ["solve", "hint", "check", "generate", "trace", "routes"] as const;

function orderFrom(words: string[], args: Arguments): object {
  if (words.length > 1) throw new BadInput(say.generateUsage);
  const [puzzle] = puzzleFrom(words, args);
  return { ...args.fields, puzzle };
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
  const request = command === "generate" ? orderFrom(words, args) : requestFrom(words, args);
  const asCsv = command === "trace" && !args.flags.json && formatFrom(args, ["text", "csv"]) === "csv";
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
  const result = valid(answer, args);
  const letters = lettersLine(request);
  if (args.flags.json) print(asJson(result));
  else if (asCsv) printTraceCsv(result as Answer | Traced);
  else if (result.status === "traced") print(describeTrace(result, letters));
  else print(result.status === "counted" ? describeRoutes(result, letters) : describe(result, letters));
  const short = answer.status === "limit" || (answer.status === "checked" && answer.verdict !== "optimal");
  return short ? EXIT.notAsHoped : EXIT.answered;
}
