// A student's own puzzles follow from the sheet's seed, their name and the question's number. Submissions hold only
// answers, so nothing about how they follow can ever change.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { ask, type Errands } from "../../engine/errands.js";
import { understood } from "../../engine/kinds.js";
import { hashOf } from "./hash.js";
import { type Key, keyOf, NO_SOLUTION } from "./key.js";
import {
  type Ask,
  DEFAULTS,
  pointsOf,
  type Question,
  type QuestionRequest,
  rangeOf,
  type Sheet,
} from "./sheet.js";
import { faultInName, studentKey } from "./student.js";

/** A question as one student has it. */
export interface Dealt {
  ask: Ask;
  points: number;
  /** For `expansions`, one for each turn. */
  attempts: number;
  text?: string;
  /** It gives nothing away. */
  request: QuestionRequest & { start: string };
  key: Key;
}

/** A puzzle is drawn again if the student has it already, or if it turns out not to suit. */
const MOST_DRAWS = 8;

/** Longer than a request's, so that a slow phone is dealt what a fast laptop is. */
const SECONDS = 60;

/** Whether another draw might fare better. */
const isBadLuck = ({ code }: Diagnostic) => code === "level-not-found" || code === "already-solved";

function requestOf(core: Core, question: Question): QuestionRequest {
  const { ask: asked, id, size, steps, text, points, attempts, ...request } = question;
  if (asked !== "estimate" && asked !== "expansions") return request;
  const { algorithm = DEFAULTS.algorithm, count = DEFAULTS.count } = request;
  const { heuristic } = understood(core, request) as QuestionRequest;
  const informed = asked === "estimate" || algorithm === "astar" || algorithm === "greedy";
  return {
    ...request,
    ...(informed && heuristic && { heuristic }),
    ...(asked === "expansions" && { algorithm, count }),
  };
}

/** One question with its key. A generated puzzle is `known`, and need not be solved. */
function* pose(core: Core, question: Question, attempts: number, known?: Key): Errands<Dealt | Diagnostic> {
  const { ask: asked, text } = question;
  const request = requestOf(core, question) as Dealt["request"];
  const key = yield* keyOf(asked, { maxSeconds: SECONDS, ...request }, known);
  if (isDiagnostic(key)) return key;
  return {
    ask: asked,
    points: pointsOf(question),
    attempts: asked === "solvable" ? 1 : (key.turns?.length ?? question.attempts ?? attempts),
    ...(text && { text }),
    request,
    key,
  };
}

/** `draw` gives a whole number for each purpose. */
function* generate(question: Question, draw: (purpose: string) => number) {
  const { puzzle, size, goal, maxSeconds = SECONDS, maxMegabytes } = question;
  const order = { puzzle, size, goal, maxSeconds, maxMegabytes, seed: draw("puzzle") };
  const range = rangeOf(question);
  const steps = range && range[0] + (draw("steps") % (range[1] - range[0] + 1));
  let made = yield* ask(range ? "generate" : "shuffle", { ...order, steps });
  const spoilt = question.ask === "solvable" && draw("solvable") % 2 === 0;
  if (spoilt && made.status === "generated")
    made = yield* ask("spoil", { ...made.request, seed: draw("spoil") });
  if (made.status === "invalid") return made.error;
  if (made.status === "limit") return { code: "key-unproven", values: {}, field: "steps" } as Diagnostic;
  return { puzzle: made.request, key: { best: spoilt ? NO_SOLUTION : steps } };
}

/** Deals a sheet that readSheet() gave. It solves each fixed puzzle once, for all students. */
export class Dealer {
  readonly #core: Core;
  readonly #sheet: Sheet;
  readonly #fixed = new Map<number, Dealt | Diagnostic>();
  #rangesHold = false;

  constructor(core: Core, sheet: Sheet) {
    this.#core = core;
    this.#sheet = sheet;
  }

  *deal(student: string): Errands<Dealt[] | Diagnostic> {
    const fault = faultInName(student) ?? (this.#rangesHold ? undefined : yield* faultInRanges(this.#sheet));
    if (fault) return fault;
    this.#rangesHold = true;
    const hand: Dealt[] = [];
    for (const index of this.#sheet.questions.keys()) {
      const dealt = yield* this.dealOne(student, index, hand);
      if (isDiagnostic(dealt)) return dealt;
      hand.push(dealt);
    }
    return hand;
  }

  /** Unlike any in the `hand` if it can be, as one question's worked answer would give the other's away. */
  *dealOne(student: string, index: number, hand: Dealt[] = []): Errands<Dealt | Diagnostic> {
    const { seed, attempts, questions } = this.#sheet;
    const question = questions[index] as Question;
    let dealt = this.#fixed.get(index);
    if (question.start !== undefined) {
      dealt ??= yield* pose(this.#core, question, attempts);
      this.#fixed.set(index, dealt);
    }
    for (let round = 1; !dealt; round++) {
      const mayRedraw = round < MOST_DRAWS;
      const made = yield* generate(question, (purpose) =>
        hashOf(seed, studentKey(student), index, round, purpose),
      );
      if (isDiagnostic(made)) dealt = made;
      else if (!mayRedraw || !hand.some(({ request }) => request.start === made.puzzle.start))
        dealt = yield* pose(this.#core, { ...question, ...made.puzzle }, attempts, made.key);
      if (mayRedraw && dealt && isDiagnostic(dealt) && isBadLuck(dealt)) dealt = undefined;
    }
    return isDiagnostic(dealt) ? { ...dealt, question: index + 1 } : dealt;
  }
}

/** Finds a range that cannot be met at either end, which would otherwise fail only the students who draw that end. */
export function* faultInRanges(sheet: Sheet): Errands<Diagnostic | undefined> {
  for (const [index, question] of sheet.questions.entries()) {
    for (const steps of new Set(rangeOf(question))) {
      const { puzzle, size, goal, maxSeconds = SECONDS } = question;
      const made = yield* ask("generate", { puzzle, size, goal, maxSeconds, steps });
      if (made.status === "limit")
        return { code: "key-unproven", values: {}, field: "steps", question: index + 1 };
      if (made.status === "invalid" && !isBadLuck(made.error)) return { ...made.error, question: index + 1 };
    }
  }
  return undefined;
}
