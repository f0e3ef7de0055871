import type { DiagnosticLanguage } from "../../../engine/diagnostics/diagnostic.js";
import { english as diagnostics } from "../../../engine/diagnostics/english.js";
import { english as messages } from "../../../messages/english.js";
import { count, number } from "../../../messages/numbers.js";
import { PUZZLE_HELP } from "../../../puzzles/definitions.js";
import { ENGLISH_COMPARISON } from "../../../tables/comparison-words.js";
import { commonOptions, help, searchOptions } from "./help.js";
import { plain, testing } from "./testing.js";

const theFirst = (listed: number) => (listed === 1 ? "This is the first" : `These are the first ${listed}`);

export const english = {
  ...testing,
  help,
  searchOptions,
  commonOptions,
  diagnostics: diagnostics as DiagnosticLanguage,
  puzzles: PUZZLE_HELP,
  allPuzzles: "all",

  // Arguments
  noFlag: (flag: string) => `there is no flag ${flag}; see fewest --help`,
  flagNeedsValue: (flag: string) => `${flag} needs a value; see fewest --help`,
  flagTakesNoValue: (flag: string) => `${flag} takes no value; see fewest --help`,
  noPuzzle: (names: string[]) => `name a puzzle after the command: ${names.join(", ")}; see fewest --help`,
  startTwice: "the start is given twice",
  noStart: "give the start after the puzzle's name, with --file, or on standard input",
  noCommand: (command: string) => `there is no command “${command}”; see fewest --help`,
  generateUsage: "generate takes a puzzle, then flags such as --steps 20",
  ignored: (command: string, argument: string) => `${command} ignores ${argument}`,
  ignoredWithout: (command: string, flag: string, algorithms: string[]) =>
    `${command} ignores --${flag} without --algorithm ${algorithms.join(" or ")}`,

  // Files
  causes: {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
    ENOTDIR: "a file is in the way",
    EEXIST: "a file is in the way",
    EACCES: "permission is denied",
    ENOSPC: "the disk is full",
    EDQUOT: "the disk quota is used up",
  } as Record<string, string>,
  about: (file: string, message: string) => `${file}: ${message}`,
  standardInput: "standard input",
  cannotRead: (name: string, cause: string) => `cannot read ${name}: ${cause}`,
  cannotPrint: (cause: string) => `cannot write the output: ${cause}`,
  noOutputFile: "--output needs the name of a file",
  wouldOverwrite: (path: string) =>
    `--output would write over ${path}, so nothing was written; name another file`,
  noFolder: "there is no such folder",
  cannotWrite: (path: string, cause: string) => `cannot write ${path}: ${cause}`,

  // Answers
  verdict: messages.check.verdict,
  unsolvable: "No solution.",
  outOf: (limit: string) => `Out of ${limit}.`,
  effort: (expanded: number, generated: number, stored: number, milliseconds: string) =>
    `Expanded ${expanded}, generated ${generated}, stored ${stored}, in ${milliseconds} ms.`,
  noSearch: (milliseconds: string) => `No search was needed; it took ${milliseconds} ms.`,
  outOfWithBound: (limit: string, steps: number) => `Out of ${limit}: at least ${steps} moves are needed.`,
  row: (row: number) => `Row ${row}: `,
  column: (column: number) => `Column ${column}: `,
  rowByRow: (steps: number) => `${plain(steps, "move")}, row by row; there may be a shorter way.`,
  fewest: (steps: number) => `${plain(steps, "move")}, the fewest possible.`,
  unproven: (steps: number, least: number) => `${plain(steps, "move")}; at least ${least} are needed.`,
  goal: (goal: string) => `Goal: ${goal}.`,
  otherGoal: (goal: string) => ` You may have meant ${goal}: add --goal ${goal}.`,
  noSolution: "no solution",
  shortOf: (limit: string) => `out of ${limit}`,
  atMost: (steps: number) => `at most ${steps}`,
  inPuzzle: (index: number, message: string) => `puzzle ${index}: ${message}`,
  batchHeadings: ["Start", "Fewest", "Moves"] as [string, string, string],
  generatedOnly: (limit: string, made: number, count: number) =>
    `out of ${limit} after ${made} of ${count} puzzles`,
  repeats: (found: number) => `the generator found only ${found} of these, so the rest are repeats`,
  routes: (routes: string, steps: number) =>
    `${routes} shortest ${routes === "1" ? "route" : "routes"}, of ${count(steps, "move")}.`,
  firstRoutes: (listed: number) => `${theFirst(listed)}; --list shows more.`,
  start: "start",
  startOfRound: (threshold: string) => `start, threshold ${threshold}`,
  fromGoal: "goal",
  reachedBy: (move: unknown, parent: number) => `${move} from #${parent}`,
  firstExpansions: (listed: number) => `${theFirst(listed)}; --count lists more.`,
  frontierEmpty: "The frontier is empty, so there is no solution.",
  found: (steps: number, moves: string | undefined) =>
    `It found a route of ${plain(steps, "move")}${moves ? `: ${moves}` : ""}.`,
  traceHeadings: ["Position", "Reached by"],
  comparing: (depth: number, percent: number) => `Depth ${depth}, ${percent}%`,
  comparison: ENGLISH_COMPARISON,

  // Worksheets
  unreadable: "It cannot be read: ",
  oneStudent: "name one student, with --student NAME",
  marked: (students: number, leftOut: number, worst: string[]) =>
    [
      `marked ${count(students, "student")}`,
      leftOut > 0 && `left out ${number(leftOut)}`,
      worst.length > 0 && `the lowest mean scores: ${worst.join(", ")}`,
    ]
      .filter(Boolean)
      .join("; "),
  nameSubmissions: "name the submissions after the sheet: files, folders, or text files of codes",
  noSubmissions: (paths: string) => `there are no submissions in ${paths}`,
  marking: (done: string, total: string) => `Marked ${done} of ${total}`,
  noNames: (path: string) => `${path} has no names; give one on each line`,
  exportUsage: (choices: string) => `export needs --as ${choices} and --output FILE`,
  exporting: (percent: number) => `Exporting, ${percent}%`,
  notForMoodle: (questions: string[]) =>
    `left out question${questions.length > 1 ? "s" : ""} ${questions.join(", ")}: Moodle marks only a number, or yes and no`,
  worksheetUsage: "use fewest worksheet deal, mark or export, and then the sheet's file; see fewest --help",
};

export type Words = typeof english;
