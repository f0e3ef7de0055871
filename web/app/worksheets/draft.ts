// A sheet as it is typed: perhaps half finished, and with faults. Each edit gives a new one.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Fields, fieldsOf, isObject } from "../../state/worksheet/json.js";
import { readSheet } from "../../state/worksheet/read-sheet.js";
import { DEFAULTS, LIMITS } from "../../state/worksheet/sheet.js";

export const USUAL_CLASS = 30;

export interface DraftQuestion {
  /** As a file would have them. A box that should hold a number, and does not, is kept as its text. */
  fields: Fields;
  /** By puzzle: what was typed for another puzzle or kind of question, for when the teacher goes back to that. */
  spare?: Record<string, Fields>;
}

export interface Draft {
  /** The sheet's own fields, but for its questions. */
  fields: Fields;
  questions: DraftQuestion[];
  /** Only for the warnings. */
  classSize?: unknown;
}

const hasFields = (value: unknown): value is Fields => isObject(value) && isObject(value.fields);

export const isDraft = (value: unknown): value is Draft =>
  hasFields(value) && Array.isArray(value.questions) && value.questions.every(hasFields);

/** So that the same questions give another class other puzzles. */
export function withNewSeed(draft: Draft): Draft {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { ...draft, fields: { ...draft.fields, seed } };
}

export const emptyDraft = (): Draft =>
  withNewSeed({ fields: { fewest: 1, title: "", attempts: DEFAULTS.attempts }, questions: [] });

export const titleOf = ({ fields }: Draft) => String(fields.title ?? "").trim();

export const isBlank = (draft: Draft) => !titleOf(draft) && draft.questions.length === 0;

/** What a file holds. */
export const jsonOf = ({ fields, questions }: Draft) => ({
  ...fields,
  questions: questions.map((question) => question.fields),
});

/** From a file or a link. A fault that has a box to be mended in does not stop it from opening. */
export function readDraft(core: Core, json: unknown): Draft | Diagnostic {
  const read = fieldsOf(json);
  if (isDiagnostic(read)) return read;
  const { questions, ...fields } = read.fields;
  if (fields.fewest !== 1 || !Array.isArray(questions) || !questions.every(isObject))
    return { code: "not-a-sheet", values: {} };
  if (questions.length > LIMITS.questions)
    return { code: "list-length", values: { least: 1, most: LIMITS.questions }, field: "questions" };
  const draft = { fields, questions: questions.map((question) => ({ fields: question })) };
  return faultInHeading(core, { ...draft, fields: { ...fields, title: "", attempts: "" } }) ?? draft;
}

/** In the sheet's own fields. They are checked first, so any question will do. */
export function faultInHeading(core: Core, { fields }: Draft): Diagnostic | undefined {
  const read = readSheet(core, { ...fields, questions: [{}] });
  return isDiagnostic(read) && !read.question ? read : undefined;
}

export function classSizeOf({ classSize = USUAL_CLASS }: Draft): number | undefined {
  return Number.isSafeInteger(classSize) && Number(classSize) >= 1 ? Number(classSize) : undefined;
}
