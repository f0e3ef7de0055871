import { type ParseArgsConfig, parseArgs } from "node:util";
import { type CheckedRequest, kebabCase, ORDER_FIELDS, requestFromText } from "../engine/request.js";
import { BadInput } from "./failure.js";
import { inputIsTerminal, readAll } from "./streams.js";
import { say, speakTo } from "./words/locale.js";

const OPTIONS = {
  ...Object.fromEntries(ORDER_FIELDS.map((field) => [kebabCase(field), { type: "string" } as const])),
  file: { type: "string", short: "f" },
  count: { type: "string" },
  "time-limit": { type: "string" },
  depths: { type: "string" },
  sample: { type: "string" },
  "max-expanded": { type: "string" },
  as: { type: "string" },
  only: { type: "string", multiple: true },
  without: { type: "string", multiple: true },
  output: { type: "string" },
  figure: { type: "string" },
  "black-and-white": { type: "boolean" },
  "hide-answers": { type: "boolean" },
  lang: { type: "string" },
  algorithms: { type: "string" },
  expanded: { type: "string" },
  scale: { type: "string" },
  student: { type: "string", multiple: true },
  students: { type: "string" },
  variants: { type: "string" },
  json: { type: "boolean" },
  jsonl: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} satisfies ParseArgsConfig["options"];

export interface Arguments {
  words: string[];
  flags: ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];
  /** For `stress` and `audit`: what follows `--`. */
  program: string[];
  /** The request fields that flags gave. */
  fields: Partial<CheckedRequest>;
}

/** Node's own sentences are English, and quote the flag. */
function faultInFlags({ message, code }: NodeJS.ErrnoException): string {
  const flag = /'(?:-\w, )?(-[^\s']*)/.exec(message)?.[1] ?? "";
  if (code === "ERR_PARSE_ARGS_UNKNOWN_OPTION") return say.noFlag(flag);
  return /does not take/.test(message) ? say.flagTakesNoValue(flag) : say.flagNeedsValue(flag);
}

export function readArguments(args: string[]): Arguments {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  // A leading space keeps `U -3 0` from being read as a flag; every parser skips it.
  const guarded = args.slice(0, end).map((word) => (/^-\d/.test(word) ? ` ${word}` : word));
  try {
    const { values, positionals } = parseArgs({ args: guarded, options: OPTIONS, allowPositionals: true });
    const fields = requestFromText(
      (name) => (values as Record<string, string | undefined>)[name],
      ORDER_FIELDS,
    );
    const rest = args.slice(end + 1);
    return ["stress", "audit"].includes(positionals[0] ?? "")
      ? { words: positionals, flags: values, program: rest, fields }
      : { words: [...positionals, ...rest], flags: values, program: [], fields };
  } catch (error) {
    speakTo("person");
    throw new BadInput(faultInFlags(error as NodeJS.ErrnoException));
  }
}

export const numberFrom = (flag?: string) => (flag === undefined ? undefined : Number(flag));

const MOST_COUNT = 100_000;

export function countFrom({ flags }: Arguments, usual: number): number {
  const count = Number(flags.count ?? usual);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_COUNT) return count;
  throw new BadInput({ code: "whole-number-range", values: { least: 1, most: MOST_COUNT }, field: "count" });
}

/** What `--as` names; by default, the first. */
export function formatFrom({ flags }: Pick<Arguments, "flags">, choices: string[]): string {
  const found = flags.as?.toLowerCase() ?? choices[0] ?? "";
  if (choices.includes(found)) return found;
  throw new BadInput({ code: "choice-unknown", values: { found, choices: choices.join(", ") }, field: "as" });
}

export function timeLimitFrom({ flags }: Arguments, usual: number): number {
  const seconds = Number(flags["time-limit"] ?? usual);
  if (seconds > 0) return seconds;
  throw new BadInput({ code: "number-too-low", values: { above: 0 }, field: "timeLimit" });
}

/** The puzzle, from the first word or from `--puzzle`, and the words after it. */
export function puzzleFrom(words: string[], { fields }: Arguments): [puzzle: string, ...rest: string[]] {
  const [puzzle, ...rest] = fields.puzzle ? [fields.puzzle, ...words] : words;
  if (!puzzle) throw new BadInput(say.noPuzzle(Object.keys(say.puzzles)));
  return [puzzle, ...rest];
}

/** `PUZZLE [START [GOAL]]`, with the start from a file or standard input if it is not there. */
export function requestFrom(words: string[], args: Arguments): object {
  const { fields, flags } = args;
  const [puzzle, ...rest] = puzzleFrom(words, args);
  if (rest.length > 0 && (fields.start !== undefined || flags.file)) {
    throw new BadInput(say.startTwice);
  }
  if (rest.length === 2 && !fields.goal) return { ...fields, puzzle, start: rest[0], goal: rest[1] };
  if (rest.length > 0) return { ...fields, puzzle, start: rest.map((word) => word.trim()).join(" ") };
  if (fields.start === undefined && !flags.file && inputIsTerminal()) {
    const names = Object.keys(say.puzzles);
    throw new BadInput(names.includes(puzzle.trim().toLowerCase()) ? say.noStart : say.noPuzzle(names));
  }
  return { ...fields, puzzle, start: fields.start ?? readAll(flags.file) };
}
