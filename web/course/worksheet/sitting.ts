import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import { Script } from "../../state/worksheet/script.js";
import { fingerprint, type Sheet } from "../../state/worksheet/sheet.js";
import { studentKey } from "../../state/worksheet/student.js";
import { readSubmission } from "../../state/worksheet/submission.js";
import { Keeper } from "./keeper.js";

/** A `preview` and a `review` store nothing, and a review takes no answers. */
export type Purpose = "work" | "preview" | "review";

/** One student at one sheet: their script, kept in step with storage and so with other tabs. */
export class Sitting {
  readonly sheet: Sheet;
  readonly purpose: Purpose;
  readonly script: Script;
  readonly keeper: Keeper;

  constructor(core: Core, sheet: Sheet, student: string, questions: Dealt[], purpose: Purpose) {
    this.sheet = sheet;
    this.purpose = purpose;
    this.script = new Script(core, sheet, student, questions);
    this.keeper = new Keeper(fingerprint(sheet), studentKey(student), purpose === "work");
    this.refresh();
    // Writing at once finds out whether storage works, before there is anything to lose.
    this.#store();
    this.script.onChange(() => this.#store());
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    const stored = this.keeper.submissions;
    for (const json of stored) this.merge(json);
    if (stored.length === 0) this.#store();
  }

  /** Another tab has written to this key. */
  heed(key: string | null): void {
    if (this.keeper.holdsSubmission(key)) this.refresh();
  }

  /** Takes a submission, or its JSON. Says why, if it is not this student's on this sheet. */
  merge(json: unknown): Diagnostic | undefined {
    const read = readSubmission(json, this.sheet);
    if (isDiagnostic(read)) return read;
    return this.script.merge(read) ? undefined : { code: "other-student", values: { student: read.student } };
  }

  #store(): void {
    this.keeper.keepSubmission(JSON.stringify(this.script.submission()));
  }
}
