// `deal` and `mark`, as the package has them.
import type { AsyncOptions, Invalid, Request } from "../../engine/contract.js";
import type { Core } from "../../engine/core.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Errands, finishAsync, runErrands, slicesOf } from "../../engine/errands.js";
import { publicInvalid } from "../../engine/reports.js";
import { Dealer } from "./deal.js";
import { markAll, type QuestionMarks } from "./marks.js";
import { readSheet } from "./read-sheet.js";
import type { Ask } from "./sheet.js";

export interface Hand {
  status: "dealt";
  questions: { ask: Ask; points: number; text?: string; request: Request & { count?: number } }[];
}

export interface Marked {
  status: "marked";
  /** One for each student. `index` is the submission's place in the list, from 0. */
  rows: { index: number; student: string; scores: number[]; total: number }[];
  /** Those that are damaged, repeated or of another sheet. */
  refused: { index: number; error: Invalid["error"] }[];
  questions: QuestionMarks[];
  possible: number;
}

type MarkOptions = AsyncOptions<{ done: number; total: number }>;

/** A sheet or a submission is JSON text, or what that parses to. */
export interface Marker {
  /** One student's own questions, without the answers. */
  deal(sheet: unknown, student: string): Hand | Invalid;
  mark(sheet: unknown, submissions: unknown[]): Marked | Invalid;
  dealAsync(sheet: unknown, student: string, options?: Pick<AsyncOptions, "signal">): Promise<Hand | Invalid>;
  markAsync(sheet: unknown, submissions: unknown[], options?: MarkOptions): Promise<Marked | Invalid>;
}

function* dealing(core: Core, json: unknown, student: string): Errands<Hand | Invalid> {
  const sheet = readSheet(core, json);
  const hand = isDiagnostic(sheet) ? sheet : yield* new Dealer(core, sheet).deal(student);
  if (isDiagnostic(hand)) return publicInvalid(hand);
  const questions = hand.map(({ attempts, key, ...shown }) => shown);
  return { status: "dealt", questions: questions as Hand["questions"] };
}

function* marking(
  core: Core,
  json: unknown,
  submissions: unknown[],
  options?: MarkOptions,
): Errands<Marked | Invalid> {
  if (!Array.isArray(submissions))
    return publicInvalid({ code: "field-missing", values: {}, field: "submissions" });
  const sheet = readSheet(core, json);
  const handedIn = Array.from(submissions, (each, index) => ({ source: `#${index}`, json: each }));
  const report = (done: number, total: number) => options?.onProgress?.({ done, total });
  const marks = isDiagnostic(sheet) ? sheet : yield* markAll(core, sheet, handedIn, report);
  if (isDiagnostic(marks)) return publicInvalid(marks);
  const indexOf = (source: string) => Number(source.slice(1));
  return {
    status: "marked",
    ...marks,
    rows: marks.rows.map(({ source, submission, ...row }) => ({ index: indexOf(source), ...row })),
    refused: marks.refused.map(({ source, fault }) => ({
      index: indexOf(source),
      error: publicInvalid(fault).error,
    })),
  };
}

export function createMarker(core: Core): Marker {
  return {
    deal: (sheet, student) => runErrands(core, dealing(core, sheet, student)),
    mark: (sheet, submissions) => runErrands(core, marking(core, sheet, submissions)),
    dealAsync: (sheet, student, options) =>
      finishAsync(slicesOf(core, dealing(core, sheet, student)), options?.signal),
    markAsync: (sheet, submissions, options) =>
      finishAsync(slicesOf(core, marking(core, sheet, submissions, options)), options?.signal),
  };
}
