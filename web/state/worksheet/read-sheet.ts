// Finds all that is wrong with a sheet short of dealing it.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Kind, kindOf, understood } from "../../engine/kinds.js";
import { readScene } from "../../engine/replay.js";
import { checkRequest, FIELDS, faultIn } from "../../engine/request.js";
import { type Fields, fieldsOf, isObject } from "./json.js";
import { ASKS, asksFor, DEFAULTS, LIMITS, type Question, SEARCHES, type Sheet } from "./sheet.js";

type Fault = Diagnostic | undefined;
type Check = (value: unknown) => Fault;

const text =
  (most: number): Check =>
  (value): Fault => {
    if (typeof value !== "string") return { code: "text-expected", values: {} };
    return value.length > most ? { code: "text-too-long", values: { most } } : undefined;
  };

const wholeNumber =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most
      ? undefined
      : { code: "whole-number-range", values: { least: 1, most } };

const positive =
  (most: number): Check =>
  (value): Fault => {
    if (typeof value !== "number" || !(value > 0)) return { code: "number-too-low", values: { above: 0 } };
    return value > most ? { code: "number-too-high", values: { most } } : undefined;
  };

const choice =
  (choices: readonly string[]): Check =>
  (value) =>
    choices.includes(value as string)
      ? undefined
      : {
          code: "choice-unknown",
          values: { found: String(value).slice(0, 40), choices: choices.join(", ") },
        };

const range: Check = (value) => {
  const ends = Array.isArray(value) ? value : [value, value];
  const fits =
    ends.length === 2 && !ends.some((end) => faultIn("steps", end)) && 1 <= ends[0] && ends[0] <= ends[1];
  return fits ? undefined : { code: "range-expected", values: { least: 1 } };
};

/** For a field that is checked elsewhere. */
const any: Check = () => undefined;

const SHEET: Record<string, Check> = {
  fewest: any,
  title: text(LIMITS.title),
  seed: (value) => faultIn("seed", value),
  attempts: wholeNumber(LIMITS.attempts),
  questions: (list) =>
    Array.isArray(list) && list.length >= 1 && list.length <= LIMITS.questions
      ? undefined
      : { code: "list-length", values: { least: 1, most: LIMITS.questions } },
};

const QUESTION: Record<string, Check> = {
  ask: choice(ASKS),
  id: text(LIMITS.title),
  ...Object.fromEntries(FIELDS.filter((field) => field !== "moves").map((field) => [field, any])),
  size: text(LIMITS.title),
  steps: range,
  count: wholeNumber(LIMITS.count),
  text: text(LIMITS.text),
  points: (value) => (value === 0 ? undefined : positive(LIMITS.points)(value)),
  attempts: wholeNumber(LIMITS.attempts),
  maxSeconds: positive(LIMITS.maxSeconds),
  maxMegabytes: positive(LIMITS.maxMegabytes),
};

/** Null and empty text are fields left out. */
const given = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? "") !== ""));

/** An unknown field is refused: a misspelt `attempts` or `points` would silently change the marks. */
function faultInFields(fields: Fields, checks: Record<string, Check>): Diagnostic | undefined {
  for (const [field, value] of Object.entries(fields)) {
    const fault = Object.hasOwn(checks, field)
      ? checks[field]?.(value)
      : ({ code: "field-unknown", values: { choices: Object.keys(checks).join(", ") } } as const);
    if (fault) return { ...fault, field: field.slice(0, 40) };
  }
  return undefined;
}

function faultInPuzzle(core: Core, question: Question): Diagnostic | undefined {
  const { ask, start, steps, algorithm = DEFAULTS.algorithm } = question;
  const generated = start === undefined;
  const suited = asksFor(kindOf(core, question.puzzle) as Kind, generated);
  if (!suited.includes(ask))
    return { code: "ask-unsuited", values: { ask, choices: suited.join(", ") }, field: "ask" };
  if (generated ? steps === undefined && ask !== "solvable" : steps !== undefined)
    return { code: "start-or-steps", values: {}, field: "steps" };
  if (ask === "expansions") {
    const fault = choice(SEARCHES)(algorithm);
    if (fault) return { ...fault, field: "algorithm" };
    // The start is expanded for the student, and then there has to be a node left to pick.
    const least = algorithm === "dfs" || algorithm === "greedy" ? 3 : 2;
    if (([steps].flat()[0] ?? least) < least)
      return { code: "range-expected", values: { least }, field: "steps" };
  }
  const scene = generated ? {} : readScene(core, question);
  return isDiagnostic(scene) ? scene : undefined;
}

/** In the engine's spelling, and without a kind's own defaults, so that neither can change the fingerprint. */
export function readQuestion(core: Core, json: unknown): Question | Diagnostic {
  const fields = given(isObject(json) ? json : {});
  if (typeof fields.ask === "string") fields.ask = fields.ask.trim().toLowerCase();
  const fault = faultInFields(fields, QUESTION);
  if (fault) return fault;
  if (!fields.ask) return { code: "field-missing", values: {}, field: "ask" };
  const checked = checkRequest({ start: "", ...fields }, "watch");
  const read = isDiagnostic(checked) ? checked : understood(core, checked);
  if (isDiagnostic(read)) return read;
  const spelled = FIELDS.filter((field) => field in fields).map((field) => [field, read[field]]);
  const question: Question = { ...fields, ...Object.fromEntries(spelled) };
  const { heuristics, movers } = kindOf(core, question.puzzle) as Kind;
  if (question.heuristic === heuristics[0]) delete question.heuristic;
  if (question.mover === movers[0]) delete question.mover;
  return faultInPuzzle(core, question) ?? question;
}

/** Takes JSON text, or what that parses to. */
export function readSheet(core: Core, json: unknown): Sheet | Diagnostic {
  const read = fieldsOf(json);
  if (isDiagnostic(read)) return read;
  const fields = given(read.fields);
  if (fields.fewest !== 1 || !fields.questions) return { code: "not-a-sheet", values: {} };
  const fault = faultInFields(fields, SHEET);
  if (fault) return fault;
  const questions: Question[] = [];
  for (const each of fields.questions as unknown[]) {
    const question = readQuestion(core, each);
    if (isDiagnostic(question)) return { ...question, question: questions.length + 1 };
    questions.push(question);
  }
  const sheet: Sheet = { fewest: 1, title: "", seed: 0, attempts: DEFAULTS.attempts, ...fields, questions };
  const fits = JSON.stringify(sheet).length <= LIMITS.file;
  return fits ? sheet : { code: "text-too-long", values: { most: LIMITS.file } };
}
