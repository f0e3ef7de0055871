import { type Diagnostic, errorText } from "../engine/diagnostics/diagnostic.js";
import { languageOf } from "./words/errors.js";
import { errorWording, say } from "./words/locale.js";

export const EXIT = { answered: 0, notAsHoped: 1, badInput: 2 };

/** A fault in the user's input or arguments: it is printed without a stack. */
export class BadInput extends Error {
  constructor(cause: string | Diagnostic) {
    super(typeof cause === "string" ? cause : errorText(cause, languageOf(errorWording)));
  }
}

/** Why reading or writing a file failed. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return say.causes[code] ?? message;
}
