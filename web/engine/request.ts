// Checks the types of a request's fields, because embind would coerce them silently. What the text in
// them means is for the C++ to judge.
import { asText } from "./arrays.js";
import type { CoreRequest, CoreSubmission } from "./core.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import type { Verb } from "./reports.js";

export const LONGEST_TEXT = 16_000_000;

export const DEFAULT_REQUEST = {
  puzzle: "",
  start: "",
  goal: "",
  mover: "",
  algorithm: "",
  heuristic: "",
  weight: 1,
  order: "",
  ties: "",
  moves: "",
  maxSeconds: 10,
  maxMegabytes: 256,
  /** Only its type counts: the default is the machine's cores, so a checked request goes without. */
  threads: 1,
} satisfies Partial<CheckedRequest>;

const DEFAULTS = { ...DEFAULT_REQUEST, size: "", steps: 0, seed: 0, count: 100, list: 10 };

/** Only these verbs read these fields, so other requests may use the names for data of their own. */
const READERS: Partial<Record<Field, Verb[]>> = {
  size: ["generate", "shuffle", "audit"],
  steps: ["generate"],
  seed: ["generate", "shuffle", "spoil"],
  count: ["trace"],
  list: ["routes"],
};

/** Likewise, only a textbook search reads `order` and `ties`. */
function reads(verb: Verb, field: Field, { algorithm, heuristic }: Record<string, unknown>): boolean {
  if (field !== "order" && field !== "ties") return READERS[field]?.includes(verb) ?? true;
  if (verb !== "solve" && verb !== "hint") return verb === "watch" || verb === "trace";
  return algorithm ? !/^\s*auto\s*$/i.test(String(algorithm)) : typeof heuristic === "function";
}

const WHOLE_NUMBERS: Partial<Record<Field, [least: number, most: number]>> = {
  steps: [0, 4e15],
  count: [1, 1e6],
  list: [0, 1e4],
  threads: [1, 64],
  seed: [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
};

const REQUIRED: Partial<Record<Verb, Field[]>> = {
  check: ["puzzle", "start", "moves"],
  generate: ["puzzle", "steps"],
  shuffle: ["puzzle"],
  audit: ["puzzle"],
};

export interface CheckedRequest extends CoreRequest {
  maxSeconds: number;
  threads?: number;
}

type Field = Exclude<keyof CheckedRequest, "estimator" | "ahead"> | "list";

export const FIELDS = Object.keys(DEFAULT_REQUEST) as Exclude<Field, "list">[];
export const ORDER_FIELDS = Object.keys(DEFAULTS) as Field[];

/** A field's name in flags, attributes and links: `max-seconds`. */
export function kebabCase(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A request from flags, attributes or a link, where every value is text. */
export function requestFromText(
  read: (name: string) => string | null | undefined,
  fields: Field[] = FIELDS,
): Partial<CheckedRequest> {
  const request: Record<string, string | number> = {};
  for (const field of fields) {
    const text = read(kebabCase(field));
    if (text === null || text === undefined) continue;
    if (typeof DEFAULTS[field] === "string") request[field] = text;
    else if (text !== "") request[field] = Number(text);
  }
  return request;
}

export function faultIn(field: Field, value: unknown): Diagnostic | undefined {
  const [least, most] = WHOLE_NUMBERS[field] ?? [];
  if (least !== undefined && most !== undefined) {
    const fits = Number.isInteger(value) && least <= (value as number) && (value as number) <= most;
    return fits ? undefined : { code: "whole-number-range", values: { least, most }, field };
  }
  if (typeof DEFAULTS[field] === "number") {
    if (typeof value === "number" && value > 0) return undefined;
    return { code: "number-too-low", values: { above: 0 }, field };
  }
  return faultInText(field, value);
}

function faultInText(field: string, value: unknown): Diagnostic | undefined {
  if (typeof value !== "string") return { code: "text-expected", values: {}, field };
  if (value.length > LONGEST_TEXT) return { code: "text-too-long", values: { most: LONGEST_TEXT }, field };
  return undefined;
}

const byPlainName = new Map(
  ORDER_FIELDS.flatMap(
    (field) =>
      [
        [field, field],
        [field.toLowerCase(), field],
      ] as const,
  ),
);

/** Unknown fields are let through, so requests can carry an `id`; near misses are not. */
export function checkRequest(request: unknown, verb: Verb): CheckedRequest | Diagnostic {
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    return { code: "request-not-object", values: {} };
  }
  const given = request as Record<string, unknown>;
  const checked: Record<string, unknown> = { ...DEFAULTS, threads: undefined, estimator: 0, ahead: 0 };
  for (const [key, value] of Object.entries(given)) {
    const field = byPlainName.get(key) ?? byPlainName.get(key.toLowerCase().replace(/[-_]/g, ""));
    if (!field || value === undefined || value === null) continue;
    if (!reads(verb, field, given)) continue;
    if (field !== key) return { code: "field-misspelt", values: { meant: field }, field: key };
    if (field === "heuristic" && typeof value === "function") continue;
    checked[field] = asText(field, value, LONGEST_TEXT);
    const fault = faultIn(field, checked[field]);
    if (fault) return fault;
  }
  // The engine has one field for how many of anything to list.
  if (verb === "routes") checked.count = checked.list;
  const missing = (REQUIRED[verb] ?? ["puzzle", "start"]).find(
    (field) => (given[field] ?? null) === null || (field === "puzzle" && !given[field]),
  );
  return missing
    ? { code: "field-missing", values: {}, field: missing }
    : (checked as unknown as CheckedRequest);
}

export interface CheckedSubmission extends CoreSubmission {
  maxSeconds: number;
}

export function checkSubmission(submission: unknown): CheckedSubmission | Diagnostic {
  const given = (submission ?? {}) as Partial<CheckedSubmission>;
  const checked = {
    format: given.format ?? "",
    input: given.input ?? "",
    output: given.output ?? "",
    maxSeconds: given.maxSeconds ?? DEFAULTS.maxSeconds,
  };
  for (const [field, value] of Object.entries(checked)) {
    const fault = field === "maxSeconds" ? faultIn(field, value) : faultInText(field, value);
    if (fault) return fault;
  }
  if (checked.format && typeof given.input === "string") return checked;
  return { code: "field-missing", values: {}, field: checked.format ? "input" : "format" };
}
