import type { Invalid } from "../engine/contract.js";
import type { Engines } from "./batches/engines.js";
import { answerAll } from "./batches/lead.js";
import type { Line } from "./batches/queue.js";
import { EXIT } from "./failure.js";
import { complain, lineTooLong, print, wholeLinesAsync } from "./streams.js";

async function* linesOf(path: string | undefined): AsyncGenerator<Line[]> {
  let number = 0;
  for await (const piece of wholeLinesAsync(path)) {
    if (!piece) throw lineTooLong(number + 1);
    const texts = piece.toString().split(/\r\n?|\n/);
    if (texts.at(-1) === "") texts.pop();
    yield texts.map((text) => ({ number: ++number, text: text.trim() })).filter(({ text }) => text);
  }
}

/** A request a line in, a result a line out. */
export async function streamJsonl(path: string | undefined, engines: Engines): Promise<number> {
  let exit = EXIT.answered;
  await answerAll(engines, linesOf(path), (lines) => {
    let output = "";
    for (const { number, answer } of lines) {
      output += `${answer}\n`;
      if (!answer.startsWith('{"status":"invalid"')) continue;
      complain(`line ${number}: ${(JSON.parse(answer) as Invalid).error.message}`);
      exit = EXIT.badInput;
    }
    return print(output);
  });
  return exit;
}
