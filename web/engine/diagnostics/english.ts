import { withPuzzleSentences } from "../../puzzles/definitions.js";
import { nameIn, type Place } from "./diagnostic.js";

/** The sentences that belong to no one puzzle. */
export const sharedSentences = {
  // Requests
  "request-not-object": 'A request must be an object, such as {"puzzle": "plane", "start": "U 3 0"}.',
  "field-missing": "This is required.",
  "field-misspelt": "There is no such field. Did you mean “{meant}”?",
  "text-expected": "This must be text.",
  "text-too-long": "The text is longer than the limit of {most} characters.",
  "number-too-low": "This must be a number above {above}.",
  "number-too-high": "This must be at most {most}.",
  "whole-number-range": "This must be a whole number from {least} to {most}.",
  "choice-unknown": "“{found}” is not one of: {choices}.",
  "order-malformed": "Give each of U, D, L and R once, such as “LURD”.",
  "has-no-rows": "Only sliding tiles can be solved row by row.",
  "not-a-search":
    "Row by row is a method and not a search, so it cannot be watched. Choose another algorithm.",
  "no-generator": "This puzzle has no generator.",
  "no-way-back": "Bidirectional search cannot run here: this puzzle cannot be searched from its goal.",
  "out-of-memory": "There is not enough memory for this.",
  "course-needed": "This needs fewest-course.js in place of fewest.js, or embed-course.html in an iframe.",
  "engine-failed":
    "The solver keeps stopping on this puzzle ({cause}). Lower the memory limit, or try another.",

  // Any text
  "number-expected": "“{found}” is not a whole number.",
  "text-after-end": "“{found}” was not expected: the puzzle is complete before it.",

  // Moves
  "move-unknown":
    "“{found}” is not a move. Use U, D, L and R, each with an optional count, or words such as “up”.",
  "move-count-zero": "A repeat count must be at least 1.",
  "too-many-moves": "There are more moves than the limit of 4×10^15.",
  "moves-past-time": "Making these moves takes longer than the time limit.",
  "move-illegal": "Move {at} ({move}) cannot be made.",
  "moves-too-wordy":
    "There are more than {most} words. Write a route this long in plain letters, such as “UL3D”.",

  // Why a move is illegal
  "move-blocked": "The way is blocked.",
  "nothing-to-swap": "S swaps the cubes of a split block, and this puzzle has none.",
  "piece-goes-otherwise": "{piece} is beside the blank, but cannot go “{way}”.",

  // What was understood
  "read-moves": "Read as the moves {moves}.",
  "read-count": "Read as a count of {count}.",
  "read-no-solution": "Read as “no solution”.",
  "read-count-differs":
    "The count given, {count}, is not the number of moves, {steps}; the moves were judged.",

  // Sizes
  "size-malformed": "“{found}” is not a size. Write rows × columns, such as “3x4”.",

  // Why a puzzle has no solution
  "goal-unreachable": "Every position that can be reached was tried, and none is the goal.",

  // Files, streams, heuristics and contests
  ...(WITH_TOOLS && {
    "request-not-json": "This is not JSON. Each line must hold one whole request.",
    "request-too-nested": "A request may hold at most {most} arrays and objects.",
    "file-not-text":
      "This is a picture or another binary file. Type the puzzle out, or save it as plain text.",
    "heuristic-threw": "On “{position}” it failed with {found}",
    "heuristic-returned": "On “{position}” it gave {found}. An estimate must be a number, from 0 to 2^53.",
    "too-large-to-audit": "An audit takes boards of at most {most} cells.",
    "figure-of-another": "This puzzle has no “{found}” figure. It has: {choices}.",
    "tree-of-large-boards":
      "A tree is drawn only for boards of up to 36 cells. The “search” figure suits any.",
    "chart-unfinished": "The time or the memory ran out before the chart was measured.",
    "boolean-expected": "This must be true or false.",
    "code-failed": "{cause}",
    "case-count-expected": "“{found}” is not a number of cases. This format begins with one.",
    "case-count-differs": "The count is {stated}, but the number of cases after it is {found}.",
    "case-past-count": "The count is {stated}, but another case begins here.",

    // Worksheets
    "not-json": "This is not JSON, or it has been cut short or altered.",
    "not-a-sheet": 'This is not a worksheet: it needs "fewest": 1 and a list of "questions".',
    "later-format": "This was made by a later version of Fewest.",
    "list-length": "There must be from {least} to {most} of these.",
    "field-unknown": "There is no such field. There are: {choices}.",
    "range-expected": "Give the fewest moves as a whole number or a range, such as [8, 14], from {least} up.",
    "start-or-steps": "Give either a start, or the steps of a puzzle to generate for each student.",
    "ask-unsuited": "“{ask}” does not suit this puzzle. These do: {choices}.",
    "needs-solution": "This puzzle has no solution, so it does not suit this kind of question.",
    "already-solved": "This puzzle is too near its goal for this kind of question.",
    "key-unproven":
      "The answer could not be proven within the time and memory allowed. Choose an easier puzzle.",
    "count-expected": "Give a whole number, such as 12.",
    "route-not-count": "This asks for the moves themselves, not how many there are.",
    "route-empty": "There are no moves yet.",
    "yes-or-no": "Answer yes or no.",
    "answer-repeated": "You have given this answer already.",
    "question-closed": "This question is closed.",
    "name-missing": "Give a name or a number.",
    "not-a-submission": "This is not a submission, and it holds no code.",
    "submission-damaged": "This part of the submission is damaged.",
    "code-damaged": "A code has been cut short or altered.",
    "other-student": "This work was done under another name: “{student}”.",
    "nothing-for-moodle": "Moodle marks only a number, or yes and no, and no question here asks for one.",
    "other-sheet": "This answers another sheet, or another version of this one.",
    "submission-repeated":
      "“{student}” is marked already, from {source}. This one scores {total}, and is left out.",
  }),
};

/** The fields that hold a text, which a fault is in. */
const TEXTS = ["start", "goal", "moves", "input", "output"];

export const FIELD_NAMES = {
  start: "start",
  goal: "goal",
  moves: "moves",
  input: "input",
  output: "output",
  puzzle: "kind of puzzle",
  mover: "meaning of the letters",
  algorithm: "algorithm",
  algorithms: "algorithms",
  entrants: "algorithms",
  heuristic: "heuristic",
  weight: "weight",
  order: "order of neighbours",
  ties: "rule for ties",
  maxSeconds: "time limit",
  maxMegabytes: "memory limit",
  maxExpanded: "limit on expansions",
  threads: "number of threads",
  size: "size",
  steps: "number of moves",
  seed: "seed",
  count: "count",
  depths: "depths",
  sample: "sample size",
  experiment: "experiment",
  figure: "figure",
  format: "format",
  mode: "view",
  ask: "kind of question",
  attempts: "number of attempts",
  points: "points",
  title: "title",
  text: "wording",
  questions: "questions",
  student: "student’s name",
  students: "list of students",
  variants: "number of variants",
};

export const english = {
  // Marked pure, so that the worker, which words nothing, does not carry them.
  sentences: /* @__PURE__ */ withPuzzleSentences(sharedSentences, "english"),
  comma: ", ",
  placed({ question, field, line, column }: Place, sentence: string, name?: string): string {
    const parts = [
      question && `question ${question}`,
      name ?? (field && nameIn(FIELD_NAMES, field, "the ")),
      line && `line ${line}`,
      column && `column ${column}`,
    ];
    const place = parts.filter(Boolean).join(", ");
    const lead = name ? "" : question || TEXTS.includes(field ?? "") ? "In " : field ? "For " : "At ";
    return place ? `${lead}${place}: ${sentence}` : sentence;
  },
};
