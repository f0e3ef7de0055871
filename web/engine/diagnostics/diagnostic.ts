import type { english } from "./english.js";

export interface Place {
  /** Of a worksheet, from 1. */
  question?: number;
  field?: string;
  line?: number;
  column?: number;
}

/** An error or a reason, in no language yet: see wasm/text/diagnostic.hpp. */
export interface Diagnostic extends Place {
  code: keyof typeof english.sentences;
  values: Record<string, string | number>;
}

export interface DiagnosticLanguage {
  /** `{name}` stands for one of the diagnostic's values. */
  sentences: Record<Diagnostic["code"], string>;
  /** Parts the items of `{choices}`. */
  comma: string;
  /** `name` is what the reader called the field, such as a flag or a file. */
  placed(place: Place, sentence: string, name?: string): string;
}

/** A field that has no name here is quoted, as it is the writer's own word. */
export const nameIn = (names: Record<string, string>, field: string, article = "") =>
  Object.hasOwn(names, field) ? article + names[field] : `“${field}”`;

export function isDiagnostic(value: object): value is Diagnostic {
  // A request may have a `code` too: that of a heuristic.
  return "code" in value && "values" in value;
}

/** The engine's way of saying "an error or none" is a diagnostic's JSON or an empty string. */
export function parseDiagnostic(json: string): Diagnostic | undefined {
  return json ? JSON.parse(json) : undefined;
}

export function diagnosticText(diagnostic: Diagnostic, language: DiagnosticLanguage): string {
  return language.sentences[diagnostic.code].replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(diagnostic.values[name]);
    return name === "choices" ? value.replaceAll(", ", language.comma) : value;
  });
}

/** The sentence, led by the place that it is about. */
export function errorText(diagnostic: Diagnostic, language: DiagnosticLanguage): string {
  return language.placed(diagnostic, diagnosticText(diagnostic, language));
}

/** The same, for showing beside the field that it is about. */
export function errorTextInField(diagnostic: Diagnostic, language: DiagnosticLanguage): string {
  return errorText({ ...diagnostic, question: undefined, field: undefined }, language);
}
