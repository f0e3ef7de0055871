// What the commands that test someone's program say.
import { count } from "../../../messages/numbers.js";
import type { TraitWords } from "../../../puzzles/definitions.js";

/** A count in plain digits, which a script can read, with its noun. */
export const plain = (many: number, noun: string) => `${many} ${noun}${many === 1 ? "" : "s"}`;

export const testing = {
  // Running someone's program
  timedOut: (seconds: number) => `it ran past the time limit of ${seconds} s`,
  crashed: (signal: string) => `it crashed (${signal})`,
  exited: (status: unknown) => `it exited with status ${status}`,
  printedTooMuch: "it printed far too much",
  noProgram: "there is no such program",
  notRunnable: "it is not allowed to run",
  cannotRun: (program: string, cause: string | undefined) => `cannot run ${program}: ${cause}`,

  // Audits
  notAnEstimate: (line: number, position: string, found: string) =>
    `line ${line} of its output, for ${position}, is ${found}; print one number from 0 up on each line, and anything else to standard error`,
  wrongLineCount: (given: number, printed: number) =>
    `it was given ${given} positions and printed ${plain(printed, "line")}; read to the end of the input, and print one number for each`,
  commandFailed: (cause: string) => `the command failed: ${cause}`,
  auditUsage: "name a puzzle, and then a command or a --heuristic, as in: fewest audit tiles -- python3 h.py",
  auditCutShort: (limit: string, unit: string) =>
    `out of ${limit} before every state was judged; raise --max-${unit}`,
  after: (position: string, path: string) => `${position} (after ${path})`,
  isGoal: "it is the goal",
  solvedBy: (moves: string, distance: number) => `${moves} solves it in ${distance}`,
  nearest: "Nearest",
  nearestLow: "Nearest that is too low",
  misestimate: (label: string, place: string, estimate: string, truth: string) =>
    `  ${label}: ${place} is estimated at ${estimate}, but ${truth}.`,
  notAdmissible: (states: string) => `Not admissible: it overestimates ${states} of the states.`,
  admissible: "Admissible: it never overestimates.",
  noOverestimate: "No overestimate was found. That is not a proof.",
  consistent: "Consistent: no move lowers it by more than 1.",
  noInconsistency: "No inconsistency was found. That is not a proof.",
  notConsistent: (moves: string) => `Not consistent: it falls by more than 1 on ${moves} of the moves.`,
  drop: (place: string, estimate: string, move: string, next: string, nextEstimate: string) =>
    `  Nearest: ${place} has ${estimate}, and ${move} leads to ${next}, which has ${nextEstimate}.`,
  triedWindow: (states: string, cells: unknown) =>
    `Tried on the ${states} states within ${cells} cells of the origin.`,
  triedSample: (states: string) => `Tried on a sample of ${states} states.`,
  deadEnds: (states: string) => `, of which ${states} cannot reach the goal`,
  triedAll: (states: string, deadEnds: string) => `Tried on all ${states} states${deadEnds}.`,
  rival(heuristic: string, mean: string, higher: number, lower: number) {
    const [above, below] = [`higher on ${count(higher, "state")}`, `lower on ${count(lower, "state")}`];
    const oneWay =
      higher + lower === 0 ? "equal everywhere" : `${higher ? above : below}, and equal elsewhere`;
    return `  ${heuristic} (mean ${mean}): yours is ${higher && lower ? `${above}, and ${below}` : oneWay}.`;
  },
  tooMany: "too many",
  spoilt: (boards: number) => `; yours found a longer route on ${boards}`,
  effortAt: (steps: number, boards: number, yours: string, ours: string, spoilt: string) =>
    `  From ${count(boards, "state")} at depth ${steps}: yours ${yours}, built-in ${ours}${spoilt}.`,
  exactOn: (states: number, mean: string, trueMean: string) =>
    `It is exact on ${count(states, "state")}. Its mean is ${mean}, and the mean distance is ${trueMean}.`,
  besideOurs: "Beside the built-in heuristics:",
  effortHeading: (heuristic: string | undefined) =>
    `A*'s mean expansions, with yours and with the ${heuristic} heuristic:`,

  // Cases
  fileDiffers: (path: string) =>
    `${path} is already there and differs, so nothing was written; name another folder`,
  cannotWriteIn: (folder: string, cause: string) => `cannot write in ${folder}: ${cause}`,
  noOutputFolder: "--output needs the name of a folder",
  readsOneCase: (format: string | undefined) =>
    `a program for ${format} reads one case; --output FOLDER writes a file for each`,
  wroteCases: (cases: number, folder: string) =>
    `Wrote 1.in${cases > 1 ? ` to ${cases}.in` : ""} in ${folder}, with each answer beside its case as .out.\n`,
  noCaseFits: (format: string) => `no case of ${format} was found with those traits`,
  fewCasesFit: (found: number, wanted: number) =>
    `only ${found} of ${wanted} cases were found with those traits`,
  noFormat: "name a format; see fewest --help",
  traits: {
    solvable: ["the puzzle is solvable", "the puzzle is unsolvable"],
    solved: ["the start equals the goal", "the start differs from the goal"],
    steps: "the length of the shortest route",
  } as Record<string, TraitWords>,
  traitAtLeast: (trait: string, least: number) => `${trait} is at least ${least}`,
  traitAtMost: (trait: string, most: number) => `${trait} is at most ${most}`,
  notATrait: (flag: string, found: string, traits: string) =>
    `${flag}: ${found} is not a trait of this format. It has:${traits}`,
  traitTakesNoValue: (flag: string, trait: string) =>
    `${flag}: ${trait} takes no value; write --only ${trait} or --without ${trait}`,
  traitNeedsRange: (flag: string, trait: string) =>
    `${flag}: give ${trait} a number or a rising range, as in ${trait}=5..20 or ${trait}=..20`,

  // Grading
  needsBlankLine: (found: string) => `${found} is right, but needs a blank line before it`,
  onlySpacing: " (only the spacing differs)",
  nothing: "nothing",
  difference: (expected: string, found: string, note: string) =>
    `expected ${expected}, but got ${found}${note}`,
  firstWrong: (difference: string) => `wrong: ${difference}`,
  firstRight: "right",
  firstCaseOnly: (cases: number, verdict: string) =>
    `The output answers only the first of ${cases} cases. That answer is ${verdict}.`,
  runOnceEach: (format: string) =>
    `A program for ${format} reads one case, so it has to be run once for each:`,
  stressDoesThat: (format: string) => `  fewest stress ${format} -- COMMAND       does that`,
  casesWritesFiles: (format: string) =>
    `  fewest cases ${format} --output FOLDER   writes a file for each case, with its answer`,
  wrongCase: (index: number, difference: string) => `Case ${index}: ${difference}`,
  longerCase: (index: number, steps: number, best: number) =>
    `Case ${index}: accepted, but longer than the shortest route: ${steps} moves against ${best}`,
  extraOutput: (extra: string) => `Output goes on after the last case: ${extra}`,
  rightCases: (right: number, cases: number) => `${right} of ${cases} right.`,
  gradeUsage: "grade needs a format and the input file; see fewest --help",

  // Stress tests
  goesOn: (extra: string) => `its output goes on with ${extra}`,
  inCase: (index: number) => `case ${index}: `,
  stressUsage: (format: string) =>
    `give the command to test after --, as in: fewest stress ${format} -- ./solution`,
  tryingSeveral: "Trying several cases in a file",
  trying: (index: number, cases: number) => `Trying case ${index} of ${cases}`,
  allPassed: (cases: number) => `All ${cases} cases passed.\n`,
  longerRoutes: (cases: number) => `In ${cases}, the route was accepted but longer than the shortest.\n`,
  someCases: (cases: number) => `${cases} of the cases`,
  numberedCases: (numbers: number[]) => `${numbers.length > 1 ? "cases" : "case"} ${numbers.join(", ")}`,
  moreLines: (lines: number, which: string, format: string) =>
    `… and ${lines} more lines: ${which} of “fewest cases ${format}” with the same flags. Add --output FOLDER for a file each.`,
  errorsEnded: (errors: string) => `Its standard error ended with:\n${errors}\n`,
  failed: (detail: string, input: string, errors: string) =>
    `Failed: ${detail}. The input was:\n${input}${errors}`,
  noTrait: (cases: number) =>
    `, with no trait that tells ${cases > 1 ? "them" : "it"} from those that passed`,
  shared: (cases: number, clauses: string[], alike: number, passed: number) =>
    `${cases > 1 ? ": in all," : ":"} ${clauses.join(" and ")} (true of ${alike || "none"} of the ${passed} that passed)`,
  smallest: " The smallest:",
  faults: {
    "wrong answer": "Wrong answer",
    "wrong spacing": "Wrong spacing",
    crash: "Crash",
    "time-out": "Time-out",
    "endless output": "Endless output",
  },
  failedOn: (fault: string, cases: number, shared: string) => `${fault} on ${plain(cases, "case")}${shared}.`,
  onlyTogether: (fault: string) => `${fault} only with several cases in a file: each of these passed alone.`,
  untried: (cases: number) => `, and ${cases} left untried to save more time-outs`,
  tally: (cases: number, passed: number, alone: boolean, failed: number, rest: string) =>
    `Of ${plain(cases, "case")}, ${passed} passed${alone ? " alone" : ""}, ${failed} failed${rest}.\n`,
};
