import { english } from "../engine/notes/english.js";
import { errorText, type Note } from "../engine/notes/note.js";

export const EXIT = { answered: 0, notAsHoped: 1, badInput: 2 };

/** A fault in the user's input or arguments: it is printed without a stack. */
export class BadInput extends Error {
  constructor(cause: string | Note) {
    super(typeof cause === "string" ? cause : errorText(cause, english));
  }
}
