// Whether a generated question has enough puzzles to go round a class.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { ask, type Errands } from "../../engine/errands.js";
import { kindOf } from "../../engine/kinds.js";
import { Dealer, type Dealt, faultInRanges } from "./deal.js";
import { type Question, rangeOf, type Sheet } from "./sheet.js";

export interface Variety {
  /** How many the range has. Unless that is `exact`, it is from a sample, and Infinity if that had no repeat. */
  puzzles: number;
  exact: boolean;
  /** The chance that two students get the same one. */
  collision: number;
}

/** With no repeat among the first, there are most likely thousands. */
const SAMPLES = { first: 60, most: 200 };

/** A census counts the boards of up to this many cells. */
const MOST_CELLS = 9;

/** Past this share of a class with a twin, the teacher is warned. */
export const TOO_MUCH_SHARING = 0.1;

/** The share of a class who can expect to have the same puzzle as someone else. */
export const sharingIn = (students: number, { collision }: Variety) => 1 - (1 - collision) ** (students - 1);

function* counted(core: Core, question: Question, { request }: Dealt): Errands<Variety | undefined> {
  const range = rangeOf(question);
  const cells = request.start.match(/\d+/g)?.length ?? 0;
  if (!range || question.ask === "solvable" || !kindOf(core, request.puzzle)?.census || cells > MOST_CELLS)
    return undefined;
  const census = yield* ask("census", request);
  if (census.status !== "counted") return undefined;
  const [byDistance = []] = Object.values(census.counts);
  const layers = byDistance
    .slice(range[0], range[1] + 1)
    .map((row) => row.reduce((sum, each) => sum + each, 0));
  return {
    puzzles: layers.reduce((sum, each) => sum + each, 0),
    exact: true,
    collision: layers.reduce((sum, each) => sum + 1 / each, 0) / layers.length ** 2,
  };
}

export function* variety(core: Core, sheet: Sheet, index: number): Errands<Variety | Diagnostic> {
  const question = sheet.questions[index] as Question;
  const fault = yield* faultInRanges({ ...sheet, questions: [question] });
  if (fault) return { ...fault, question: index + 1 };
  const dealer = new Dealer(core, sheet);
  const seen = new Map<string, number>();
  let [dealtTo, pairs] = [0, 0];
  while (dealtTo < (pairs > 0 ? SAMPLES.most : SAMPLES.first)) {
    const dealt = yield* dealer.dealOne(String(++dealtTo), index);
    if (isDiagnostic(dealt)) return dealt;
    if (question.start !== undefined) return { puzzles: 1, exact: true, collision: 1 };
    const known = dealtTo === 1 && (yield* counted(core, question, dealt));
    if (known) return known;
    const twins = seen.get(dealt.request.start) ?? 0;
    pairs += twins;
    seen.set(dealt.request.start, twins + 1);
  }
  const collision = pairs / ((dealtTo * (dealtTo - 1)) / 2);
  return { puzzles: Math.max(seen.size, Math.round(1 / collision)), exact: false, collision };
}
