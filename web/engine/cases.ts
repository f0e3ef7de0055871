import type { Core } from "./core.js";
import { Judge } from "./judge.js";
import { isNote, type Note } from "./notes/note.js";
import { LONGEST_TEXT } from "./request.js";

export const FORMATS = ["poj3323", "lanqiao", "poj3322", "hdu3567", "uva10181", "p1379", "poj1077"] as const;
export type Format = (typeof FORMATS)[number];

export interface Cases {
  format: Format;
  /** Each a request in JSON, left unparsed because there may be a great many. */
  requests: string[];
  /** Why the reading stopped early. */
  error?: Note;
}

export function readCases(core: Core, format: Format, text: string): Cases {
  if (text.length > LONGEST_TEXT) {
    return { format, requests: [], error: { code: "text-too-long", values: { most: LONGEST_TEXT } } };
  }
  const judge = Judge.open(core, format, "requests");
  if (isNote(judge)) return { format, requests: [], error: judge };
  const { output, error = judge.finish() } = judge.feed(text);
  judge.close();
  return { format, requests: output.split("\n").slice(0, -1), error };
}

function reach({ error }: Cases): number {
  return error ? (error.line ?? 0) * 1e4 + Math.min(error.column ?? 0, 9999) : Number.MAX_SAFE_INTEGER;
}

/** Reads a contest's input in the format that gets furthest through it; `first` wins ties. */
export function detectCases(core: Core, text: string, first: Format): Cases {
  let best = readCases(core, first, text);
  for (const format of FORMATS) {
    if (!best.error) break;
    const cases = format === first ? best : readCases(core, format, text);
    if (reach(cases) > reach(best)) best = cases;
  }
  return best;
}
