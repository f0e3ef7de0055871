// Checks the types of a request's fields, because embind would coerce them silently. What the text in
// them means is for the C++ to judge.
import type { CoreRequest } from "./core.js";
import type { Note } from "./notes/note.js";

export const LONGEST_TEXT = 16_000_000;

export const DEFAULT_REQUEST = {
  puzzle: "",
  start: "",
  goal: "",
  mover: "",
  algorithm: "",
  heuristic: "",
  weight: 1,
  moves: "",
  maxSeconds: 10,
  maxMegabytes: 256,
} satisfies CheckedRequest;

export interface CheckedRequest extends CoreRequest {
  maxSeconds: number;
}

export type Field = keyof CheckedRequest;

export const FIELDS = Object.keys(DEFAULT_REQUEST) as Field[];

/** A field's name in flags, attributes and links: `max-seconds`. */
export function kebabCase(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A request from flags, attributes or a link, where every value is text. */
export function requestFromText(read: (name: string) => string | null | undefined): Partial<CheckedRequest> {
  const request: Record<string, string | number> = {};
  for (const field of FIELDS) {
    const text = read(kebabCase(field));
    if (text === null || text === undefined) continue;
    if (typeof DEFAULT_REQUEST[field] === "string") request[field] = text;
    else if (text !== "") request[field] = Number(text);
  }
  return request;
}

function faultIn(field: Field, value: unknown): Note | undefined {
  if (typeof DEFAULT_REQUEST[field] === "number") {
    if (typeof value === "number" && value > 0) return undefined;
    return { code: "number-too-low", values: { above: 0 }, field };
  }
  if (typeof value !== "string") return { code: "text-expected", values: {}, field };
  if (value.length > LONGEST_TEXT) return { code: "text-too-long", values: { most: LONGEST_TEXT }, field };
  return undefined;
}

const byPlainName = new Map(FIELDS.map((field) => [field.toLowerCase(), field]));

/** Unknown fields are let through, so requests can carry an `id`; near misses are not. */
export function checkRequest(
  request: unknown,
  required: Field[] = ["puzzle", "start"],
): CheckedRequest | Note {
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    return { code: "request-not-object", values: {} };
  }
  const given = request as Record<string, unknown>;
  const checked: Record<string, unknown> = { ...DEFAULT_REQUEST };
  for (const [key, value] of Object.entries(given)) {
    const field = byPlainName.get(key.toLowerCase().replace(/[-_]/g, ""));
    if (!field || value === undefined || value === null) continue;
    if (field !== key) return { code: "field-misspelt", values: { meant: field }, field: key };
    const fault = faultIn(field, value);
    if (fault) return fault;
    checked[field] = value;
  }
  const missing = required.find(
    (field) => (given[field] ?? null) === null || (field === "puzzle" && !given[field]),
  );
  return missing
    ? { code: "field-missing", values: {}, field: missing }
    : (checked as unknown as CheckedRequest);
}
