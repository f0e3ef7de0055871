import type { Checked, InputError, Solved } from "../engine/contract.js";

/** The `detail` of each event of `<fewest-puzzle>`. None of them bubbles. */
export interface PuzzleEvents {
  /** The board has come to another move. */
  move: { step: number; steps: number };
  /** The lab or a race has come to another step: see the element's `place`. */
  place: { place: number };
  /** The solver has a route; or in play, the reader has reached the goal or claimed the right count. */
  solved: Solved | (Checked & { moves: string; helped: boolean });
  /** An exercise has judged an answer. Until it is `closed`, the verdict tells nothing of the optimum. */
  attempt: Partial<Checked> &
    Pick<Checked, "verdict"> & { answer: string; helped: boolean; left?: number; closed: boolean };
  /** The reader gave an exercise up, after this many attempts. */
  giveup: { attempts: number };
  error: InputError;
  /** The reader changed these attributes. */
  edit: Record<string, string | number>;
}

export type PuzzleEventMap = Omit<HTMLElementEventMap, keyof PuzzleEvents> & {
  [Type in keyof PuzzleEvents]: CustomEvent<PuzzleEvents[Type]>;
};
