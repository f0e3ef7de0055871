// The files around a sheet: what they are called, and which of those in a class's folder no student handed in.
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { fieldsOf } from "./json.js";

/** Of a title or a name, in a file's name. */
const LONGEST_PART = 40;

/** Letters and digits only, as a title or a name may hold anything. */
export function fileNameOf(parts: string[], extension: string): string {
  const plain = parts.map((part) => part.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "");
  const [title, ...others] = plain.map((part) => [...part].slice(0, LONGEST_PART).join(""));
  return `${[title || "worksheet", ...others.filter(Boolean)].join("-")}.${extension}`;
}

/** What operating systems, archivers and office programs leave in a folder. It takes a name, or a path from that folder. */
export const isClutter = (path: string) =>
  /(^|\/)(\.[^/]|~\$|__MACOSX(\/|$)|(thumbs\.db|desktop\.ini)$)/i.test(path);

/** A sheet, its offline page or a table of its marks. */
export function isTeachers(text: string): boolean {
  const read = fieldsOf(text);
  if (!isDiagnostic(read)) return "questions" in read.fields;
  return /^<!doctype html.*<fewest-worksheet/is.test(text) || /^"?student"?,.*,"?possible"?\r?\n/.test(text);
}
