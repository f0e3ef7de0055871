// The public shapes of `compare`.
import type { Algorithm, AsyncOptions, Order, RequestInput } from "../contract.js";

/** One search, by the fields of a request. */
export interface EntrantInput extends Pick<RequestInput, "heuristic" | "weight" | "ties" | "order"> {
  algorithm?: Exclude<Algorithm, "auto">;
  /** What the result calls it; by default, its `algorithm:heuristic:weight`. */
  name?: string;
}

export interface Experiment extends Omit<Order, "steps">, Pick<RequestInput, "ties" | "order"> {
  /** The puzzles' optima: a list, or text such as `4,8,12` or `2-20/2`, which is the default. */
  depths?: number[] | string;
  /** How many different puzzles to make of each depth; 30 by default. */
  sample?: number;
  /** Each is an object or `algorithm:heuristic:weight`, and one text may hold several. */
  entrants?: string | (string | EntrantInput)[];
  /** The most expansions for one search; 1,000,000 by default. Unlike time, it is the same on every machine. */
  maxExpanded?: number;
}

/** Means over every puzzle of a depth. */
export interface Means {
  status: "solved";
  expanded: number;
  generated: number;
  /** The b for which b + b² + … + b^depth is `generated`. */
  branchingFactor: number;
  /** The routes' length. */
  steps: number;
  /** How many of the routes were not shortest. */
  longer: number;
}

/** An entrant that fails on one puzzle, `start`, has no means there, and is skipped at greater depths. */
export type Score =
  | Means
  | { status: "limit"; limit: "expansions" | "memory" | "time"; start: string }
  | { status: "unsuited"; start: string }
  | { status: "skipped" };

export interface DepthRow {
  depth: number;
  puzzles: number;
  /** Why there are fewer puzzles than the sample: the generator found no others, or a budget of its ran out. */
  short?: "exhausted" | "memory" | "time";
  /** One for each entrant. */
  scores: Score[];
}

export interface Compared {
  status: "compared";
  puzzle: string;
  size?: string;
  goal?: string;
  ties?: string;
  order?: string;
  sample: number;
  seed: number;
  maxExpanded: number;
  entrants: string[];
  rows: DepthRow[];
}

export interface CompareProgress {
  /** The depth in hand. */
  depth: number;
  /** Puzzles that every entrant is done with, out of the sample at every depth. */
  done: number;
  total: number;
  /** The depths that are finished. */
  rows: DepthRow[];
}

export type CompareOptions = AsyncOptions<CompareProgress>;
