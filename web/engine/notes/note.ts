import type { english } from "./english.js";

/** An error or a reason, in no language yet: see wasm/text/note.hpp. */
export interface Note {
  code: keyof typeof english.sentences;
  values: Record<string, string | number>;
  field?: string;
  line?: number;
  column?: number;
}

export interface NoteLanguage {
  /** `{name}` stands for one of the note's values. */
  sentences: Record<Note["code"], string>;
  placed(place: Pick<Note, "field" | "line" | "column">, sentence: string): string;
}

export function isNote(value: object): value is Note {
  return "code" in value;
}

/** The engine's way of saying "an error or none" is a note's JSON or an empty string. */
export function parseNote(json: string): Note | undefined {
  return json ? JSON.parse(json) : undefined;
}

export function noteText(note: Note, language: NoteLanguage): string {
  return language.sentences[note.code].replace(/\{(\w+)\}/g, (_, name) => String(note.values[name]));
}

/** The sentence, led by the place that it is about. */
export function errorText(note: Note, language: NoteLanguage): string {
  return language.placed(note, noteText(note, language));
}

/** The same, for showing beside the field that it is about. */
export function errorTextInField(note: Note, language: NoteLanguage): string {
  return errorText({ ...note, field: undefined }, language);
}
