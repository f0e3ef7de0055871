import type { Invalid } from "../engine/contract.js";
import { publicInvalid } from "../engine/reports.js";
import { EXIT } from "./failure.js";
import { complain, lineTooLong, print, wholeLines } from "./streams.js";

/** Quick answers are printed in batches, but none waits longer than this. */
const FLUSH_MILLISECONDS = 20;

type Answer = (request: unknown) => object;

function answerLine(line: string, answer: Answer, defaults: object): object {
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return publicInvalid({ code: "request-not-json", values: {} });
  }
  const isObject = typeof request === "object" && request !== null && !Array.isArray(request);
  return answer(isObject ? { ...defaults, ...(request as object) } : request);
}

/** A request a line in, a result a line out. `defaults` fill the fields that a line leaves out. */
export function streamJsonl(path: string | undefined, answer: Answer, defaults: object): number {
  let lineNumber = 0;
  let exit = EXIT.answered;
  for (const piece of wholeLines(path)) {
    if (!piece) throw lineTooLong(lineNumber + 1);
    const lines = piece.toString().split(/\r\n?|\n/);
    if (lines.at(-1) === "") lines.pop();
    let output = "";
    let flushed = performance.now();
    for (const line of lines.map((text) => text.trim())) {
      lineNumber++;
      if (!line) continue;
      const result = answerLine(line, answer, defaults);
      output += `${JSON.stringify(result)}\n`;
      if ("error" in result) {
        complain(`line ${lineNumber}: ${(result as Invalid).error.message}`);
        exit = EXIT.badInput;
      }
      if (performance.now() - flushed < FLUSH_MILLISECONDS) continue;
      print(output);
      output = "";
      flushed = performance.now();
    }
    print(output);
  }
  return exit;
}
