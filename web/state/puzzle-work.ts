import type { Solved, Understood } from "../engine/contract.js";
import type { SolvedReport } from "../engine/reports.js";
import { isSavedGame, isUntouched, type SavedGame } from "./saved-game.js";
import { hasFields, isBoolean, isCount, isText, listOf, oneOf, optional, type Test } from "./shapes.js";

/** A search this quick is sooner run again than stored. */
const QUICK_MILLISECONDS = 400;

export type SearchState = "running" | "stopped" | "out-of-time" | "done";

/** What a search for a route has come to. */
export interface SavedSearch {
  /** Its algorithm and budgets. */
  options: string;
  state: SearchState;
  /** The reader asked for a proof, however long that takes. */
  endless?: boolean;
  best: SolvedReport;
  /** An earlier route, if the reader is still watching that. */
  watched?: Solved;
}

/** A route that someone is following on a real toy, and their place in it. */
export interface Bookmark {
  algorithm: string;
  route: SolvedReport;
  /** Instructions, not moves. */
  done: number;
  /** The same, before the last jump. */
  left?: number;
}

/** The answers to an exercise that asks for an estimate or for expansions. */
export interface AskedWork {
  answers: string[];
  gaveUp: boolean;
  typed?: string;
}

/** All that a reader has done with one puzzle, in any mode, as plain JSON. Every later release has to open it. */
export interface PuzzleWork {
  version: 1;
  game?: SavedGame;
  /** The `moves` attribute that stands for the game, and the first that the host gave. */
  moves?: string;
  hostMoves?: string;
  /** The text in the answer box. */
  answer?: string;
  marking?: boolean;
  search?: SavedSearch;
  bookmarks?: Bookmark[];
  /** By the fingerprint of the question. */
  asked?: Record<string, AskedWork>;
  /** By mode: where playback was, under which options. */
  places: Record<string, { options: string; step: number }>;
}

export const newWork = (): PuzzleWork => ({ version: 1, places: {} });

export function isWorthStoring({ game, answer, search, bookmarks, asked, places }: PuzzleWork): boolean {
  return (
    !!bookmarks ||
    !!asked ||
    !!answer ||
    (!!game && !isUntouched(game)) ||
    !!search?.best.chosen ||
    (!!search && search.best.stats.milliseconds > QUICK_MILLISECONDS) ||
    Object.values(places).some(({ step }) => step > 0)
  );
}

const isRoute = hasFields({
  status: oneOf("solved"),
  steps: isCount,
  moves: isText,
  optimal: isBoolean,
  lowerBound: isCount,
  stats: hasFields({ expanded: isCount, milliseconds: Number.isFinite }),
} satisfies Record<Exclude<keyof Solved, keyof Understood | "best">, Test>);

const isSearch = hasFields({
  options: isText,
  state: oneOf("running", "stopped", "out-of-time", "done"),
  endless: optional(isBoolean),
  best: isRoute,
  watched: optional(isRoute),
} satisfies Record<keyof SavedSearch, Test>);

const isPlace = hasFields({ options: isText, step: isCount });

const isAsked = hasFields({ answers: listOf(isText), gaveUp: isBoolean, typed: optional(isText) });

const recordOf = (test: Test) => (record: unknown) =>
  record instanceof Object && Object.values(record).every(test);

export const isWork = hasFields({
  version: oneOf(1),
  game: optional(isSavedGame),
  moves: optional(isText),
  hostMoves: optional(isText),
  answer: optional(isText),
  marking: optional(isBoolean),
  search: optional(isSearch),
  bookmarks: optional(listOf(hasFields({ route: isRoute, done: isCount, left: optional(isCount) }))),
  asked: optional(recordOf(isAsked)),
  places: recordOf(isPlace),
} satisfies Record<keyof PuzzleWork, Test>);
