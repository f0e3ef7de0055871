import type { InputError } from "../../engine/contract.js";
import type { Judgement } from "../../state/worksheet/standing.js";
import type { Submission } from "../../state/worksheet/submission.js";

/** The `detail` of each event of `<fewest-worksheet>`. None of them bubbles, or holds a right answer. */
export interface WorksheetEvents {
  /** The student's questions are dealt, and their earlier work is taken up. */
  ready: { student: string; total: number; possible: number };
  /** `question` is from 1, and `score` is that question's. */
  attempt: Pick<Judgement, "answer" | "outcome"> & {
    question: number;
    score: number;
    left: number;
    closed: boolean;
  };
  giveup: { question: number };
  score: { total: number; possible: number; finished: boolean; submission: Submission };
  error: InputError & { question?: number };
}

export const EVENTS = ["ready", "attempt", "giveup", "score", "error"] satisfies (keyof WorksheetEvents)[];

export type WorksheetEventMap = Omit<HTMLElementEventMap, keyof WorksheetEvents> & {
  [Type in keyof WorksheetEvents]: CustomEvent<WorksheetEvents[Type]>;
};
