import type { CheckedRequest } from "../engine/request.js";
import type { Attempt } from "./attempts.js";
import { type Help, helpsWith } from "./help.js";
import {
  faultyField,
  hasFields,
  isBoolean,
  isCount,
  isText,
  listOf,
  oneOf,
  optional,
  type Test,
} from "./shapes.js";

/** The puzzle of a game, and the budgets of its solver. */
export type GameRequest = Partial<Omit<CheckedRequest, "moves">>;

/** A player's moves, and their place in them. */
export interface Line {
  /** Every move, those undone and a last fall included. */
  history: string;
  /** How many of them are not undone. */
  cursor: number;
  /** Where the board is among them. */
  step: number;
}

/** Past the last of any moves. */
export const END = Number.MAX_SAFE_INTEGER;

export const wholeLine = (history: string): Line => ({ history, cursor: END, step: END });

/** A whole game as plain JSON. Every later release has to open it. */
export interface SavedGame extends Line, Help {
  version: 1;
  request: GameRequest;
  /** Histories that another took the place of, the latest first. */
  replaced?: string[];
  attempts: Attempt[];
  /** Which attempt ended the game, from 0. */
  outcome?: number;
}

export function newGame(request: GameRequest): SavedGame {
  return { version: 1, request, history: "", cursor: 0, step: 0, hints: 0, gaveUp: false, attempts: [] };
}

/** Whether the player has yet to do or learn anything that a new game would forget. */
export function isUntouched(game: SavedGame): boolean {
  return !game.history && !game.replaced && game.attempts.length === 0 && !helpsWith(game, "route");
}

const isAttempt = hasFields({
  kind: oneOf("route", "count", "solvable"),
  answer: isText,
  helped: isBoolean,
  practice: optional(isBoolean),
  checked: optional(hasFields({ verdict: isText, steps: Number.isSafeInteger })),
} satisfies Record<keyof Attempt, Test>);

const FIELDS: Record<keyof SavedGame, Test> = {
  version: oneOf(1),
  request: hasFields({ puzzle: isText, start: isText }),
  history: isText,
  cursor: isCount,
  step: isCount,
  replaced: optional(listOf(isText)),
  hints: isCount,
  gaveUp: isBoolean,
  seen: optional(oneOf("count", "route")),
  attempts: listOf(isAttempt),
  outcome: optional(isCount),
};

export const isSavedGame = hasFields(FIELDS);

/** For JSON from outside. Throws if it is damaged, or from a later version. */
export function readSavedGame(json: unknown): SavedGame {
  if (Object(json).version > 1) throw new RangeError("The saved game is from a later version.");
  const field = faultyField(json, FIELDS);
  if (field) throw new RangeError(`The saved game's "${field}" is damaged.`);
  return json as SavedGame;
}
