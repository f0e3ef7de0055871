import { diagnosticText } from "../../engine/diagnostics/diagnostic.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import type { Judgement, Standing } from "../../state/worksheet/standing.js";
import type { QuestionHost } from "./host.js";

export const markOf = ({ outcome }: Judgement) => ({ right: "✓", longer: "½" })[outcome as string] ?? "✗";

/** It says nothing of the right answer. */
export function judgementText({ text, words }: QuestionHost, judgement: Judgement): string {
  const { outcome, steps = 0, move, reason } = judgement;
  const cause = reason ? ` ${diagnosticText(reason, text.diagnostics)}` : "";
  if (outcome === "right") return steps ? words.shortest(steps) : words.right;
  if (outcome === "longer") return words.longer(steps);
  if (outcome === "wrong") return words.wrong + cause;
  return text.check.verdict({ status: "checked", verdict: outcome, steps, at: steps + 1, move }) + cause;
}

/** What is left to try, of an open question. */
export function leftText({ words }: QuestionHost, dealt: Dealt, { judgements, left }: Standing): string {
  return dealt.ask === "expansions" ? words.turn(judgements.length + 1, dealt.attempts) : words.left(left);
}

/** What a question is worth or has scored, and what is left to try. */
export function standingText(host: QuestionHost, dealt: Dealt, standing: Standing, closed: boolean): string {
  const { words } = host;
  const { judgements, score } = standing;
  const points =
    closed || judgements.length > 0 ? words.scored(score, dealt.points) : words.worth(dealt.points);
  return closed ? points : `${points} · ${leftText(host, dealt, standing)}`;
}
