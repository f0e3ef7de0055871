import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import { LIMITS } from "./sheet.js";

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A sheet's or a submission's fields, from its text or as they are. Anything but an object has none. */
export function fieldsOf(json: unknown): { fields: Fields } | Diagnostic {
  let value = json;
  if (typeof json === "string") {
    if (json.length > LIMITS.file) return { code: "text-too-long", values: { most: LIMITS.file } };
    try {
      value = JSON.parse(json.trim());
    } catch (error) {
      return { code: "not-json", values: {}, ...placeOf(json, String(error)) };
    }
  }
  const fields = isObject(value) ? value : {};
  if (Number(fields.fewest) > 1) return { code: "later-format", values: {} };
  return { fields: fields.fewest === "1" ? { ...fields, fewest: 1 } : fields };
}

/** Where the platform's message gives one. */
function placeOf(json: string, message: string): Pick<Diagnostic, "line" | "column"> {
  const position = /position (\d+)/.exec(message)?.[1];
  if (!position) return {};
  const lines = json.slice(0, json.search(/\S/) + Number(position)).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
