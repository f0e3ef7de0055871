// What answers are worth. A student's page and the teacher's marking both come here.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Replay, withReplay } from "../../engine/replay.js";
import { checkRequest } from "../../engine/request.js";
import type { Dealt } from "./deal.js";
import { NO_SOLUTION } from "./key.js";
import { scoreOf } from "./score.js";
import { LIMITS } from "./sheet.js";

/** It tells nothing of the right answer. */
export interface Judgement {
  outcome: "right" | "longer" | "wrong" | "unfinished" | "illegal";
  /** The answer as it was read, in one spelling. */
  answer: string;
  /** Of a route: its legal moves. If it is illegal, the next is `move`. */
  steps?: number;
  move?: string;
  reason?: Diagnostic;
  /** Of a pick: it is right, but the search takes another. */
  tied?: boolean;
}

export interface Standing {
  /** Of the answers that count. One that cannot be read is `wrong`, with its `reason`. */
  judgements: Judgement[];
  score: number;
  /** Attempts, or turns. */
  left: number;
  closed: boolean;
}

const refusal = (code: Diagnostic["code"]): Diagnostic => ({ code, values: {} });
const judged = (right: boolean, answer: string): Judgement => ({
  outcome: right ? "right" : "wrong",
  answer,
});

function countIn(core: Core, { request }: Dealt, moves: string): number | null {
  const checked = checkRequest({ ...request, moves }, "check");
  return isDiagnostic(checked) ? null : JSON.parse(core.countIn(checked));
}

function ofReplay(replay: Replay, best: number | undefined, typed: string): Judgement | Diagnostic {
  const { steps, illegalMove: move, whyIllegal: reason } = replay;
  if (replay.pending) return refusal("moves-past-time");
  if (move) return { outcome: "illegal", answer: typed, steps, move, reason };
  if (steps === 0) return refusal("route-empty");
  const arrived = steps === best ? "right" : "longer";
  return { outcome: replay.solved(steps) ? arrived : "unfinished", answer: replay.movesTo(steps), steps };
}

function ofYesOrNo({ key }: Dealt, answer: string): Judgement | Diagnostic {
  const word = answer
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[.。!]$/, "");
  const yes = /^(y|yes|true|solvable|是|能|有解|可解)$/.test(word);
  if (!yes && !/^(n|no|false|unsolvable|否|不能|无解|不可解)$/.test(word)) return refusal("yes-or-no");
  return judged(yes === (key.best !== NO_SOLUTION), yes ? "yes" : "no");
}

/** A Diagnostic is for text that is no answer at all. `turn` is from 0. */
export function judge(core: Core, dealt: Dealt, typed: string, turn = 0): Judgement | Diagnostic {
  if (typed.length > LIMITS.answer) return { code: "text-too-long", values: { most: LIMITS.answer } };
  const [{ ask, key, request }, answer] = [dealt, typed.trim()];
  if (ask === "solvable") return ofYesOrNo(dealt, answer);
  if (ask === "expansions") {
    const { taken, right = [] } = key.turns?.[turn] ?? {};
    const isRight = right.includes(answer);
    return { ...judged(isRight, answer), ...(isRight && answer !== taken && { tied: true }) };
  }
  const count = countIn(core, dealt, answer);
  if (ask !== "route")
    return count === null
      ? refusal("count-expected")
      : judged(count === (key.estimate ?? key.best), String(count));
  if (count !== null) return refusal("route-not-count");
  const judgement = withReplay(core, { ...request, moves: answer }, (replay) =>
    ofReplay(replay, key.best, answer),
  );
  // Words, or a list of tiles, can be shorter than the letters that they stand for.
  return isDiagnostic(judgement) || judgement.answer.length <= LIMITS.answer
    ? judgement
    : { ...judgement, answer };
}

export function standing(core: Core, dealt: Dealt, answers: readonly string[], gaveUp = false): Standing {
  const inTurns = dealt.ask === "expansions";
  const judgements: Judgement[] = [];
  const won = () => !inTurns && judgements.at(-1)?.outcome === "right";
  for (const answer of answers.slice(0, dealt.attempts)) {
    if (won()) break;
    const judgement = judge(core, dealt, answer, judgements.length);
    judgements.push(isDiagnostic(judgement) ? { outcome: "wrong", answer, reason: judgement } : judgement);
  }
  const score = scoreOf(
    dealt,
    judgements.map(({ outcome }) => outcome),
  );
  const left = dealt.attempts - judgements.length;
  return { judgements, score, left, closed: gaveUp || left === 0 || won() };
}
