// The way from a sheet's text to a student at work on it: read it, learn who they are, and deal.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Latest } from "../../state/latest.js";
import { Dealer } from "../../state/worksheet/deal.js";
import { readSheet } from "../../state/worksheet/read-sheet.js";
import { fingerprint, type Sheet } from "../../state/worksheet/sheet.js";
import { readSubmission } from "../../state/worksheet/submission.js";
import type { Connection } from "../../worker/connection.js";
import { inWorker } from "../../worker/errands.js";
import { lastStudent, noteStudent } from "./keeper.js";
import { type Purpose, Sitting } from "./sitting.js";

interface Setting {
  core: Core;
  connection: Connection;
  json: string;
  purpose: Purpose;
  /** Set if the host has fixed the name. */
  student?: string;
}

type State =
  | { step: "dealing" }
  | { step: "faulty"; fault: Diagnostic }
  | { step: "naming"; title: string; current?: string; last?: string | null }
  | { step: "sitting"; sitting: Sitting };

interface Listeners {
  changed(): void;
  began(sitting: Sitting): void;
  failed(fault: Diagnostic): void;
}

export class Reception {
  state: State = { step: "dealing" };
  readonly #listeners: Listeners;
  readonly #dealing = new Latest();
  #setting!: Setting;
  #paper?: { sheet: Sheet; dealer: Dealer };
  /** The name that the student gave, or that a submission did. */
  #named?: string;
  /** Submissions that wait for a sitting. */
  #received: unknown[] = [];
  /** The last that a review was given, which outlasts a change of the sheet's wording. */
  #reviewed?: unknown;
  /** The last, even while its name is being corrected. */
  #latest?: Sitting;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  get sitting(): Sitting | undefined {
    return this.state.step === "sitting" ? this.state.sitting : undefined;
  }

  get asksName(): boolean {
    return !this.#setting.student && this.#setting.purpose !== "review";
  }

  /** It is taken in by the next open(); or `now`, by a sitting that can add it to its work. */
  receive(submission: unknown, now: boolean): void {
    this.#received.push(submission);
    if (now && this.sitting && this.sitting.purpose !== "review") this.#takeIn(this.sitting);
  }

  /** The sitting goes on, if the setting is still that of it. */
  open(setting: Setting): void {
    const before: Setting | undefined = this.#setting;
    const { core, json, purpose, student } = setting;
    const sameSheet = before?.json === json;
    const same = sameSheet && before.purpose === purpose && before.student === student;
    this.#setting = setting;
    if (same && this.sitting && (purpose !== "review" || this.#received.length === 0)) {
      this.sitting.refresh();
      return void this.#takeIn(this.sitting);
    }
    if (!sameSheet || !this.#paper) {
      const sheet = readSheet(core, json);
      this.#paper = isDiagnostic(sheet) ? undefined : { sheet, dealer: new Dealer(core, sheet) };
      if (isDiagnostic(sheet)) return void this.#fail(sheet);
    }
    this.#latest = undefined;
    this.#identify();
  }

  name(student: string): void {
    this.#named = student;
    this.#note(student);
    if (student === this.#latest?.script.student) {
      this.#latest.refresh();
      this.#enter({ step: "sitting", sitting: this.#latest });
    } else void this.#deal(student);
  }

  rename(): void {
    this.#ask({ current: this.#named });
  }

  /** Forgets who was here. Their work stays, under their name. */
  leave(): void {
    this.#named = this.#latest = undefined;
    this.#note("");
    this.#ask({});
  }

  /** Of a preview, which has stored nothing. */
  again(): void {
    if (this.sitting) void this.#deal(this.sitting.script.student);
  }

  pause(): void {
    this.#dealing.abort();
  }

  get #sheet(): Sheet {
    return this.#paper?.sheet as Sheet;
  }

  #identify(): void {
    const { purpose, student } = this.#setting;
    if (purpose === "review") {
      this.#reviewed = this.#received.at(-1) ?? this.#reviewed;
      this.#received = this.#reviewed ? [this.#reviewed] : [];
    }
    const given = this.#received.length > 0 ? readSubmission(this.#received.at(-1), this.#sheet) : undefined;
    const fault = given && isDiagnostic(given) ? given : undefined;
    if (fault && purpose === "review") return void this.#fail(fault);
    const { here, before } = purpose === "work" ? lastStudent(fingerprint(this.#sheet)) : {};
    const submitter = given && !isDiagnostic(given) ? given.student : undefined;
    this.#named = submitter ?? (here || this.#named);
    const name = purpose === "review" ? (submitter ?? student) : (student ?? this.#named);
    if (name) void this.#deal(name);
    else if (purpose === "review") this.#fail({ code: "name-missing", values: {}, field: "student" });
    else this.#ask({ last: before });
  }

  #ask(names: { current?: string; last?: string | null }): void {
    this.#enter({ step: "naming", title: this.#sheet.title, ...names });
  }

  #note(student: string): void {
    if (this.#setting.purpose === "work") noteStudent(fingerprint(this.#sheet), student);
  }

  async #deal(student: string): Promise<void> {
    const [{ core, connection, purpose }, paper] = [this.#setting, this.#paper];
    if (!paper) return;
    this.#enter({ step: "dealing" });
    const signal = this.#dealing.begin();
    const questions = await inWorker(connection, paper.dealer.deal(student), signal);
    if (!questions || signal.aborted) return;
    if (isDiagnostic(questions)) return void this.#fail(questions);
    const sitting = new Sitting(core, paper.sheet, student, questions, purpose);
    this.#takeIn(sitting);
    if (signal.aborted) return;
    this.#latest = sitting;
    this.#enter({ step: "sitting", sitting });
    this.#listeners.began(sitting);
  }

  #takeIn(sitting: Sitting): void {
    for (const submission of this.#received.splice(0)) {
      const fault = sitting.merge(submission);
      if (fault) this.#listeners.failed(fault);
    }
  }

  #fail(fault: Diagnostic): void {
    this.#enter({ step: "faulty", fault });
    this.#listeners.failed(fault);
  }

  #enter(state: State): void {
    this.#dealing.abort();
    this.state = state;
    this.#listeners.changed();
  }
}
