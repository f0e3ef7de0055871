// Which files a program is tried on, and in what order.

import type { Fault } from "../program.js";
import { groupsOf, meeting } from "./grouping.js";
import type { Case } from "./seeded-cases.js";
import type { Condition } from "./traits.js";

/** Each time-out costs the whole limit. This many show a pattern, and this many end the test. */
const [ENOUGH_TIME_OUTS, MOST_TIME_OUTS] = [3, 10];

const MOST_PAIRS = 19;
const MOST_SHRINKING_RUNS = 60;

export interface NumberedCase extends Case {
  /** From 1, as `cases` would write it. */
  number: number;
}

export interface Failure extends Fault {
  cases: NumberedCase[];
  /** The end of its standard error, if that may say why. */
  errors?: string;
}

export type LoneFailure = Failure & NumberedCase;

/** Runs the program on one file. */
export type Attempt = (cases: NumberedCase[]) => Promise<Failure | undefined>;

const stepsOf = ({ traits }: Case) => Number(traits.steps ?? Number.MAX_SAFE_INTEGER);

const bySize = (a: Case, b: Case) => a.text.length - b.text.length || stepsOf(a) - stepsOf(b);

/** The program had to be stopped. */
export const isCostly = ({ kind }: Fault) => kind === "time-out" || kind === "endless output";

/** The kinds of case on which the program has had to be stopped more often than not. */
function hopeless(costly: Case[], finished: Case[]): Condition[][] {
  return groupsOf(costly, finished)
    .filter(
      ({ conditions, members }) =>
        members.length >= Math.max(ENOUGH_TIME_OUTS, meeting(conditions, finished).length),
    )
    .map(({ conditions }) => conditions)
    .filter((conditions) => conditions.length > 0 || finished.length === 0);
}

/** Tries each case alone, smallest first, but for those that would only time out as well. */
export async function tryEach(cases: NumberedCase[], attempt: Attempt) {
  const passed: NumberedCase[] = [];
  const failed: LoneFailure[] = [];
  let skipped: Condition[][] = [];
  for (const one of [...cases].sort(bySize)) {
    if (skipped.some((conditions) => meeting(conditions, [one]).length > 0)) continue;
    const failure = await attempt([one]);
    if (failure) failed.push({ ...one, ...failure });
    else passed.push(one);
    if (!failure || !isCostly(failure)) continue;
    const costly = failed.filter(isCostly);
    if (costly.length === MOST_TIME_OUTS) break;
    skipped = [...skipped, ...hopeless(costly, [...passed, ...failed.filter((other) => !isCostly(other))])];
  }
  return { passed, failed };
}

/** Drops ever smaller stretches of the file, for as long as it fails in the same way. */
async function shrunk(failure: Failure, attempt: Attempt): Promise<Failure> {
  let smallest = failure;
  let runs = 0;
  for (let stretch = failure.cases.length; stretch > 1; ) {
    stretch = Math.ceil(stretch / 2);
    for (let end = smallest.cases.length; end > 0; end -= stretch) {
      const rest = smallest.cases.filter((_, at) => at < end - stretch || at >= end);
      if (rest.length < 2) continue;
      const again = await attempt(rest);
      if (again?.kind === failure.kind) smallest = again;
      if (++runs === MOST_SHRINKING_RUNS || (again && isCostly(again))) return smallest;
    }
  }
  return smallest;
}

/** Tries cases that passed alone in pairs, and then all at once, for state that the program forgot to reset. */
export async function tryTogether(passed: NumberedCase[], attempt: Attempt, allAtOnce: boolean) {
  const cases = [...passed].sort((a, b) => a.number - b.number);
  const length = (file: Case[]) => file.reduce((sum, { text }) => sum + text.length, 0);
  const pairs = cases.slice(1, MOST_PAIRS + 1).map((_, at) => cases.slice(at, at + 2));
  pairs.sort((a, b) => length(a) - length(b));
  for (const file of allAtOnce && cases.length > 2 ? [...pairs, cases] : pairs) {
    const failure = await attempt(file);
    if (failure) return isCostly(failure) ? failure : shrunk(failure, attempt);
  }
  return undefined;
}
