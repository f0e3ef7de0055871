// The rules of an exercise that asks for one kind of answer, or counts attempts.
import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import type { CheckReport } from "../engine/reports.js";
import type { Attempt } from "./attempts.js";
import { NO_SOLUTION } from "./worksheet/key.js";
import { ASKS, type Ask, DEFAULTS, LIMITS } from "./worksheet/sheet.js";

/** What only the course script can ask. */
export const COURSE_ASKS = ["estimate", "expansions"];

export interface Terms {
  /** Without it, a route or a count will do. */
  ask?: string;
  attempts: number;
}

export const askNamed = (attribute?: string | null) => attribute?.trim().toLowerCase() || undefined;

/** From the attributes. With neither, there are no terms. */
export function readTerms(given: { ask?: string; attempts?: string }): Terms | Diagnostic | undefined {
  const ask = askNamed(given.ask);
  const attempts = Number(given.attempts ?? DEFAULTS.attempts);
  if (ask && !ASKS.includes(ask as Ask))
    return {
      code: "choice-unknown",
      values: { found: ask.slice(0, 40), choices: ASKS.join(", ") },
      field: "ask",
    };
  if (!(Number.isInteger(attempts) && attempts >= 1 && attempts <= LIMITS.attempts))
    return { code: "whole-number-range", values: { least: 1, most: LIMITS.attempts }, field: "attempts" };
  // A second try at yes or no could not be wrong.
  return ask || given.attempts ? { ask, attempts: ask === "solvable" ? 1 : attempts } : undefined;
}

/** Whether moves are an answer. Where they are not, the board is for rough work. */
export const takesRoutes = (terms?: Terms) => (terms?.ask ?? "route") === "route";

/** Whether a count is. To say that there is no route does answer a call for one. */
export const takesCount = (terms: Terms | undefined, steps: number) =>
  terms?.ask !== "route" || steps === NO_SOLUTION;

/** The verdict on "yes" or "no", from that on the claim that there is no solution. */
export function ofSolvable(answer: string, claim: CheckReport): CheckReport {
  if (answer === "no" || claim.verdict === "unproven") return claim;
  return { ...claim, verdict: claim.verdict === "optimal" ? "wrong" : "optimal" };
}

const isRight = ({ checked }: Attempt) => checked?.verdict === "optimal";

/** Which of the answers count, how many more may, and whether the exercise has ended by them. */
export function standingUnder({ attempts: most }: Terms, attempts: readonly Attempt[]) {
  const counted = attempts.filter(({ practice }) => !practice).slice(0, most);
  counted.length = counted.findIndex(isRight) + 1 || counted.length;
  const left = most - counted.filter(({ checked }) => checked).length;
  const won = counted.some(isRight);
  return { counted, left, won, closed: won || left === 0 };
}

/** A verdict that tells nothing of the optimum: not which way a count is out, nor where a route went astray. */
export function concealed(kind: Attempt["kind"], checked: CheckReport): CheckReport {
  const { best: _best, lowerBound: _lowerBound, unsolvable: _unsolvable, at, otherGoal, ...rest } = checked;
  if (kind === "route")
    return { ...rest, ...(otherGoal && { otherGoal }), ...(rest.verdict === "illegal" && { at }) };
  return { ...rest, verdict: rest.verdict === "longer" ? "wrong" : rest.verdict };
}
