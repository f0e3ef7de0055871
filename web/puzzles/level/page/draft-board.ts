import { h } from "../../../elements/dom.js";
import { ToolBar } from "../../../elements/tool-bar.js";
import type { Messages } from "../../../messages/english.js";
import { spot } from "../../../views/camera.js";
import {
  clamp,
  type Drawing,
  fill,
  inset,
  type Point,
  roundedPath,
  stroke,
  textStyle,
} from "../../../views/drawing.js";
import { type Drag, listenForGestures } from "../../../views/gestures.js";
import { ARROWS } from "../../../views/keys.js";
import { Surface } from "../../../views/surface.js";
import { drawSolid } from "../../block/solid.js";
import { LevelCamera } from "../camera.js";
import { LevelGround, Reach } from "../ground.js";
import type { Draft } from "../scene.js";
import { TILE } from "../tiles.js";
import { type At, same, tileAt } from "./draft.js";
import { MESSAGES } from "./messages.js";

/** What the board asks of the editor when the user acts on a cell. */
interface Hand {
  /** Whether a drag paints; otherwise it pans. */
  paints(): boolean;
  /** `from` is the cell before, in a stroke that goes on. */
  use(at: At, from?: At): void;
}

/** The editor's canvas: a draft on its grid, with a cursor. */
export class DraftBoard {
  readonly element: HTMLElement;
  cursor: At = [0, 0];
  /** The switch being wired, and the cell that an error is about. */
  chosen?: At;
  fault?: At;
  readonly #camera = new LevelCamera();
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #tools: ToolBar;
  readonly #hand: Hand;
  #shown?: { draft: Draft; ground: LevelGround; reach?: Reach };

  constructor(text: Messages, hand: Hand) {
    this.#hand = hand;
    this.#tools = new ToolBar(
      () => this.#camera.tools(text, spot(...this.cursor)),
      () => this.redraw(),
    );
    const { canvas } = this.#surface;
    Object.assign(canvas, {
      tabIndex: 0,
      role: "application",
      ariaLabel: MESSAGES[text.language].editor.board,
    });
    this.element = h("div", { class: "stage drawing" }, canvas, ...this.#tools.elements);
    const touchable = {
      camera: this.#camera,
      tap: (at: Point) => this.#useAt(this.#cellAt(at)),
      grab: (at: Point) => this.#stroke(at),
      cursor: () => (hand.paints() ? "crosshair" : undefined),
    };
    listenForGestures(
      canvas,
      () => touchable,
      () => this.redraw(),
    );
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.redraw());
  }

  /** With no draft, the last one stays, dimmed. */
  show(draft?: Draft): void {
    this.element.classList.toggle("stale", !draft);
    if (!draft) return;
    const before = this.#shown?.draft;
    if (draft.rows !== before?.rows || draft.columns !== before.columns) this.#camera.moved = false;
    this.#shown = { draft, ground: new LevelGround(draft) };
    this.#moveCursor([0, 0]);
  }

  showReach(covered: number[]): void {
    if (this.#shown) this.#shown.reach = new Reach(this.#shown.draft, covered);
    this.redraw();
  }

  /** Arrows move the cursor, and with Shift draw as they go. Says whether the key was one of its own. */
  handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const [step, from] = [ARROWS[key], this.cursor];
    if (step) {
      this.#moveCursor(step);
      this.#camera.keepInView(spot(...this.cursor), this.#camera.scale / 2);
      if (shiftKey && !same(from, this.cursor)) this.#hand.use(this.cursor, from);
    } else if (key === " " || key === "Enter") {
      this.#hand.use(this.cursor);
    }
    return step !== undefined || key === " " || key === "Enter";
  }

  redraw(): void {
    this.#surface.redraw();
  }

  close(): void {
    this.#surface.close();
  }

  #moveCursor([down, across]: At): void {
    const { rows = 1, columns = 1 } = this.#shown?.draft ?? {};
    this.cursor = [clamp(this.cursor[0] + down, 0, rows - 1), clamp(this.cursor[1] + across, 0, columns - 1)];
    this.redraw();
  }

  #cellAt(point: Point): At {
    const { row, column } = this.#camera.spotAt(point);
    return [row, column];
  }

  #useAt(at: At, from?: At): void {
    if (!this.#shown || !tileAt(this.#shown.draft, at)) return;
    this.cursor = at;
    this.#hand.use(at, from);
  }

  /** A quick drag skips cells, so the stroke walks to the pointer one cell at a time. */
  #stroke(start: Point): Drag | undefined {
    let last = this.#cellAt(start);
    if (!this.#hand.paints() || !this.#shown || !tileAt(this.#shown.draft, last)) return undefined;
    this.#useAt(last);
    const move = (point: Point) => {
      const [row, column] = this.#cellAt(point);
      while (!same(last, [row, column])) {
        const [down, across] = [row - last[0], column - last[1]];
        const from = last;
        last =
          Math.abs(down) > Math.abs(across)
            ? [from[0] + Math.sign(down), from[1]]
            : [from[0], from[1] + Math.sign(across)];
        this.#useAt(last, from);
      }
    };
    return { move, end() {} };
  }

  #paint(drawing: Drawing): boolean {
    if (!this.#shown) return false;
    const { draft, ground, reach } = this.#shown;
    const { context, palette } = drawing;
    const camera = this.#camera;
    const flying = camera.frame(drawing, { ...ground.bounds, left: -0.6 });
    this.#drawGrid(drawing, draft);
    ground.draw(drawing, camera);
    reach?.draw(drawing, camera);
    ground.drawWires(drawing, camera, this.chosen);
    this.#drawStart(drawing, draft);
    const focused = this.#surface.canvas.matches(":focus-visible");
    for (const [at, colour] of [
      [this.fault, palette.danger],
      [this.chosen, palette.accent],
      [focused && this.cursor, palette.ink],
    ] as const) {
      if (!at) continue;
      roundedPath(context, inset(camera.rect(...at), Math.min(0, (camera.scale - 12) / 2)), 4);
      stroke(context, colour, 3);
    }
    this.#tools.update();
    return flying;
  }

  /** The grid shows where void can be painted, and its numbers are those that the wiring uses. */
  #drawGrid(drawing: Drawing, { rows, columns }: Draft): void {
    const { context, palette } = drawing;
    const camera = this.#camera;
    const { x, y, width, height } = camera.rect(0, 0, rows, columns);
    context.beginPath();
    context.rect(x, y, width, height);
    stroke(context, palette.line, 2);
    if (camera.scale < 12) return;
    const { top, left, bottom, right } = camera.visible();
    textStyle(drawing, { size: Math.min(camera.scale / 2, 12), colour: palette.muted });
    context.beginPath();
    for (let row = Math.max(top, 0); row < Math.min(bottom, rows); row++) {
      context.rect(x, camera.y(row) - 0.5, width, 1);
      context.fillText(String(row + 1), x - 12, camera.y(row, 0.5));
    }
    for (let column = Math.max(left, 0); column < Math.min(right, columns); column++) {
      context.rect(camera.x(column) - 0.5, y, 1, height);
      context.fillText(String(column + 1), camera.x(column, 0.5), y - 10);
    }
    fill(context, palette.line);
  }

  /** The block is see-through here, so that the cells behind it can be edited. */
  #drawStart(drawing: Drawing, { columns, tiles }: Draft): void {
    const first = tiles.indexOf(TILE.start);
    if (first < 0) return;
    const across = tiles[first + 1] === TILE.start && (first + 1) % columns !== 0;
    const down = !across && tiles[first + columns] === TILE.start;
    const at = {
      row: Math.floor(first / columns),
      column: first % columns,
      rows: down ? 2 : 1,
      columns: across ? 2 : 1,
    };
    drawSolid(drawing, this.#camera, {
      from: at,
      to: at,
      turn: 0,
      volume: 2,
      colour: drawing.palette.accent,
      opacity: 0.7,
    });
  }
}
