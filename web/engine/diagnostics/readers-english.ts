// English for a reader of the page. The API and the command name a field as their callers spell it.
import { type DiagnosticLanguage, nameIn } from "./diagnostic.js";
import { english } from "./english.js";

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

export const readersEnglish: DiagnosticLanguage = {
  sentences: english.sentences,
  placed({ question, field, line, column }, sentence) {
    const place = { question, field: field && nameIn(FIELD_NAMES, field, "the "), line, column };
    const lead =
      question || TEXTS.includes(field ?? "") ? "In " : field ? "For " : line || column ? "At " : "";
    return lead + english.placed(place, sentence);
  },
};
