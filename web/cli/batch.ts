import type { Invalid, Request, Result, Understood } from "../engine/contract.js";
import { padEnd } from "../tables/widths.js";
import type { Engines } from "./batches/engines.js";
import { answerAll } from "./batches/lead.js";
import { goalLine, lettersLine } from "./describe.js";
import { BadInput, EXIT } from "./failure.js";
import { asJson } from "./results.js";
import { print } from "./streams.js";
import { say } from "./words/locale.js";

const STEPS_WIDTH = 14;

function stepsOf(result: Exclude<Result, Invalid>): string {
  if (result.status === "unsolvable") return say.noSolution;
  if (result.status === "limit") return say.shortOf(result.limit);
  return result.optimal ? String(result.steps) : say.atMost(result.steps);
}

/** Their other fields came from flags, and so are in the engines' orders. */
async function* linesOf(requests: Request[]) {
  yield requests.map(({ puzzle, start, goal }, number) => ({
    number,
    text: JSON.stringify({ puzzle, start, goal }),
  }));
}

/** Solves each puzzle of a batch, and prints its row of a table, or its line of JSON, as soon as it is known. */
export async function solveBatch(engines: Engines, requests: Request[], json: boolean): Promise<number> {
  const numberWidth = String(requests.length).length;
  const startWidth = requests.reduce((widest, { start }) => Math.max(widest, start.length), 0);
  const row = (number: string, start: string, steps: string, moves: string) =>
    `${`${number.padStart(numberWidth)}  ${padEnd(start, startWidth)}  ${padEnd(steps, STEPS_WIDTH)}  ${moves}`.trimEnd()}\n`;
  const goals: Understood = {};
  let exit = EXIT.answered;
  const show = (index: number, answer: string) => {
    const [request, result] = [requests[index] as Request, JSON.parse(answer) as Result];
    if (result.status === "invalid") throw new BadInput(say.inPuzzle(index + 1, result.error.message));
    if (result.status === "limit") exit = EXIT.notAsHoped;
    goals.goal ??= result.goal;
    goals.otherGoal ??= result.otherGoal;
    const heading = index === 0 ? row("#", ...say.batchHeadings) : "";
    const line = row(
      String(index + 1),
      request.start,
      stepsOf(result),
      result.status === "solved" ? result.moves : "",
    );
    return print(json ? asJson({ start: request.start, ...result }) : heading + line);
  };
  await answerAll(engines, linesOf(requests), (lines) =>
    lines.every(({ number, answer }) => show(number, answer)),
  );
  if (!json && requests[0]) print(`${lettersLine(requests[0])}\n`);
  if (!json && goals.goal) print(`${goalLine(goals)}\n`);
  return exit;
}
