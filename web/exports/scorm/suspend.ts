// A student's work as `cmi.suspend_data`. An answer that does not fit gives way to a stand-in, which spends its
// attempt, as any unreadable answer does, and tells this runtime what it earned.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { hasFields, isCount, isText, listOf, optional } from "../../state/shapes.js";
import { scoreOf } from "../../state/worksheet/score.js";
import type { Script } from "../../state/worksheet/script.js";
import { sumOf } from "../../state/worksheet/sheet.js";
import type { Judgement } from "../../state/worksheet/standing.js";
import type { Submission } from "../../state/worksheet/submission.js";

const MOST_CHARACTERS = 4096;
const PREFIX = "FEWEST";

const SIGNS = { right: "✓", longer: "≈", wrong: "✗" };
type Outcome = keyof typeof SIGNS;

/** Of a question's attempts, no two may be alike. */
const standIn = (outcome: Outcome, at: number) => SIGNS[outcome] + "…".repeat(at + 1);

const stoodInFor = (answer: string) =>
  (Object.keys(SIGNS) as Outcome[]).find((outcome) => answer.startsWith(`${SIGNS[outcome]}…`));

function outcomeOf({ outcome, answer }: Judgement): Outcome {
  return stoodInFor(answer) ?? (outcome === "right" || outcome === "longer" ? outcome : "wrong");
}

/** With what the stand-ins earned. */
export function totalOf({ questions, standings }: Script): number {
  const outcomesOf = (index: number) => standings[index]?.judgements.map(outcomeOf) ?? [];
  return sumOf(questions.map((dealt, index) => scoreOf(dealt, outcomesOf(index))));
}

export type Work = Pick<Submission, "sheet" | "attempts" | "gaveUp">;

const isWork = hasFields({
  sheet: isText,
  attempts: listOf(listOf(isText)),
  gaveUp: optional(listOf(isCount)),
});

/** Letters, digits, `-`, `_` and a dot, which no LMS alters. */
function pack(work: Work): string {
  const bytes = zlibSync(strToU8(JSON.stringify(work)));
  return `${PREFIX}1.${btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null if it holds none of ours. Nothing if it does, but damaged or in a later format. */
export function readWork(text: string): Work | null | undefined {
  if (!text.startsWith(PREFIX)) return null;
  try {
    const [version, packed = ""] = text.slice(PREFIX.length).split(".");
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    const work = JSON.parse(strFromU8(unzlibSync(bytes)));
    return version === "1" && isWork(work) ? work : undefined;
  } catch {
    return undefined;
  }
}

/** The answers that the score does not rest on go first, and the longest before the rest. */
function inOrderOfLoss({ questions, standings }: Script) {
  const answers = standings.flatMap(({ judgements }, index) => {
    const outcomes = judgements.map(outcomeOf);
    const best = outcomes.indexOf(outcomes.includes("right") ? "right" : "longer");
    return outcomes.map((outcome, at) => {
      const scores = questions[index]?.ask === "expansions" ? outcome === "right" : at === best;
      return { index, at, outcome, scores, length: judgements[at]?.answer.length ?? 0 };
    });
  });
  return answers.sort((a, b) => Number(a.scores) - Number(b.scores) || b.length - a.length);
}

/** The largest sheet fits when every answer has given way. */
export function writeWork(script: Script): string {
  const { sheet, attempts, gaveUp } = script.submission();
  const losses = inOrderOfLoss(script);
  const without = (count: number) => {
    const kept = attempts.map((answers) => [...answers]);
    for (const { index, at, outcome } of losses.slice(0, count))
      kept[index]?.splice(at, 1, standIn(outcome, at));
    return pack({ sheet, attempts: kept, gaveUp });
  };
  const whole = without(0);
  if (whole.length <= MOST_CHARACTERS) return whole;
  let [tooFew, enough] = [0, losses.length];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (without(middle).length <= MOST_CHARACTERS) enough = middle;
    else tooFew = middle;
  }
  return without(enough);
}

/** The LMS's work, to be merged. An answer and its stand-in are one attempt, whichever this browser has. */
export function resumed(script: Script, work: Work): Submission {
  const gaveUp = [...(work.gaveUp ?? [])];
  const attempts = script.standings.map(({ judgements }, index) => {
    const answers = (work.attempts[index] ?? []).map((answer, at) => {
      const ours = judgements[at];
      return ours && (stoodInFor(ours.answer) || stoodInFor(answer) === outcomeOf(ours))
        ? ours.answer
        : answer;
    });
    // A right answer closed its question, which its stand-in does not.
    const won =
      script.questions[index]?.ask !== "expansions" && answers.some((each) => stoodInFor(each) === "right");
    if (won) gaveUp.push(index + 1);
    return answers;
  });
  return { ...script.submission(), attempts, gaveUp };
}
