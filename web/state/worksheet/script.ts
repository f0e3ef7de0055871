import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Dealt } from "./deal.js";
import { fingerprint, type Sheet, sumOf } from "./sheet.js";
import { type Judgement, judge, type Standing, standing } from "./standing.js";
import { studentKey } from "./student.js";
import type { Submission } from "./submission.js";

/** What has just happened to a script. An `index` is a question's, from 0. */
export type ScriptChange =
  | { type: "attempt"; index: number; judgement: Judgement }
  | { type: "giveup"; index: number }
  | { type: "merged" };

/** One student's answers to one sheet. Nothing takes an answer back. */
export class Script {
  readonly student: string;
  readonly questions: readonly Dealt[];
  readonly #core: Core;
  readonly #sheet: Sheet;
  readonly #standings: Standing[];
  readonly #gaveUp = new Set<number>();
  readonly #listeners = new Set<(change: ScriptChange) => void>();

  constructor(core: Core, sheet: Sheet, student: string, questions: Dealt[]) {
    this.student = student.trim();
    this.questions = questions;
    this.#core = core;
    this.#sheet = sheet;
    this.#standings = questions.map((dealt) => standing(core, dealt, []));
  }

  get standings(): readonly Standing[] {
    return this.#standings;
  }

  get total(): number {
    return sumOf(this.#standings.map(({ score }) => score));
  }

  get possible(): number {
    return sumOf(this.questions.map(({ points }) => points));
  }

  /** Whether any question has been answered or given up. */
  get begun(): boolean {
    return this.#standings.some(({ judgements, closed }) => closed || judgements.length > 0);
  }

  get finished(): boolean {
    return this.#standings.every(({ closed }) => closed);
  }

  gaveUp(index: number): boolean {
    return this.#gaveUp.has(index);
  }

  onChange(listener: (change: ScriptChange) => void): void {
    this.#listeners.add(listener);
  }

  /** A Diagnostic says why this was no attempt. */
  answer(index: number, typed: string): Judgement | Diagnostic {
    const [dealt, earlier] = [this.questions[index], this.#answersTo(index)];
    if (!dealt || this.#standings[index]?.closed) return { code: "question-closed", values: {} };
    const judgement = judge(this.#core, dealt, typed, earlier.length);
    if (isDiagnostic(judgement)) return judgement;
    if (dealt.ask !== "expansions" && earlier.includes(judgement.answer))
      return { code: "answer-repeated", values: {} };
    this.#set(index, [...earlier, judgement.answer]);
    this.#tell({ type: "attempt", index, judgement });
    return judgement;
  }

  /** Closes the question, and keeps its score so far. */
  giveUp(index: number): void {
    if (this.#standings[index]?.closed !== false) return;
    this.#gaveUp.add(index);
    this.#set(index, this.#answersTo(index));
    this.#tell({ type: "giveup", index });
  }

  /**
   * Takes in work that readSubmission() gave, from another tab or device. Where the two have gone different ways,
   * the attempts of both are spent. False if it is another student's.
   */
  merge({ student, attempts, gaveUp = [] }: Submission): boolean {
    if (studentKey(student) !== studentKey(this.student)) return false;
    const before = JSON.stringify(this.submission());
    for (const [index, dealt] of this.questions.entries()) {
      const [ours, given] = [this.#answersTo(index), attempts[index] ?? []];
      const theirs = standing(this.#core, dealt, given).judgements.map(({ answer }) => answer);
      // Whoever has seen the worked answer gets no more attempts from elsewhere.
      const late = this.#gaveUp.has(index) && !gaveUp.includes(index + 1);
      const isNew = (answer: string, at: number) =>
        dealt.ask === "expansions" ? at >= ours.length : !ours.includes(answer);
      if (gaveUp.includes(index + 1)) this.#gaveUp.add(index);
      this.#set(index, late ? ours : [...ours, ...theirs.filter(isNew)]);
    }
    if (JSON.stringify(this.submission()) !== before) this.#tell({ type: "merged" });
    return true;
  }

  submission(): Submission {
    const gaveUp = [...this.questions.keys()]
      .filter((index) => this.#gaveUp.has(index))
      .map((index) => index + 1);
    return {
      fewest: 1,
      sheet: fingerprint(this.#sheet),
      title: this.#sheet.title,
      student: this.student,
      attempts: this.questions.map((_, index) => this.#answersTo(index)),
      ...(gaveUp.length > 0 && { gaveUp }),
    };
  }

  #answersTo(index: number): string[] {
    return this.#standings[index]?.judgements.map(({ answer }) => answer) ?? [];
  }

  #set(index: number, answers: string[]): void {
    this.#standings[index] = standing(
      this.#core,
      this.questions[index] as Dealt,
      answers,
      this.#gaveUp.has(index),
    );
  }

  #tell(change: ScriptChange): void {
    for (const listener of this.#listeners) listener(change);
  }
}
