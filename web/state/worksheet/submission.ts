// What a student hands in, as a file or as a code. It holds no score. Every later release has to read it.
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { deflate, inflate } from "../../engine/packing.js";
import { faultyField, isCount, isText, listOf, optional } from "../shapes.js";
import { fieldsOf } from "./json.js";
import { fingerprint, LIMITS, type Sheet } from "./sheet.js";
import { faultInName } from "./student.js";

export interface Submission {
  fewest: 1;
  /** The sheet's fingerprint. Without it, only the number of questions can tell another sheet's. */
  sheet?: string;
  /** For a person who opens the file. */
  title?: string;
  student: string;
  /** A list for each question. */
  attempts: string[][];
  /** The questions that were given up, from 1. */
  gaveUp?: number[];
}

/** One submission, yet to be read, or the reason that there is none. */
export type HandedIn = { source: string } & ({ json: unknown } | { fault: Diagnostic });

/** A count may be a number, in a file that a program wrote. */
const isAnswer = (value: unknown) => isText(value) || Number.isFinite(value);

const FIELDS = {
  sheet: optional(isText),
  attempts: listOf(listOf(isAnswer)),
  gaveUp: optional(listOf(isCount)),
};

/** Takes JSON text, or what that parses to. `print` spares working out the sheet's fingerprint again. */
export function readSubmission(
  json: unknown,
  sheet: Sheet,
  print = fingerprint(sheet),
): Submission | Diagnostic {
  const read = fieldsOf(json);
  if (isDiagnostic(read)) return read;
  const { fields } = read;
  if (fields.fewest !== 1 || "questions" in fields) return { code: "not-a-submission", values: {} };
  const student = Number.isSafeInteger(fields.student) ? String(fields.student) : fields.student;
  const field = faultyField(fields, FIELDS);
  const fault = field
    ? ({ code: "submission-damaged", values: {}, field } as const)
    : faultInName(student ?? "");
  if (fault) return fault;
  const { attempts, gaveUp, sheet: answered = print } = fields as unknown as Submission;
  if (answered !== print || attempts.length !== sheet.questions.length)
    return { code: "other-sheet", values: {} };
  return {
    fewest: 1,
    sheet: print,
    student: (student as string).trim(),
    attempts: attempts.map((answers) =>
      answers.slice(0, Math.max(LIMITS.attempts, LIMITS.count)).map(String),
    ),
    ...(gaveUp && { gaveUp }),
  };
}

/** Whether the first holds all the work of the second. */
export const goesOnFrom = (later: Submission, earlier: Submission) =>
  earlier.attempts.every((answers, index) =>
    answers.every((answer, at) => answer === later.attempts[index]?.[at]),
  );

/** One word, which shows whether it has been cut short. Deflate's checksum shows any other change. */
export async function writeCode({ title: _, ...submission }: Submission): Promise<string> {
  return `FEWEST1.${await deflate(JSON.stringify(submission))}.END`;
}

/** Mail and forms may wrap a code, and quote its lines with `>`. */
const CODES = /FEWEST(\d+)\.((?:(?!FEWEST\d+\.)[\w\s>-])*)(\.\s*E\s*N\s*D)?/g;

async function unpack([, version, packed = "", end]: RegExpMatchArray): Promise<
  { json: string } | { fault: Diagnostic }
> {
  if (version !== "1") return { fault: { code: "later-format", values: {} } };
  const json = end && (await inflate(packed.replace(/[\s>]/g, ""), LIMITS.file).catch(() => ""));
  return json ? { json } : { fault: { code: "code-damaged", values: {} } };
}

/** A submission's JSON; or else every code in the text, such as a form's CSV, each named by its line. */
export async function submissionsIn(text: string, source: string): Promise<HandedIn[]> {
  const read = /^\s*\{/.test(text) ? fieldsOf(text) : undefined;
  const isJson = read && !isDiagnostic(read) && "attempts" in read.fields;
  const codes = isJson ? [] : [...text.matchAll(CODES)];
  if (codes.length === 0)
    return [read ? { source, json: text } : { source, fault: { code: "not-a-submission", values: {} } }];
  const found: HandedIn[] = [];
  let [line, counted] = [1, 0];
  for (const code of codes) {
    line += text.slice(counted, code.index).match(/\r\n?|\n/g)?.length ?? 0;
    counted = code.index;
    found.push({ source: codes.length > 1 ? `${source}:${line}` : source, ...(await unpack(code)) });
  }
  return found;
}
