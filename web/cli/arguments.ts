import { type ParseArgsConfig, parseArgs } from "node:util";
import { type CheckedRequest, kebabCase, ORDER_FIELDS, requestFromText } from "../engine/request.js";
import { BadInput } from "./failure.js";
import { inputIsTerminal, readAll } from "./streams.js";
import { followLocale, say } from "./words/locale.js";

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
  /** What follows `--`. */
  program: string[];
  /** The request fields that flags gave. */
  fields: Partial<CheckedRequest>;
}

export function readArguments(args: string[]): Arguments {
  // A leading space keeps `U -3 0` from being read as a flag; every parser skips it.
  const end =
    ["stress", "audit"].includes(args[0] ?? "") && args.includes("--") ? args.indexOf("--") : args.length;
  const guarded = args.slice(0, end).map((word) => (/^-\d/.test(word) ? ` ${word}` : word));
  try {
    const { values, positionals } = parseArgs({ args: guarded, options: OPTIONS, allowPositionals: true });
    const fields = requestFromText(
      (name) => (values as Record<string, string | undefined>)[name],
      ORDER_FIELDS,
    );
    return { words: positionals, flags: values, program: args.slice(end + 1), fields };
  } catch (error) {
    followLocale();
    const { message, code = "" } = error as NodeJS.ErrnoException;
    throw new BadInput(say.badArguments(message.split(/\.\s/)[0] ?? "", code));
  }
}

export const numberFrom = (flag?: string) => (flag === undefined ? undefined : Number(flag));

const MOST_COUNT = 100_000;

export function countFrom({ flags }: Arguments, usual: number): number {
  const count = Number(flags.count ?? usual);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_COUNT) return count;
  throw new BadInput({ code: "whole-number-range", values: { least: 1, most: MOST_COUNT }, field: "count" });
}

/** What `--as` names: `text`, the default, or one of the others. */
export function formatFrom({ flags }: Arguments, others: string[]): string {
  const [found, choices] = [flags.as?.toLowerCase() ?? "text", ["text", ...others]];
  if (choices.includes(found)) return found;
  throw new BadInput({ code: "choice-unknown", values: { found, choices: choices.join(", ") }, field: "as" });
}

export function timeLimitFrom({ flags }: Arguments, usual: number): number {
  const seconds = Number(flags["time-limit"] ?? usual);
  if (seconds > 0) return seconds;
  throw new BadInput({ code: "number-too-low", values: { above: 0 }, field: "time-limit" });
}

/** `PUZZLE [START [GOAL]]`, with the start from a file or standard input if it is not there. */
export function requestFrom(words: string[], { fields, flags }: Arguments): object {
  const [puzzle, ...rest] = fields.puzzle ? [fields.puzzle, ...words] : words;
  if (!puzzle) throw new BadInput(say.noPuzzle);
  if (rest.length > 0 && (fields.start !== undefined || flags.file)) {
    throw new BadInput(say.startTwice);
  }
  if (rest.length === 2 && !fields.goal) return { ...fields, puzzle, start: rest[0], goal: rest[1] };
  if (rest.length > 0) return { ...fields, puzzle, start: rest.map((word) => word.trim()).join(" ") };
  if (fields.start === undefined && !flags.file && inputIsTerminal()) {
    throw new BadInput(say.noStart);
  }
  return { ...fields, puzzle, start: fields.start ?? readAll(flags.file) };
}
