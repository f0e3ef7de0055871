// The public shapes. Everything here is plain JSON, and has to keep working in every later release.

import type { PuzzleName } from "../puzzles/definitions.js";
import type {
  LevelPosition,
  PlanePosition,
  Position,
  PositionArrays,
  TilesPosition,
} from "../puzzles/positions.js";
import type { Cells } from "./arrays.js";
import type { Audited, AuditProgress, AuditRequest } from "./audit.js";
import type { Compared, CompareOptions, Experiment } from "./compare/contract.js";
import type { RoutesRequest, RoutesResult } from "./routes.js";
import type { Scrambled, ScrambleOrder } from "./scramble.js";

export type * from "./audit.js";
export type * from "./compare/contract.js";
export type { Counted, RoutesRequest, RoutesResult } from "./routes.js";
export type {
  Cells,
  LevelPosition,
  PlanePosition,
  Position,
  PositionArrays,
  PuzzleName,
  Scrambled,
  ScrambleOrder,
  TilesPosition,
};
export type Algorithm =
  "auto" | "bfs" | "bidirectional" | "dfs" | "iddfs" | "greedy" | "astar" | "idastar" | "row-by-row";
export type Heuristic = "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";

/** An estimate of the moves to go: any number from 0 up. As a method's type, it may name just its own puzzle's position. */
export type HeuristicFunction = { estimate(position: Position): number }["estimate"];

export interface Request {
  /** `tiles` is the sliding puzzle, `plane` is Bloxorz II, and `level` is a finite Bloxorz level. */
  puzzle: PuzzleName;
  /** The board, `C x y`, or the level's text. */
  start: string;
  /** Tiles only: a board, `blank-last` (the default), `blank-first` or `snail`. */
  goal?: string;
  /** `auto`, the default, is the fastest. `row-by-row` is a person's method for tiles, and seeks no shortest route. */
  algorithm?: Algorithm;
  /** Tiles only, for `greedy`, `astar` and `idastar`; `manhattan` by default. */
  heuristic?: Heuristic;
  /** For `astar`, which orders nodes by g + weight × h; 1 by default. */
  weight?: number;
  /** For a textbook search: the order in which neighbours are listed; `UDLR`, of the blank or the block, by default. */
  order?: string;
  /** For `astar` and `greedy`: which of equals goes first. `deepest`, the default, is the greatest g and then the newest. */
  ties?: "deepest" | "newest" | "oldest";
  /** Tiles only: whether letters name the way the `blank` (the default) or the `tile` moves. */
  mover?: "blank" | "tile";
  /** Computing time allowed; 10 by default. */
  maxSeconds?: number;
  /** Memory allowed for searching and for tables; 256 by default. */
  maxMegabytes?: number;
  /** For the `Async` methods: the most threads for the search, from 1 to 64. The default is the machine's cores. */
  threads?: number;
}

export interface RouteRequest extends Request {
  /** `U D L R`, each with an optional count: `UR600000000D`. */
  moves: string;
}

/** What a method takes: a request, or one with arrays in place of text. */
export interface RequestInput extends Omit<Request, "start" | "goal" | "heuristic"> {
  start: string | Cells;
  goal?: string | Cells;
  /** A function suits any puzzle, and makes `astar` the default. No proof rests on it. */
  heuristic?: Heuristic | HeuristicFunction;
}

export interface RouteInput extends RequestInput {
  /** For `check`, a number is a claimed count. */
  moves: string | Cells | number;
}

/** How a request was taken. */
export interface Understood {
  /** Tiles only: the goal used, by name if it has one. */
  goal?: string;
  /** If the request gave no goal: a usual one that can be reached when that cannot, or at which the moves end. */
  otherGoal?: "blank-first" | "snail";
  /** Set if reading the text took a guess: “Read as 3×3, with 9 as the blank.” */
  understood?: string;
}

export interface Stats {
  /** States whose neighbours were listed. */
  expanded: number;
  /** Neighbours listed, repeats included. */
  generated: number;
  /** The most states held at one time. */
  peakStored: number;
  milliseconds: number;
}

export interface Solved extends Understood {
  status: "solved";
  steps: number;
  moves: string;
  /** True only when it is proven that no route is shorter. */
  optimal: boolean;
  /** No route is shorter than this. */
  lowerBound: number;
  /** The optimum, where a function as heuristic has led to a longer route. */
  best?: number;
  stats: Stats;
}

export interface Staged<Name = string> {
  /** For `row-by-row`: the parts of the route, in order. */
  stages?: Stage<Name>[];
}

export interface Stage<Name = string> {
  /** What it does: “Bring 1 home”. */
  name: Name;
  steps: number;
  /** Those that the name is about. */
  tiles: number[];
  /** The line that it works on, from 1. The last stage has neither. */
  row?: number;
  column?: number;
}

export interface Unsolvable extends Understood {
  status: "unsolvable";
  reason: string;
}

export interface Limit extends Understood {
  status: "limit";
  limit: "time" | "memory";
  lowerBound: number;
  stats: Stats;
}

export interface InputError {
  /** A stable name for the cause, such as `tile-repeated`. */
  code: string;
  message: string;
  /** The worksheet's question at fault, from 1. */
  question?: number;
  /** The request field at fault. */
  field?: string;
  /** Where in that field, from 1. */
  line?: number;
  column?: number;
}

export interface Invalid {
  status: "invalid";
  error: InputError;
}

export type Result = (Solved & Staged) | Unsolvable | Limit | Invalid;

export interface Progress {
  /** The length of the shortest route found so far. */
  steps?: number;
  lowerBound: number;
  /** From 0 to 100, while the solver is building its tables. */
  tablesPercent?: number;
  /** While tables prove a board: the expansions made, and a rough estimate of those to come once there is one. */
  proof?: { done: number; left?: number };
  /** Set while a route that a function as heuristic led to is being held against the optimum. */
  proving?: true;
  stats: Stats;
}

export interface AsyncOptions<OfProgress = Progress> {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called about every 10 ms. */
  onProgress?: (progress: OfProgress) => void;
}

export interface TraceRequest extends RequestInput {
  /** The most expansions to list; 100 by default. */
  count?: number;
}

export interface Expansion {
  position: string;
  g: number;
  /** 0 in a search that has no heuristic. */
  h: number;
  /** g + h; or what a greedy or weighted search puts in its place. */
  f: number;
  /** An index into the list, and the move from there. Both are null at a root. */
  parent: number | null;
  move: string | null;
  /** In a bidirectional search: it grew from the goal. */
  fromGoal?: true;
  /** In iterative deepening: that of its round. */
  threshold?: number;
}

export interface Traced extends Understood {
  status: "traced";
  expansions: Expansion[];
  /** `count` means that the list is full, and the search was taken no further. */
  end: "count" | "solved" | "unsolvable";
  /** The route that it found. */
  steps?: number;
  moves?: string;
}

export type TraceResult = Traced | Unsolvable | Limit | Invalid;
export type AuditResult = Audited | Unfinished | Invalid;

export interface PositionRequest<Name extends PuzzleName = PuzzleName> extends RequestInput {
  puzzle: Name;
  moves?: RouteInput["moves"];
}

export interface Reached<Name extends PuzzleName = PuzzleName> extends Pick<Understood, "understood"> {
  status: "reached";
  /** How many moves were made. */
  steps: number;
  /** The board; `C x y`; or in a level, the `row,column` under each half of the block. */
  position: string;
  /** The same as an array. */
  cells: PositionArrays[Name];
  solved: boolean;
}

export interface Checked extends Understood {
  status: "checked";
  /** `wrong` is only for a claimed count: no route has it. */
  verdict: "optimal" | "longer" | "unproven" | "unfinished" | "illegal" | "wrong";
  /** The moves given, or the count claimed: −1 for "no solution". */
  steps: number;
  /** The optimum, if it is known; if not, `lowerBound` or `unsolvable` is set. */
  best?: number;
  lowerBound?: number;
  unsolvable?: true;
  /** The illegal move, or the first that leaves every shortest route; from 1. */
  at?: number;
  /** The illegal move, as a letter, a tile or a board, and why it cannot be made. */
  move?: string;
  reason?: string;
  /** Set if the moves do reach the goal with this other `mover`. */
  otherMover?: "blank" | "tile";
}

export interface Order extends Pick<RequestInput, "puzzle" | "goal" | "maxSeconds" | "maxMegabytes"> {
  /** The optimum that the puzzle is to have. */
  steps: number;
  /** Any whole number; 0 by default. */
  seed?: number;
  /** For tiles and levels: rows × columns, such as `3x4`. */
  size?: string;
}

export interface Generated extends Pick<Request, "puzzle" | "start" | "goal"> {
  status?: undefined;
}

/** A budget ended with nothing to show. */
export type Unfinished = Pick<Limit, "status" | "limit">;

export interface Submission extends Pick<Request, "maxSeconds"> {
  /** A contest format, such as `poj3323`. */
  format: string;
  input: string;
  output: string;
}

export interface Graded {
  status: "graded";
  cases: number;
  wrongCases: number;
  /** The first 1,000, with `index` from 1. */
  wrong: {
    index: number;
    request: Request;
    expected: string;
    found: string;
    onlySpacing?: true;
    /** The answer is right, but lacks the blank line that the contest wants before it. */
    noBlankLine?: true;
  }[];
  /** The output answers only the first of many cases, as a right program may: this contest gives it one a file. */
  firstCaseOnly?: true;
  /** Set if there are routes that the contest accepts and that are not the shortest; the first 1,000 of them. */
  longerCases?: number;
  longer?: { index: number; request: Request; steps: number; best: number }[];
  /** The first line of output past the last case. */
  extra?: string;
}

/** A loaded engine. Bad input gives an `invalid` result; nothing here throws. */
export interface Fewest {
  solve(request: RequestInput): Result;
  /** Solves from the position after the moves. */
  hint(request: RouteInput): Result;
  /** Judges the moves, or a claimed count in their place. */
  check(request: RouteInput): Checked | Invalid;
  /** A request whose optimum is exactly `steps`; the same for a seed on every platform. */
  generate(order: Order): Generated | Unfinished | Invalid;
  /** Finds the cases of a contest's input on which a program's output is wrong. */
  grade(submission: Submission): Graded | Unfinished | Invalid;
  /** The nodes that a textbook search expands first, in order; `bfs` by default. */
  trace(request: TraceRequest): TraceResult;
  /** Counts the shortest routes, and lists the first. */
  routes(request: RoutesRequest): RoutesResult;
  /** Whether a heuristic is admissible and consistent, with the smallest counterexamples. */
  audit(request: AuditRequest): AuditResult;
  /** Has each entrant solve the same puzzles of each depth, and gives the means of their effort. */
  compare(experiment: Experiment): Compared | Invalid;
  /** The position after the first `steps` of the moves, or after all of them. A run is never expanded. */
  positionAfter<Name extends PuzzleName>(
    request: PositionRequest<Name>,
    steps?: number,
  ): Reached<Name> | Invalid;
  /** A solvable board of any size, drawn evenly from all but the goal; the same for a seed on every platform. */
  scramble(order: ScrambleOrder): Scrambled | Unfinished | Invalid;

  /** The asynchronous forms work in slices, and let other tasks run between them. Some have progress. */
  solveAsync(request: RequestInput, options?: AsyncOptions): Promise<Result>;
  hintAsync(request: RouteInput, options?: AsyncOptions): Promise<Result>;
  gradeAsync(
    submission: Submission,
    options?: Pick<AsyncOptions, "signal">,
  ): Promise<Graded | Unfinished | Invalid>;
  positionAfterAsync<Name extends PuzzleName>(
    request: PositionRequest<Name>,
    steps?: number,
    options?: Pick<AsyncOptions, "signal">,
  ): Promise<Reached<Name> | Invalid>;
  scrambleAsync(
    order: ScrambleOrder,
    options?: Pick<AsyncOptions, "signal">,
  ): Promise<Scrambled | Unfinished | Invalid>;
  traceAsync(request: TraceRequest, options?: Pick<AsyncOptions, "signal">): Promise<TraceResult>;
  routesAsync(request: RoutesRequest, options?: AsyncOptions): Promise<RoutesResult>;
  auditAsync(request: AuditRequest, options?: AsyncOptions<AuditProgress>): Promise<AuditResult>;
  compareAsync(experiment: Experiment, options?: CompareOptions): Promise<Compared | Invalid>;
  checkAsync(request: RouteInput, options?: Pick<AsyncOptions, "signal">): Promise<Checked | Invalid>;
  generateAsync(
    order: Order,
    options?: Pick<AsyncOptions, "signal">,
  ): Promise<Generated | Unfinished | Invalid>;
}
