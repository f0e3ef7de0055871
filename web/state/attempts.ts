import type { CheckReport } from "../engine/reports.js";
import { standingUnder, type Terms } from "./terms.js";

/** An answer that was given: by reaching the goal, or by asking for a check. */
export interface Attempt {
  kind: "route" | "count" | "solvable";
  /** A legal route in the engine's spelling; `yes` or `no`; anything else as it was typed. */
  answer: string;
  /** Whether a hint, or a sight of the answer, came before it. */
  helped: boolean;
  /** Under terms: it came after giving up, and so does not count. */
  practice?: true;
  /** Nothing until the engine has judged it. */
  checked?: CheckReport;
}

/** Whether it is a route that reaches the goal, or another answer that is right. */
export function succeeds({ kind, checked }: Attempt): boolean {
  if (!checked) return false;
  if (kind !== "route") return checked.verdict === "optimal";
  return checked.verdict !== "illegal" && checked.verdict !== "unfinished";
}

/** The answers to one puzzle, oldest first. */
export class Attempts {
  readonly #list: Attempt[];
  readonly #terms?: Terms;
  #outcome?: Attempt;

  constructor(list: Attempt[] = [], outcome = -1, terms?: Terms) {
    this.#terms = terms;
    this.#list = structuredClone(list);
    this.#outcome = this.#list[outcome];
  }

  get list(): readonly Attempt[] {
    return this.#list;
  }

  get standing() {
    return this.#terms && standingUnder(this.#terms, this.#list);
  }

  /** The success that ended the game, unless play has gone on since. */
  get outcome(): Attempt | undefined {
    return this.#outcome;
  }

  /** The last that was judged of those that made these moves; or else a count that ended the game or used an attempt. */
  about(moves: string): Attempt | undefined {
    const route = this.#list.findLast(({ answer, checked }) => checked && answer === moves);
    const other = this.#outcome ?? this.standing?.counted.at(-1);
    return route ?? (other?.kind === "route" ? undefined : other);
  }

  /** Gives the attempt as it is kept: to repeat the last, or under terms any, is not to make another. */
  add(attempt: Attempt): Attempt {
    const earlier = this.#list.slice(this.#terms ? 0 : -1).find(({ answer }) => answer === attempt.answer);
    if (earlier) return earlier;
    this.#list.push(attempt);
    return attempt;
  }

  /** For what turns out to be no answer at all. */
  remove(attempt: Attempt): void {
    this.#list.splice(this.#list.indexOf(attempt), 1);
  }

  /** Says whether the verdict gives the game a new outcome. */
  record(attempt: Attempt, checked: CheckReport): boolean {
    attempt.checked = checked;
    const counts = this.standing?.counted.includes(attempt) ?? true;
    if (!counts || !succeeds(attempt) || attempt.answer === this.#outcome?.answer) return false;
    this.#outcome = attempt;
    return true;
  }

  playOn(): void {
    this.#outcome = undefined;
  }

  save(): { attempts: Attempt[]; outcome?: number } {
    const outcome = this.#outcome && { outcome: this.#list.indexOf(this.#outcome) };
    return { attempts: structuredClone(this.#list), ...outcome };
  }
}
