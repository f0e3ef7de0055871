// How the command words the engine's errors, on its own thread and on its helpers.
import { join } from "node:path";
import type { DiagnosticLanguage } from "../../engine/diagnostics/diagnostic.js";
import { english } from "../../engine/diagnostics/english.js";

/** It is plain data, so that a helper can be given it. */
export interface Wording {
  inChinese: boolean;
  /** The flag or the file that each field comes from. Any other field is named in words. */
  sources: Record<string, string>;
}

export const loadChinese = () =>
  (require(join(__dirname, "chinese.cjs")) as typeof import("./chinese/index.js")).chinese;

export function languageOf({ inChinese, sources }: Wording): DiagnosticLanguage {
  const language = inChinese ? loadChinese().diagnostics : english;
  const names = new Map<unknown, string>(Object.entries(sources));
  return {
    ...language,
    // A question's fields come from its sheet.
    placed: (place, sentence) =>
      language.placed(place, sentence, place.question ? undefined : names.get(place.field)),
  };
}
