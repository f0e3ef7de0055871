// Results in words. The answer comes first, where a script looks for it, and how the request was taken last.

import type {
  Checked,
  Generated,
  Invalid,
  Limit,
  Result,
  Solved,
  Understood,
  Unfinished,
} from "../engine/contract.js";
import type { PuzzleName } from "../puzzles/definitions.js";
import { asLines } from "./results.js";
import { say } from "./words/locale.js";

export type Answer = Exclude<Result, Invalid> | Checked | Generated | Unfinished;

function effortLine({ status, stats }: Solved | Limit): string | undefined {
  const { expanded, generated, peakStored } = stats;
  const milliseconds = stats.milliseconds.toFixed(1);
  if (expanded > 0) return say.effort(expanded, generated, peakStored, milliseconds);
  return status === "solved" ? say.noSearch(milliseconds) : undefined;
}

function answerLines(answer: Answer): (string | undefined)[] {
  if (answer.status === undefined) return [answer.start];
  if (answer.status === "checked") return [say.verdict(answer), answer.reason];
  if (answer.status === "unsolvable") return [say.unsolvable, answer.reason];
  if (!("stats" in answer)) return [say.outOf(answer.limit)];
  const effort = effortLine(answer);
  if (answer.status === "limit") return [say.outOfWithBound(answer.limit, answer.lowerBound), effort];
  if (answer.stages && answer.steps > 0) {
    const stages = answer.stages.map(({ name, steps, row, column }) => {
      const line = row ? say.row(row) : column ? say.column(column) : "";
      return `  ${line}${name} (${steps})`;
    });
    return [say.rowByRow(answer.steps), answer.moves, ...stages];
  }
  return [
    answer.optimal ? say.fewest(answer.steps) : say.unproven(answer.steps, answer.lowerBound),
    answer.moves,
    effort,
  ];
}

export function goalLine({ goal, otherGoal }: Understood): string | undefined {
  const instead = otherGoal ? say.otherGoal(otherGoal) : "";
  return goal && say.goal(goal) + instead;
}

/** For a request that the engine has taken. */
export function lettersLine({
  puzzle = "",
  mover,
}: {
  puzzle?: unknown;
  mover?: unknown;
}): string | undefined {
  return say.puzzles[String(puzzle).trim().toLowerCase() as PuzzleName]?.letters(String(mover));
}

export function describe(answer: Answer, letters?: string): string {
  const { understood, ...goals } = answer.status === undefined ? {} : (answer as Understood);
  const lettered = answer.status === "solved" && answer.steps > 0;
  // An answer that fits the goal was written for it.
  const fits = answer.status === "checked" && ["optimal", "longer"].includes(answer.verdict);
  return asLines([...answerLines(answer), lettered && letters, understood, !fits && goalLine(goals)]);
}
