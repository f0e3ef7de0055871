import { h, setChildren } from "../../../../elements/dom.js";
import { swapped } from "../boards.js";
import { ButtonGrid } from "./button-grid.js";
import { type Cutting, goalOf } from "./cutting.js";
import type { Messages } from "./messages.js";
import { blankCanvas } from "./photo-file.js";
import type { Picture } from "./picture.js";
import { placeName } from "./shape.js";

/** About the width of the board, in CSS pixels. */
const BOARD_PIXELS = 340;

/** The cut photo. A tap says which piece is the blank; at the next stage, two taps swap two pieces. */
export class PieceBoard {
  readonly element: HTMLElement;
  readonly #words: Messages;
  readonly #picture: Picture;
  readonly #grid: ButtonGrid;
  #cutting?: Cutting;
  #picked?: number;

  constructor(words: Messages, picture: Picture, change: (change: Partial<Cutting>) => void) {
    this.#words = words;
    this.#picture = picture;
    this.#grid = new ButtonGrid("toy-board pieces", words.board, (cell) => {
      const [cutting, first] = [this.#cutting as Cutting, this.#picked];
      if (cutting.stage === "blank") change({ blank: cell });
      else if (first === undefined || first === cell) this.#pick(first === cell ? undefined : cell);
      else change({ pieces: swapped(cutting.pieces, first, cell) });
    });
    this.element = h("div", { class: "room" }, this.#grid.element);
  }

  show(cutting: Cutting): void {
    const { photo, stage, rows, columns, pieces } = cutting;
    const words = this.#words;
    const goal = goalOf(cutting);
    const side = Math.round(BOARD_PIXELS / Math.max(rows, columns));
    this.#cutting = cutting;
    this.#grid.resize(cutting);
    for (const [cell, button] of this.#grid.buttons.entries()) {
      const home = stage === "blank" ? cell : (pieces[cell] as number);
      const tile = goal[home] as number;
      const context = blankCanvas(side * 2, side * 2);
      context.scale(2, 2);
      const whole = { x: 0, y: 0, width: side, height: side };
      if (photo && tile)
        this.#picture.drawPiece(context, whole, { photo, shape: cutting, home, label: tile });
      setChildren(button, tile ? context.canvas : words.blank);
      button.className = tile ? "" : "blank";
      button.ariaLabel = placeName(words, cell, cutting) + (tile || words.blank);
    }
    this.#pick();
  }

  focus(): void {
    this.#grid.focus(0);
  }

  #pick(cell?: number): void {
    this.#picked = cell;
    for (const [each, button] of this.#grid.buttons.entries()) {
      button.toggleAttribute("data-chosen", each === cell);
      button.ariaPressed = this.#cutting?.stage === "match" ? String(each === cell) : null;
    }
  }
}
