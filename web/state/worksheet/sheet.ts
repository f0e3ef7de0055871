// A worksheet as it is stored: docs/worksheet-format.md has the format. Every later release has to open it.
import type { Kind } from "../../engine/kinds.js";
import type { CheckedRequest } from "../../engine/request.js";
import { hashOf } from "./hash.js";

export const ASKS = ["route", "count", "solvable", "estimate", "expansions"] as const;
export type Ask = (typeof ASKS)[number];

/** Those that keep their frontier. Iterative deepening forgets its own. */
export const SEARCHES = ["astar", "bfs", "bidirectional", "dfs", "greedy"];

export const LIMITS = {
  /** Characters of JSON, of a sheet or a submission. */
  file: 1_000_000,
  questions: 100,
  title: 200,
  text: 4000,
  name: 200,
  answer: 10_000,
  attempts: 20,
  points: 1000,
  /** Of an `expansions` question. The lab's tree stays whole for this many. */
  count: 20,
  maxSeconds: 120,
  maxMegabytes: 256,
};

export const DEFAULTS = { attempts: 3, points: 1, count: 5, algorithm: "astar" };

export type QuestionRequest = Partial<
  Omit<CheckedRequest, "moves" | "size" | "steps" | "seed" | "estimator" | "ahead">
> & {
  puzzle: string;
};

export interface Question extends QuestionRequest {
  ask: Ask;
  /** For the teacher's own use. */
  id?: string;
  size?: string;
  steps?: number | [least: number, most: number];
  text?: string;
  points?: number;
  attempts?: number;
}

export interface Sheet {
  fewest: 1;
  title: string;
  seed: number;
  attempts: number;
  questions: Question[];
}

/** The kinds of question that suit a kind of puzzle. */
export function asksFor({ generator, heuristics }: Kind, generated: boolean): Ask[] {
  if (generated && !generator) return [];
  const unsuited = { solvable: generated && !generator?.shuffles, estimate: heuristics.length === 0 };
  return ASKS.filter((ask) => !unsuited[ask as keyof typeof unsuited]);
}

export function rangeOf({ steps }: Question): [least: number, most: number] | undefined {
  return typeof steps === "number" ? [steps, steps] : steps;
}

export const pointsOf = ({ points = DEFAULTS.points }: Question) => points;

/** Keeps a sum of thirds or tenths from showing its rounding. */
export const rounded = (points: number) => Math.round(points * 100) / 100;

export const sumOf = (points: number[]) => rounded(points.reduce((sum, each) => sum + each, 0));

const SEARCH_DEFAULTS = [
  ["algorithm", DEFAULTS.algorithm],
  ["heuristic", undefined],
  ["weight", 1],
  ["order", "UDLR"],
  ["ties", undefined],
  ["count", DEFAULTS.count],
] as const;

/**
 * Tells sheets apart by what decides their puzzles and the right answers. So a teacher can mend the wording, the
 * points or the attempts, and still mark what has been handed in.
 */
export function fingerprint({ seed, questions }: Sheet): string {
  const decisive = questions.map((question) => {
    const { ask, puzzle, start, goal, size, mover } = question;
    const search = SEARCH_DEFAULTS.map(([field, usual]) =>
      question[field] === usual ? null : question[field],
    );
    return [ask, puzzle, start, goal, size, rangeOf(question), mover, search];
  });
  return hashOf(seed, decisive).toString(36);
}
