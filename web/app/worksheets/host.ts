import type { GivenRequest } from "../../elements/mode.js";
import type { Sheet } from "../../state/worksheet/sheet.js";
import type { PanelHost } from "../panel.js";
import type { Findings } from "./checker.js";
import type { Draft } from "./draft.js";
import type { Words } from "./messages/english.js";
import type { Place } from "./place.js";

/** What the teacher's screen may ask of the page. */
export interface PageHost extends Pick<PanelHost, "core" | "connection" | "text"> {
  /** The one that the page was showing. */
  puzzle(): GivenRequest;
  /** Back returns from a `visit`, and not from a `show`. */
  go(place: Place, how?: "visit" | "show"): void;
}

export interface Host extends PageHost {
  words: Words;
  /** Says what has just happened, perhaps with a way to undo it. It goes when the teacher moves on. */
  tell(sentence: string, undo?: () => void): void;
  /** Takes back an offer of Undo, which would now undo something else. */
  withdrawUndo(): void;
}

export interface SheetHost extends Host {
  /** Edits with the same `run` are undone as one. With `told`, the teacher is told so, and offered Undo. */
  edit(draft: Draft, how?: { run?: object; told?: string }): void;
  /** Students may now have the sheet as it stands. */
  shared(): void;
}

/** A draft, and all that is known of it. */
export interface Checked {
  draft: Draft;
  /** Unless it has a fault. */
  sheet?: Sheet;
  findings: Findings[];
  warnings: string[][];
}

/** One of a sheet's four tabs. */
export interface StepView {
  readonly element: HTMLElement;
  show(checked: Checked): void;
  close(): void;
}
