import type { Core } from "../engine/core.js";
import type { Replay } from "../engine/replay.js";
import type { Position, Scene } from "../engine/scene.js";
import type { Messages } from "../messages/english.js";
import type { Drawing } from "./drawing.js";
import type { Touchable } from "./gestures.js";

/** A moment of a replay: `fraction` of the way through the move after `step`. */
export interface Frame {
  step: number;
  fraction: number;
  from: Position;
  to: Position;
  /** Set once the last move is made, if it reached the goal or fell. */
  ending?: "won" | "fell";
}

export interface Edit {
  start?: string;
  goal?: string;
}

/** What a view may ask of the element that holds it. */
export interface ViewHost {
  readonly core: Core;
  readonly text: Messages;
  /** Set when the user may change the puzzle on the board. */
  readonly edit?: (change: Edit) => void;
}

/** A button over the board. With an icon it sits among the zoom buttons; without, it is a labelled switch. */
export interface Tool {
  label: string;
  icon?: "zoomIn" | "zoomOut" | "showAll" | "find";
  pressed?: boolean;
  use(): void;
}

/** Draws one kind of puzzle. It knows no rules: every position comes from the replay. */
export interface View<OfScene extends Scene = Scene> extends Touchable {
  /** `covered` is what can be reached, in a level that has no solution. */
  show(replay: Replay<OfScene>, covered?: number[]): void;
  /** Returns whether it is still moving by itself. */
  draw(drawing: Drawing, frame: Frame): boolean;
  /** The position in words, for a screen reader. */
  describe(frame: Frame): string;
  tools(): Tool[];
  caption?(): string;
  /** Moves a second that suit a route, where the usual pace would show nothing. */
  pace?(): number | undefined;
}

export function zoomTools(text: Messages, zoom: (factor: number) => void, showAll: () => void): Tool[] {
  return [
    { label: text.board.zoomIn, icon: "zoomIn", use: () => zoom(2) },
    { label: text.board.zoomOut, icon: "zoomOut", use: () => zoom(1 / 2) },
    { label: text.board.showAll, icon: "showAll", use: showAll },
  ];
}
