// Which fields a question has, given its kind and its puzzle.

import { hasTies } from "../../elements/lab/search-rules.js";
import type { GivenRequest } from "../../elements/mode.js";
import type { Core } from "../../engine/core.js";
import { isInformed } from "../../engine/entrants.js";
import { type Kind, kindOf, puzzleKinds } from "../../engine/kinds.js";
import { tabOf } from "../../puzzles/tabs.js";
import type { Fields } from "../../state/worksheet/json.js";
import { type Ask, asksFor, DEFAULTS } from "../../state/worksheet/sheet.js";
import type { DraftQuestion } from "./draft.js";

export interface Shape {
  kind: Kind;
  ask: Ask;
  /** Everyone has the same puzzle. */
  fixed: boolean;
  algorithm: string;
}

const searches = ({ ask }: Shape) => ask === "expansions";

/** The fields that only some questions have. */
const APPLIES = {
  start: ({ fixed }) => fixed,
  size: ({ fixed, kind }) => !fixed && !!kind.generator?.sized,
  steps: ({ fixed, ask }) => !fixed && ask !== "solvable",
  goal: ({ kind }) => kind.takesGoal,
  mover: ({ ask, kind }) => ask === "route" && kind.movers.length > 0,
  algorithm: searches,
  heuristic: (shape) =>
    shape.kind.heuristics.length > 0 &&
    (shape.ask === "estimate" || (searches(shape) && isInformed(shape.algorithm))),
  weight: (shape) => searches(shape) && shape.algorithm === "astar",
  ties: searches,
  order: searches,
  count: searches,
  attempts: ({ ask }) => ask !== "solvable" && ask !== "expansions",
} satisfies Record<string, (shape: Shape) => boolean>;

const varies = (field: string): field is keyof typeof APPLIES => Object.hasOwn(APPLIES, field);

export const applies = (field: string, shape: Shape) => !varies(field) || APPLIES[field](shape);

/** A file may name no puzzle that there is. It then has the shape of the first. */
export function shapeOf(core: Core, { puzzle, ask, start, algorithm }: Fields): Shape {
  return {
    kind: kindOf(core, String(puzzle)) ?? (puzzleKinds(core)[0] as Kind),
    ask: String(ask).trim().toLowerCase() as Ask,
    fixed: (start ?? undefined) !== undefined,
    algorithm: String(algorithm ?? DEFAULTS.algorithm),
  };
}

/** A queue and a stack each have just one way to settle a tie. */
export function tieRulesFor(algorithm: string): string[] {
  if (hasTies(algorithm)) return ["deepest", "newest", "oldest"];
  return [algorithm === "dfs" ? "newest" : "oldest"];
}

/** The question in another shape. `given` is laid over what it had, and `sample` is the puzzle to fix if it has none. */
export function reshape(
  core: Core,
  question: DraftQuestion,
  change: Partial<Shape>,
  { given, sample }: { given?: Fields; sample?: string } = {},
): DraftQuestion {
  const before = shapeOf(core, question.fields);
  const shape = { ...before, ...change };
  const { name } = shape.kind;
  const suited = asksFor(shape.kind, !shape.fixed);
  if (!suited.includes(shape.ask)) shape.ask = "route";

  const had = Object.entries(question.fields);
  // A field that has been cleared stays clear.
  const idle = Object.entries(question.spare?.[before.kind.name] ?? {}).filter(
    ([field]) => !applies(field, before),
  );
  const spare = {
    ...question.spare,
    [before.kind.name]: Object.fromEntries([...idle, ...had.filter(([field]) => varies(field))]),
  };
  const { homework, example } = tabOf(name);
  const { attempts, count, ties } = spare[before.kind.name] ?? {};
  const all: Fields = {
    ...homework,
    heuristic: shape.kind.heuristics[0],
    start: sample ?? example.start,
    ...spare[name],
    attempts,
    count,
    ties,
    ...given,
    algorithm: shape.algorithm,
  };
  const rules = tieRulesFor(shape.algorithm);
  if (all.ties && !rules.includes(String(all.ties))) all.ties = rules[0];

  const own = Object.entries(all).filter(([field, value]) => value !== undefined && applies(field, shape));
  const common = had.filter(([field]) => !varies(field));
  return { fields: { ...Object.fromEntries([...common, ...own]), ask: shape.ask, puzzle: name }, spare };
}

/** On the puzzle of the question before it, if that suits. */
export function newQuestion(core: Core, ask: Ask, after?: DraftQuestion): DraftQuestion {
  const kinds = [shapeOf(core, after?.fields ?? {}).kind, ...puzzleKinds(core)];
  const kind = kinds.find((each) => asksFor(each, true).includes(ask)) as Kind;
  return { fields: reshape(core, { fields: { ask, puzzle: kind.name } }, {}).fields };
}

/** The same question, on this puzzle for everyone. */
export function withPuzzle(core: Core, question: DraftQuestion, request: GivenRequest): DraftQuestion {
  const { puzzle, start, goal, mover } = request;
  const kind = kindOf(core, puzzle) as Kind;
  return reshape(core, question, { kind, fixed: true }, { given: { start, goal, mover } });
}
