import type { Core } from "../../engine/core.js";
import type { Messages } from "../../messages/english.js";
import type { Line } from "../../state/saved-game.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import type { Standing } from "../../state/worksheet/standing.js";
import type { Connection } from "../../worker/connection.js";
import type { Words } from "./messages.js";

export interface QuestionHost {
  readonly core: Core;
  readonly text: Messages;
  readonly words: Words;
  readonly connection: Connection;
}

/** What a student has begun on a question, and not yet submitted. */
export interface Draft {
  /** The moves on the board. */
  line?: Line & { replaced?: string[] };
  /** What is in the box, or has been chosen. */
  answer?: string;
}

/** The picture of a question. */
export interface Stage {
  /** For the grid of the question: the board, and its controls. */
  readonly elements: HTMLElement[];
  handleKey?(event: KeyboardEvent): void;
  close(): void;
}

/** What a question's view gives to its panel. */
export interface Asking {
  readonly host: QuestionHost;
  readonly dealt: Dealt;
  /** Whether the teacher chose the puzzle, which may then have no solution. */
  readonly fixed?: boolean;
  /** Shows the question as closed, whatever is left of it. */
  readonly review?: boolean;
  /** The panel changes it, and then calls `edited`. */
  readonly draft: Draft;
  edited(): void;
  gaveUp(): boolean;
  submit(): void;
}

/** The part of a question that depends on its kind, and on whether it is closed. */
export interface Panel {
  readonly stage: Stage;
  /** It goes above the Submit button, and the `notes` below. */
  readonly element: HTMLElement;
  readonly notes?: HTMLElement;
  show?(standing: Standing, closed: boolean): void;
  /** What became of the last answer, where the panel can say more than its outcome. */
  remark?(): string;
  /** Its stage is closed for it. */
  close?(): void;
}
