// Which arguments each command reads.

import { FIELDS, kebabCase } from "../engine/request.js";
import type { Arguments } from "./arguments.js";
import { say } from "./words/locale.js";

const REQUEST = [...FIELDS.map(kebabCase), "file", "json", "jsonl"];
const ORDER = ["puzzle", "goal", "steps", "seed", "size", "max-seconds", "max-megabytes", "json", "jsonl"];
const EXPERIMENT = [
  "puzzle",
  "size",
  "goal",
  "depths",
  "sample",
  "seed",
  "max-expanded",
  "ties",
  "order",
  "max-seconds",
  "max-megabytes",
];
const SEEDED = ["seed", "count", "only", "without"];

const FIGURE_FLAGS = new Map<unknown, string[]>([
  ["tree", ["expanded"]],
  ["search", ["expanded", "scale"]],
  ["race", ["expanded", "scale", "algorithms"]],
  ["heuristics", ["size"]],
  ["experiments", [...EXPERIMENT, "algorithms"]],
]);

/** The flags that only some algorithms read. */
const READERS = {
  heuristic: ["greedy", "astar", "idastar"],
  weight: ["astar"],
  ties: ["greedy", "astar"],
  order: ["bfs", "bidirectional", "dfs", "iddfs", "greedy", "astar", "idastar"],
};

const requestWithout = (...unread: string[]) => REQUEST.filter((flag) => !unread.includes(flag));

/** The flags that a command reads, and how many words, unless it refuses extra ones itself. */
type Usage = [flags: string[], words?: number];

function worksheetUsage({ words: [, action], flags }: Arguments): Usage | undefined {
  if (action === "deal") return [["student", "json"], 2];
  if (action === "mark") return [["json", "output"]];
  const copies = flags.student || flags.students ? ["student", "students"] : ["variants"];
  const read = ["as", "output", "lang", ...(flags.as?.toLowerCase() === "paper" ? copies : [])];
  return action === "export" ? [read, 2] : undefined;
}

function usage(args: Arguments): Usage | undefined {
  const {
    words: [command],
    flags,
    program,
  } = args;
  const files = flags.jsonl ? Number(!flags.file) : undefined;
  switch (command) {
    case "solve":
      return [requestWithout("moves"), files];
    case "trace":
      return [
        [
          ...requestWithout("moves", ...(flags.jsonl ? [] : ["threads"])),
          "count",
          ...(flags.json || flags.jsonl ? [] : ["as"]),
        ],
        files,
      ];
    case "routes":
      return [[...requestWithout("moves", "algorithm", ...Object.keys(READERS)), "list"], files];
    case "audit":
      return [
        [
          ...requestWithout("moves", "algorithm", "weight", "order", "ties", "threads", "jsonl"),
          "size",
          "time-limit",
        ],
      ];
    case "hint":
      return [REQUEST, files];
    case "check":
      return [requestWithout("algorithm", ...Object.keys(READERS)), files];
    case "generate":
      return [[...ORDER, ...(flags.jsonl ? ["file", "threads"] : ["count"])], files];
    case "scramble":
      return [["puzzle", "size", "goal", "seed", "count", "json"], 1];
    case "compare":
      return [[...EXPERIMENT, flags.json ? "json" : "as"]];
    case "draw": {
      const looks = ["figure", "black-and-white", "hide-answers", "lang"];
      return [
        [
          ...requestWithout("threads", "jsonl"),
          ...looks,
          ...(FIGURE_FLAGS.get(flags.figure?.toLowerCase()) ?? []),
        ],
      ];
    }
    case "judge":
      return [["file"]];
    case "cases":
      return [[...SEEDED, "output"], 1];
    case "grade":
      return [["json"], 3];
    case "stress":
      return [[...SEEDED, "time-limit"], program.length > 0 ? 1 : undefined];
    case "worksheet":
      return worksheetUsage(args);
    default:
      return undefined;
  }
}

/** The flag or the file that each field comes from, for an error to name. */
export function sourcesOfFields(args: Arguments): Record<string, string> {
  const { words, flags } = args;
  const [read = []] = usage(args) ?? [];
  // These three are usually words of their own.
  const flagged = read.filter((flag) => flag in flags || !["puzzle", "start", "goal"].includes(flag));
  const files = words[0] === "grade" ? { input: words[2], output: words[3] } : { start: flags.file };
  return Object.fromEntries([
    ...flagged.map((flag) => [flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), `--${flag}`]),
    ...Object.entries(files).filter(([, path]) => path && path !== "-"),
  ]);
}

/** Each gets a warning and not an error, so that scripts which pass one still run. */
export function unusedArguments(args: Arguments): string[] {
  const [command = "", ...words] = args.words;
  const given = Object.keys(args.flags);
  const [read = given, most = words.length] = usage(args) ?? [];
  const unread = given.filter((flag) => !read.includes(flag)).map((flag) => `--${flag}`);
  const verb = command === "worksheet" ? `${command} ${words[0]}` : command;
  const name = args.flags.jsonl && read.includes("jsonl") ? `${verb} --jsonl` : verb;
  const warnings = [...unread, ...words.slice(most).map((word) => JSON.stringify(word))].map((argument) =>
    say.ignored(name, argument),
  );
  // A line of --jsonl may name an algorithm of its own.
  if (args.flags.jsonl || command === "audit" || command === "compare") return warnings;
  // These figures choose their own searches.
  if (command === "draw" && FIGURE_FLAGS.has(args.flags.figure?.toLowerCase())) return warnings;
  const algorithm = args.fields.algorithm?.trim().toLowerCase() ?? (command === "trace" ? "bfs" : "");
  for (const [flag, readers] of Object.entries(READERS)) {
    if (given.includes(flag) && read.includes(flag) && !readers.includes(algorithm))
      warnings.push(say.ignoredWithout(command, flag, readers));
  }
  return warnings;
}
