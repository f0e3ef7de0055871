// Judges a heuristic that is a program in any language: positions go in, a line each, and estimates come out.

import { audited } from "../engine/api.js";
import type { AuditResult } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { isEstimate } from "../engine/estimates.js";
import { Job } from "../engine/job.js";
import { type Arguments, requestFrom, timeLimitFrom } from "./arguments.js";
import { describeAudit } from "./audit-report.js";
import { BadInput, EXIT } from "./failure.js";
import { runProgram } from "./program.js";
import { asJson, valid } from "./results.js";
import { print } from "./streams.js";
import { say } from "./words/locale.js";

const USUAL_SECONDS = 120;
const MOST_BYTES_A_LINE = 64;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

const quoted = (line: string) => JSON.stringify(line.length > 60 ? `${line.slice(0, 60)}…` : line);

function readEstimates(output: string, positions: string[]): Float64Array | string {
  const lines = output.trimEnd() ? output.trimEnd().split(/\r*\n|\r/) : [];
  const estimates = new Float64Array(positions.length);
  for (const [at, line] of lines.slice(0, positions.length).entries()) {
    const word = line.trim();
    const estimate = DECIMAL.test(word) ? Number(word) : undefined;
    if (!isEstimate(estimate)) return say.notAnEstimate(at + 1, quoted(positions[at] ?? ""), quoted(word));
    estimates[at] = estimate;
  }
  if (lines.length === positions.length) return estimates;
  return say.wrongLineCount(positions.length, lines.length);
}

/** Nothing if the job has its answers; or else what the program did wrong. */
async function askProgram(job: Job<"audit">, input: string, args: Arguments): Promise<string | undefined> {
  const positions = input.trimEnd().split("\n");
  const seconds = timeLimitFrom(args, USUAL_SECONDS);
  const { output, fault, errors } = await runProgram(
    args.program,
    input,
    seconds,
    1e6 + MOST_BYTES_A_LINE * positions.length,
  );
  const estimates = fault?.detail ?? readEstimates(output, positions);
  if (typeof estimates === "string")
    return `${say.commandFailed(estimates)}\n${errors && say.errorsEnded(errors)}`.trimEnd();
  job.answer(estimates, positions.length);
  return undefined;
}

async function audit(core: Core, request: object, args: Arguments): Promise<AuditResult> {
  const job = new Job(
    core,
    "audit",
    { maxSeconds: USUAL_SECONDS, ...request },
    args.program.length > 0 ? "program" : undefined,
  );
  while (job.run() === "running") {
    const message = await askProgram(job, job.inquiry?.lines() ?? "", args);
    if (message) return { status: "invalid", error: { code: "command-failed", message } };
  }
  return audited(job.result());
}

export async function auditCommand(core: Core, words: string[], args: Arguments): Promise<number> {
  const { fields, flags, program } = args;
  const [puzzle, start] = fields.puzzle ? [fields.puzzle, ...words] : words;
  if (!puzzle || program.length > 0 === (fields.heuristic !== undefined)) throw new BadInput(say.auditUsage);
  const hasStart = start !== undefined || flags.file !== undefined;
  const request = hasStart ? requestFrom(words, args) : { ...fields, puzzle };
  const result = valid(await audit(core, request, args), args);
  if (flags.json) print(asJson(result));
  // An autograder must not take it for a verdict.
  if (result.status === "limit")
    throw new BadInput(say.auditCutShort(result.limit, result.limit === "time" ? "seconds" : "megabytes"));
  if (!flags.json) print(describeAudit(result));
  return result.admissible === false || result.consistent === false ? EXIT.notAsHoped : EXIT.answered;
}
