import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Core } from "../engine/core.js";
import { type Diagnostic, errorText, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Errands } from "../engine/errands.js";
import { publicInvalid } from "../engine/reports.js";
import type { ExportOptions } from "../exports/export-sheet.js";
import { number } from "../messages/numbers.js";
import type { Marks } from "../state/worksheet/marks.js";
import type { Sheet } from "../state/worksheet/sheet.js";
import type { HandedIn } from "../state/worksheet/submission.js";
import { csv, withoutByteOrderMark } from "../tables/csv.js";
import { type Arguments, formatFrom, numberFrom } from "./arguments.js";
import { BadInput, EXIT } from "./failure.js";
import { asJson } from "./results.js";
import { complain, inputIsTerminal, print, readAll, showProgress } from "./streams.js";
import { languageOf } from "./words/errors.js";
import { resultWording, say } from "./words/locale.js";
import { filesAt, isSameFile, refuseToOverwrite, save } from "./worksheet-files.js";

type Tools = typeof import("./worksheet-tools.js");

interface Given {
  core: Core;
  tools: Tools;
  sheet: Sheet;
  sheetPath: string;
  /** The words after the sheet. */
  paths: string[];
  flags: Arguments["flags"];
}

interface Refusal {
  source: string;
  error: { code: string; message: string };
}

/** Students choose their names and their files', and must not steer the teacher's terminal with them. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

const nameOf = (path: string) => (path === "-" ? say.standardInput : path);

/** A file's text; or, for a picture or an archive, none, which is then refused as what it is not. */
function textOf(path: string): string {
  const binary = new BadInput("");
  try {
    return readAll(path, () => {
      throw binary;
    });
  } catch (error) {
    if (error === binary) return "";
    throw error;
  }
}

function run<Value extends object>({ core, tools }: Given, errands: Errands<Value | Diagnostic>): Value {
  const value = tools.runErrands(core, errands);
  showProgress("");
  if (isDiagnostic(value)) throw new BadInput(value);
  return value;
}

function deal({ core, tools, sheet, flags }: Given): number {
  const [student, other] = flags.student ?? [];
  if (student === undefined || other !== undefined) throw new BadInput(say.oneStudent);
  const hand = tools.createMarker(core).deal(sheet, student);
  if (hand.status === "invalid") throw new BadInput(hand.error.message);
  print(asJson(hand.questions));
  return EXIT.answered;
}

/** A folder may hold the sheet, and the last marks. */
async function collect({ tools, sheetPath, paths, flags: { output } }: Given) {
  const [handedIn, unread]: [HandedIn[], Refusal[]] = [[], []];
  const named = paths.length > 0 ? paths : ["-"];
  for (const path of named.flatMap((each) => filesAt(each, tools.isClutter))) {
    if (isSameFile(path, sheetPath)) continue;
    const source = nameOf(path);
    let found: HandedIn[];
    try {
      const text = textOf(path);
      if (!named.includes(path) && tools.isTeachers(withoutByteOrderMark(text))) continue;
      found = await tools.submissionsIn(text, source);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const message = error.message.replace(say.cannotRead(source, ""), say.unreadable);
      unread.push({ source, error: { code: "file-unread", message } });
      continue;
    }
    const holdsNone = found.every((each) => "fault" in each && each.fault.code === "not-a-submission");
    if (output !== undefined && isSameFile(path, output) && holdsNone) continue;
    if (output !== undefined) refuseToOverwrite(output, [path]);
    for (const each of found) handedIn.push(each);
  }
  return { handedIn, unread };
}

function summaryOf({ tools }: Given, marks: Marks, leftOut: number): string {
  const worst = tools
    .worstQuestions(marks)
    .slice(0, tools.WORST_SHOWN)
    .map((question) => `q${question} (${tools.percentOf(marks.questions[question - 1]?.share ?? 0)}%)`);
  return say.marked(marks.rows.length, leftOut, worst);
}

async function mark(given: Given): Promise<number> {
  const { core, tools, sheet, sheetPath, paths, flags } = given;
  if (paths.length === 0 && (inputIsTerminal() || sheetPath === "-")) throw new BadInput(say.nameSubmissions);
  if (flags.output !== undefined) refuseToOverwrite(flags.output, [sheetPath]);
  const { handedIn, unread } = await collect(given);
  if (handedIn.length + unread.length === 0) throw new BadInput(say.noSubmissions(paths.join(", ")));
  const onProgress = (done: number, total: number) => showProgress(say.marking(number(done), number(total)));
  const marks = run(given, tools.markAll(core, sheet, handedIn, onProgress));
  const refused = [
    ...unread,
    ...marks.refused.map(({ source, fault }) => ({ source, error: publicInvalid(fault).error })),
  ];
  const rows = marks.rows.map(({ submission: _, ...row }) => row);
  const table = flags.json
    ? asJson({ status: "marked", ...marks, rows, refused, worst: tools.worstQuestions(marks) })
    : csv(tools.marksTable(marks));
  if (flags.output === undefined) print(withoutByteOrderMark(table));
  else save(flags.output, table);
  for (const { source, error } of refused) complain(printable(say.about(source, error.message)));
  complain(summaryOf(given, marks, refused.length));
  return refused.length > 0 ? EXIT.badInput : EXIT.answered;
}

function studentsFrom({ student = [], students: list }: Given["flags"]): string[] {
  if (list === undefined) return student;
  const names = textOf(list)
    .split(/[\r\n]+/)
    .filter((name) => name.trim());
  if (names.length === 0) throw new BadInput(say.noNames(list));
  return [...student, ...names];
}

function exportAs(given: Given): number {
  const { core, tools, sheet, sheetPath, flags } = given;
  const choices = Object.keys(tools.EXPORTS);
  if (flags.as === undefined || flags.output === undefined)
    throw new BadInput(say.exportUsage(choices.join("|")));
  const found = formatFrom(given, choices);
  refuseToOverwrite(flags.output, [sheetPath, flags.students ?? ""]);
  const options = {
    as: found as ExportOptions["as"],
    script: readFileSync(join(__dirname, "fewest-course.js"), "utf8"),
    lang: flags.lang,
    variants: numberFrom(flags.variants),
    students: found === "paper" ? studentsFrom(flags) : [],
    onProgress: (done: number, total: number) =>
      showProgress(say.exporting(Math.floor((100 * done) / total))),
  };
  const { bytes, leftOut } = run(given, tools.exportSheet(core, sheet, options));
  save(flags.output, bytes);
  const named = leftOut.map((question) => `${question} (${sheet.questions[question - 1]?.ask})`);
  if (named.length > 0) complain(say.notForMoodle(named));
  return EXIT.answered;
}

const ACTIONS = new Map<unknown, (given: Given) => number | Promise<number>>([
  ["deal", deal],
  ["mark", mark],
  ["export", exportAs],
]);

export function worksheetCommand(core: Core, [name, sheetPath, ...paths]: string[], { flags }: Arguments) {
  const action = ACTIONS.get(name);
  if (!action || sheetPath === undefined) throw new BadInput(say.worksheetUsage);
  // A bundle of its own, so that no other command waits for it to load.
  const tools: Tools = require(join(__dirname, "worksheet.cjs"));
  tools.wordResultsIn(languageOf(resultWording));
  const sheet = tools.readSheet(core, textOf(sheetPath) || {});
  if (isDiagnostic(sheet))
    throw new BadInput(say.about(nameOf(sheetPath), errorText(sheet, say.diagnostics)));
  return action({ core, tools, sheet, sheetPath, paths, flags });
}
