import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import { LIMITS } from "./sheet.js";

/** The same for a name however it is typed: in any case, width or spacing. Puzzles are dealt by it. */
export function studentKey(name: string): string {
  return name.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC").replace(/\s+/g, " ").trim();
}

export function faultInName(name: unknown): Diagnostic | undefined {
  const field = "student";
  if (typeof name !== "string") return { code: "text-expected", values: {}, field };
  if (name.length > LIMITS.name) return { code: "text-too-long", values: { most: LIMITS.name }, field };
  return studentKey(name) ? undefined : { code: "name-missing", values: {}, field };
}
