// One visit to the LMS. It writes over nothing that it has not been able to read.
import type { Script } from "../../state/worksheet/script.js";
import { rounded } from "../../state/worksheet/sheet.js";
import type { Lms } from "./lms.js";
import { readWork, resumed, totalOf, writeWork } from "./suspend.js";

export type Trouble = "unread" | "unsaved";

/** An LMS may have gone on from `completed` to one of the others. */
const DONE = ["completed", "passed", "failed"];

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class Session {
  readonly student: string;
  readonly mode: "normal" | "browse" | "review";
  readonly #lms: Lms;
  readonly #began = performance.now();
  #hasResumed = false;

  private constructor(lms: Lms, student: string) {
    const mode = lms.get("core.lesson_mode");
    this.student = student;
    this.mode = mode === "browse" || mode === "review" ? mode : "normal";
    this.#lms = lms;
  }

  static open(lms: Lms): Session | undefined {
    // After a refusal, an LMS whose session has finished may say yes to every other call and keep nothing.
    const student = lms.initialize() && lms.get("core.student_id")?.trim();
    return student ? new Session(lms, student) : undefined;
  }

  /** Takes in the LMS's work once, and gives it the script's. With no script yet, it only marks the work as begun. */
  sync(script?: Script): Trouble | undefined {
    const lms = this.#lms;
    if (script && this.mode !== "browse") this.#resume(script);
    const unread = script && this.mode !== "browse" && !this.#hasResumed;
    if (this.mode !== "normal") return unread ? "unread" : undefined;
    const results = [
      lms.set("core.exit", "suspend"),
      !script || !this.#hasResumed || lms.set("suspend_data", writeWork(script)),
      !script || this.#reportScore(script),
      this.#reportStatus(script?.finished ? "completed" : "incomplete"),
      lms.commit(),
    ];
    if (results.includes(false)) return "unsaved";
    return unread ? "unread" : undefined;
  }

  close(): void {
    if (this.mode === "normal") this.#lms.set("core.session_time", timespan(performance.now() - this.#began));
    this.#lms.finish();
  }

  #resume(script: Script): void {
    if (this.#hasResumed) return;
    const text = this.#lms.get("suspend_data");
    const work = text === undefined ? undefined : readWork(text);
    this.#hasResumed = work !== undefined;
    // Answers to a sheet that has since been replaced mean nothing on this one.
    if (work && work.sheet === script.submission().sheet) script.merge(resumed(script, work));
  }

  /** Opening the sheet is not yet a mark of 0. */
  #reportScore(script: Script): boolean {
    const lms = this.#lms;
    if (!script.begun) return true;
    const recorded = lms.get("core.score.raw");
    if (recorded === undefined) return false;
    const share = script.possible > 0 ? totalOf(script) / script.possible : Number(script.finished);
    const raw = Math.max(rounded(100 * share), Number(recorded) || 0);
    const values = Object.entries({ min: 0, max: 100, raw });
    const [, , wasSet] = values.map(([name, value]) => lms.set(`core.score.${name}`, String(value)));
    // SCORM 1.2 lets an LMS do without the other two.
    return wasSet === true;
  }

  /** Moodle takes work that was left `not attempted` to be complete. */
  #reportStatus(status: string): boolean {
    const recorded = this.#lms.get("core.lesson_status");
    return recorded !== undefined && (DONE.includes(recorded) || this.#lms.set("core.lesson_status", status));
  }
}
