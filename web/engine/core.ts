// The WebAssembly module, as wasm/bindings exports it.
import createCore from "built/glue";
import type { ReplayHandle } from "./replay.js";
import type { Verb } from "./reports.js";

export interface CoreRequest {
  puzzle: string;
  start: string;
  goal: string;
  mover: string;
  algorithm: string;
  heuristic: string;
  order: string;
  ties: string;
  /** One of ESTIMATORS, where the heuristic is the user's own. */
  estimator: number;
  /** The requests of a batch that are still to come, which may repay larger tables; −1 builds no larger. */
  ahead: number;
  count: number;
  weight: number;
  moves: string;
  maxMegabytes: number;
  size: string;
  steps: number;
  seed: number;
}

/** Who works out the user's own heuristic. */
export const ESTIMATORS = { function: 1, remote: 2, program: 3 };

export type CoreSubmission = Record<"format" | "input" | "output", string>;

/** Nothing collects a handle: its owner must delete it. */
export interface Handle {
  delete(): void;
}

export interface ChoreHandle extends Handle {
  step(work: number): boolean;
  result(): string;
}

export interface JobHandle extends ChoreHandle {
  expanded(): number;
  wave(): Int32Array;
  progress(): string;
  /** These four are as in wasm/puzzle/lender.hpp. */
  helpersWanted(): number;
  lend(): string;
  settle(result: string): void;
  tablesUsed(): string;
}

export interface JudgeHandle extends Handle {
  error(): string;
  feed(lines: string | Uint8Array): string;
  finish(): string;
  takeOutput(): string;
  linesRead(): number;
}

/** A puzzle that has bindings of its own adds them to this in its folder. */
export interface Core {
  Job: {
    new (verb: Exclude<Verb, "grade">, request: CoreRequest): JobHandle;
    new (submission: CoreSubmission): JobHandle;
  };
  Chore: new (chore: string) => ChoreHandle;
  /** The names of its finished tables, parted by spaces. */
  tables(): string;
  /** Both are views into the heap, to be used at once. There is no room for a table that it holds. */
  tableBytes(name: string): Uint8Array;
  roomForTable(name: string): Uint8Array;
  /** Drops the others, unless a job is using them. */
  keepTables(names: string): void;
  hasRoomFor(bytes: number): boolean;
  kinds(): string;
  choicesIn(request: CoreRequest): string;
  /** The count that `moves` claims, or null. An embed lacks it. */
  countIn(request: CoreRequest): string;
  split(request: CoreRequest): string;
  formatsFor(input: string, output: string, puzzle: string): string;
  Replay: new (request: CoreRequest) => ReplayHandle;
  Judge: new (format: string, output: number) => JudgeHandle;
  /** The other four are for a job that this says is waiting: see wasm/puzzle/inquiry.hpp. */
  unanswered(job: JobHandle): number;
  askedScene(job: JobHandle): string;
  askedNumbers(job: JobHandle, count: number): Float64Array;
  askedLines(job: JobHandle, skipped: number, count: number): string;
  answer(job: JobHandle, estimates: Float64Array): void;
  seededCases(format: string, seed: number, count: number): string;
}

/** A new instance, with its own memory and tables. */
export function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      locateFile: () => "",
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then((core) => resolve(core as Core), reject);
  });
}

export async function loadCore(binary: BufferSource): Promise<Core> {
  return instantiate(await WebAssembly.compile(binary));
}
