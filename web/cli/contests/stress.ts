import type { Fewest, Graded } from "../../engine/contract.js";
import type { Core } from "../../engine/core.js";
import { type Arguments, timeLimitFrom } from "../arguments.js";
import { BadInput, EXIT } from "../failure.js";
import { type Fault, runProgram } from "../program.js";
import { print, showProgress } from "../streams.js";
import { say } from "../words/locale.js";
import { difference, graded } from "./grade.js";
import { fileOf, seededCases, withTraits } from "./seeded-cases.js";
import { failureReport } from "./stress-report.js";
import { type Attempt, isCostly, tryEach, tryTogether } from "./trials.js";

function faultIn({ cases, wrong: [first], extra }: Graded): Fault | undefined {
  if (!first) return extra ? { kind: "wrong answer", detail: say.goesOn(JSON.stringify(extra)) } : undefined;
  return {
    kind: first.onlySpacing ? "wrong spacing" : "wrong answer",
    detail: `${cases > 1 ? say.inCase(first.index) : ""}${difference(first)}`,
  };
}

export async function stressCommand(
  core: Core,
  fewest: Fewest,
  [format = ""]: string[],
  args: Arguments,
): Promise<number> {
  const made = seededCases(core, format, args);
  if (!args.program[0]) throw new BadInput(say.stressUsage(format));
  const seconds = timeLimitFrom(args, 2);

  const all = withTraits(core, made).map((one, at) => ({ ...one, number: at + 1 }));
  let [tried, longerRoutes] = [0, 0];
  const attempt: Attempt = async (cases) => {
    const input = fileOf(
      made,
      cases.map(({ text }) => text),
    );
    showProgress(cases.length > 1 ? say.tryingSeveral : say.trying(++tried, all.length));
    const { output, fault, errors } = await runProgram(args.program, input, seconds).finally(() =>
      showProgress(""),
    );
    if (fault) return { ...fault, cases, errors };
    const result = graded(fewest, format, input, output);
    if (cases.length === 1) longerRoutes += result.longerCases ?? 0;
    const wrong = faultIn(result);
    return wrong && { ...wrong, cases };
  };

  const { passed, failed } = await tryEach(all, attempt);
  // A program that is too slow for one case says nothing new by being too slow for all.
  const together = made.singleCase ? undefined : await tryTogether(passed, attempt, !failed.some(isCostly));
  const right = failed.length === 0 && !together;
  print(right ? say.allPassed(all.length) : failureReport(made, { passed, failed, together }));
  if (longerRoutes > 0) print(say.longerRoutes(longerRoutes));
  return right ? EXIT.answered : EXIT.notAsHoped;
}
