import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import type { CheckReport } from "../engine/reports.js";
import type { Attempt } from "./attempts.js";
import type { Advice, NoRoute } from "./coach.js";

/** What has just happened to a game. With `from`, the board should be seen to go from that step to its own. */
export type Change =
  /** The player made moves, pasted some or brought some back. */
  | { type: "played"; from?: number }
  /** The player undid or redid some. */
  | { type: "travelled" }
  /** The board is at another step of the same route. */
  | { type: "looked"; from?: number }
  /** Other moves are on the board, through no move of the player's. */
  | { type: "loaded" }
  /** The solver's route is. */
  | { type: "demonstrated" }
  /** Something new is known, and the board is as it was. */
  | { type: "informed" }
  /** The game has a new outcome. Its answer was given as `typed`. */
  | { type: "solved"; attempt: Attempt; checked: CheckReport; typed: string };

/** What the engine last said about the position on the board, in no language yet. */
export type Feedback =
  | { type: "verdict"; attempt: Attempt; checked: CheckReport }
  | { type: "hint"; advice: Advice }
  | { type: "at-goal" }
  /** What was given is not what the exercise asks for. */
  | { type: "not-asked" }
  /** Why there is no advice, from the start or from further on. */
  | { type: "no-route"; report: NoRoute; fromStart: boolean }
  | { type: "bad-moves" | "bad-answer"; error: Diagnostic };
