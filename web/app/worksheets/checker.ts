// Tries each question out in the worker: whether it can be dealt, a sample of it, and how many puzzles it has.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Dealer, type Dealt } from "../../state/worksheet/deal.js";
import { readQuestion } from "../../state/worksheet/read-sheet.js";
import type { Question, Sheet } from "../../state/worksheet/sheet.js";
import { type Variety, variety } from "../../state/worksheet/variety.js";
import type { Connection } from "../../worker/connection.js";
import { inWorker } from "../../worker/errands.js";
import type { DraftQuestion } from "./draft.js";

/** With neither a fault nor a sample, the question is still being tried. */
export interface Findings {
  question?: Question;
  fault?: Diagnostic;
  sample?: Dealt;
  variety?: Variety;
}

/** So that one slow proof holds up no other question, and a long sheet does not use up the memory. */
const MOST_AT_ONCE = 3;

/** For the next key to be typed. */
const PAUSE_MILLISECONDS = 150;

/** What decides a question's puzzles. */
const keyOf = ({ id, text, points, attempts, ...decisive }: Question) => JSON.stringify(decisive);

export class Checker {
  readonly #core: Core;
  readonly #connection: Connection;
  readonly #changed: () => void;
  readonly #read = new WeakMap<DraftQuestion, Question | Diagnostic>();
  readonly #found = new Map<string, Findings>();
  readonly #running = new Map<string, AbortController>();
  #wanted = new Map<string, Question>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor({ core, connection }: { core: Core; connection: Connection }, changed: () => void) {
    this.#core = core;
    this.#connection = connection;
    this.#changed = changed;
  }

  /** What is known so far. It sets about the rest, and drops the work on any other question. */
  check(questions: DraftQuestion[]): Findings[] {
    const wanted = new Map<string, Question>();
    const findings = questions.map((draft) => {
      const question = this.#read.get(draft) ?? readQuestion(this.#core, draft.fields);
      this.#read.set(draft, question);
      if (isDiagnostic(question)) return { fault: question };
      const key = keyOf(question);
      wanted.set(key, question);
      return { question, ...this.#found.get(key) };
    });
    const isNew = [...wanted.keys()].some((key) => !this.#wanted.has(key));
    this.#wanted = wanted;
    for (const [key, running] of this.#running) if (!wanted.has(key)) running.abort();
    if (isNew) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#goOn(), PAUSE_MILLISECONDS);
    }
    return findings;
  }

  close(): void {
    this.check([]);
  }

  /** Every sample comes before any count. */
  #goOn(): void {
    const waiting = [...this.#wanted].filter(([key]) => !this.#running.has(key));
    const unsampled = waiting.filter(([key]) => !this.#found.has(key));
    const uncounted = waiting.filter(([key, { start }]) => {
      const { sample, fault, variety } = this.#found.get(key) ?? {};
      return sample && !fault && !variety && start === undefined;
    });
    for (const [key, question] of [...unsampled, ...uncounted].slice(0, MOST_AT_ONCE - this.#running.size))
      void this.#run(key, question);
  }

  /** On a sheet of its own, so that the question's place and the seed change no warning. */
  async #run(key: string, question: Question): Promise<void> {
    const sheet: Sheet = { fewest: 1, title: "", seed: 0, attempts: 1, questions: [question] };
    const before = this.#found.get(key);
    const running = new AbortController();
    this.#running.set(key, running);
    // Named for its task, or five questions on one range would seem to set the same board.
    const errands = before ? variety(this.#core, sheet, 0) : new Dealer(this.#core, sheet).deal(question.ask);
    const result = await inWorker<Dealt[] | Variety | Diagnostic>(this.#connection, errands, running.signal);
    this.#running.delete(key);
    if (Array.isArray(result)) this.#found.set(key, { sample: result[0] });
    else if (result && isDiagnostic(result))
      this.#found.set(key, { fault: { ...result, question: undefined } });
    else if (result) this.#found.set(key, { ...before, variety: result });
    // Nothing else comes back empty but a worker that has been closed.
    else if (!running.signal.aborted) return;
    this.#goOn();
    if (result) this.#changed();
  }
}
