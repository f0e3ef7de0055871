import type { Fewest, Graded } from "../../engine/contract.js";
import type { Arguments } from "../arguments.js";
import { BadInput, EXIT } from "../failure.js";
import { asJson, asLines } from "../results.js";
import { complain, print, readAll } from "../streams.js";
import { say } from "../words/locale.js";

export function graded(fewest: Fewest, format: string, input: string, output: string): Graded {
  const result = fewest.grade({ format, input, output, maxSeconds: Infinity });
  if (result.status === "graded") return result;
  throw new BadInput(result.status === "invalid" ? result.error.message : say.shortOf(result.limit));
}

export function difference({ expected, found, onlySpacing, noBlankLine }: Graded["wrong"][number]): string {
  if (noBlankLine) return say.needsBlankLine(JSON.stringify(found));
  const note = onlySpacing ? say.onlySpacing : "";
  return say.difference(JSON.stringify(expected), found ? JSON.stringify(found) : say.nothing, note);
}

function firstCaseLines(format: string, { cases, wrong: [first] }: Graded): string[] {
  const verdict = first?.index === 1 ? say.firstWrong(difference(first)) : say.firstRight;
  return [
    say.firstCaseOnly(cases, verdict),
    say.runOnceEach(format),
    say.stressDoesThat(format),
    say.casesWritesFiles(format),
  ];
}

function verdictLines({ cases, wrongCases, wrong, longer = [], extra }: Graded): string[] {
  return [
    ...wrong.map((fault) => say.wrongCase(fault.index, difference(fault))),
    ...longer.map(({ index, steps, best }) => say.longerCase(index, steps, best)),
    ...(extra ? [say.extraOutput(JSON.stringify(extra))] : []),
    say.rightCases(cases - wrongCases, cases),
  ];
}

export function gradeCommand(
  fewest: Fewest,
  [format, input, output]: string[],
  { flags }: Arguments,
): number {
  if (!format || !input) throw new BadInput(say.gradeUsage);
  // Binary output may be the program's own fault, so it is graded all the same.
  const result = graded(
    fewest,
    format,
    readAll(input),
    readAll(output, ({ message }) => complain(message)),
  );
  const lines = result.firstCaseOnly ? firstCaseLines(format, result) : verdictLines(result);
  print(flags.json ? asJson(result) : asLines(lines));
  return result.wrongCases > 0 || result.extra ? EXIT.notAsHoped : EXIT.answered;
}
