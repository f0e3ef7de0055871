import type { GivenRequest } from "../elements/mode.js";
import type { Core } from "../engine/core.js";
import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Scene } from "../engine/scene.js";
import type { Connection } from "../worker/connection.js";
import type { Run } from "./journal.js";
import type { PageMessages } from "./messages/english.js";
import type { Change, Extras, ModeName } from "./page-state.js";

/** What the side panels may ask of the page. */
export interface PanelHost {
  readonly core: Core;
  readonly connection: Connection;
  readonly text: PageMessages;
  /** The page's own `<fewest-puzzle>`. */
  readonly board: HTMLElement;
  /** Changes some fields of the current puzzle. Undo and Back return from it. */
  change(change: Change, run?: Run): void;
  /** The same, as part of the change before. */
  amend(change: Change): void;
  /** Replaces the puzzle, perhaps with one of another kind. Undo and Back return from it. */
  open(change: Change, run?: Run): void;
  /** For a puzzle picked with one click: the board comes into view and takes the keys, and a race starts. */
  present(change: Change, mode?: ModeName): void;
  /** Opens another view of the puzzle, from which Back returns. */
  visitMode(mode: ModeName): void;
  focusBoard(): void;
  /** Scrolls back up to the answer, where the panels lie below it. */
  revealBoard(): void;
  /** Opens one of the panel's dialogs, or with no name closes it. */
  showSheet(name?: string): void;
  /** Undo is −1, and redo is 1. */
  travel(by: -1 | 1): void;
  canTravel(by: -1 | 1): boolean;
  /** Passes on a file's text, or says why it cannot be read. */
  readFile(file: File, use: (text: string) => void): void;
  openFile(file: File): void;
  /** Takes text from the start box if it is a contest's input or a batch, and says whether it did. */
  adoptCases(text: string, typing?: Run): boolean;
  /** The change that text in the start box makes: to this puzzle's start, or by `replacing` it with another's. */
  startFrom(text: string, replacing: boolean): Change;
}

export interface Panel {
  readonly element: HTMLElement;
  /** What goes above all the panels, and so is on a phone's first screen. */
  readonly lead?: HTMLElement;
  /** `read` is what the engine made of the request. */
  show(request: GivenRequest, read: Scene | Diagnostic, mode: ModeName, extras: Extras, sheet?: string): void;
  /** Takes a file that is not text, if it has a use for it, and says whether it did. */
  openFile?(file: File): boolean;
  close?(): void;
}
