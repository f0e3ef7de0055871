import { type Bounds, type Camera, spot } from "../../views/camera.js";
import { CellPicture } from "../../views/cell-picture.js";
import { clamp, type Drawing, dot, fill, stroke, textStyle } from "../../views/drawing.js";
import { drawGoal } from "../block/solid.js";
import type { Draft } from "./scene.js";
import { drawBridge, drawMarking, FRAGILE_COLOUR, isBridge, SLAB_THICKNESS, TILE } from "./tiles.js";

/** Below this many pixels a cell, or past this many cells in view, the level is drawn as a picture. */
const SMALLEST_TILE = 9;
const MOST_TILES = 7000;

/** More wires than this would hide the level, so they are drawn only for a chosen switch. */
const MOST_WIRES = 40;

const SIGNS = { toggle: "±", on: "+", off: "−" };

/** The tiles and wires of a level, or of a draft of one. */
export class LevelGround {
  readonly bounds: Bounds;
  readonly #draft: Draft;
  readonly #picture: CellPicture;
  readonly #goal: number;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#picture = new CellPicture(draft.rows, draft.columns);
    this.#goal = draft.tiles.indexOf(TILE.goal);
    this.bounds = { top: 0, left: 0, bottom: draft.rows, right: draft.columns };
  }

  /** `raised` says how far up the bridge in a cell is, from 0 to 1. Without it, each is as it was drawn. */
  draw(
    drawing: Drawing,
    camera: Camera,
    raised = (cell: number) => Number(this.#draft.tiles[cell] === TILE.present),
  ): void {
    const { rows, columns } = this.#draft;
    const seen = camera.visible();
    const area = {
      top: Math.max(seen.top - 1, 0),
      left: Math.max(seen.left, 0),
      bottom: Math.min(seen.bottom, rows),
      right: Math.min(seen.right, columns),
    };
    if (camera.scale < SMALLEST_TILE || (area.bottom - area.top) * (area.right - area.left) > MOST_TILES) {
      this.#drawPicture(drawing, camera);
    } else {
      this.#drawTiles(drawing, camera, area, raised);
    }
    if (this.#goal >= 0) drawGoal(drawing, camera, Math.floor(this.#goal / columns), this.#goal % columns);
  }

  /** Arcs from switches to what they work, each ending in a sign for its action or its cube's number. */
  drawWires(drawing: Drawing, camera: Camera, chosen?: [number, number]): void {
    if (camera.scale < SMALLEST_TILE) return;
    const { context, palette } = drawing;
    const { wires } = this.#draft;
    const isChosen = (from: number[]) => String(from) === String(chosen);
    const shown = wires.length <= MOST_WIRES ? wires : wires.filter((wire) => isChosen(wire.from));
    const radius = Math.min(clamp(camera.scale / 7, 5, 9), camera.scale / 3);
    const badges = new Map<string, number>();
    textStyle(drawing, { size: radius * 1.5, colour: palette.ink, weight: 700 });
    for (const [index, { from, to, action }] of shown.entries()) {
      const earlier = badges.get(String(to)) ?? 0;
      badges.set(String(to), earlier + 1);
      const start = camera.point(spot(...from));
      const end = camera.point(
        spot(...to, 0.27 + 0.46 * (Math.floor(earlier / 2) % 2), 0.73 - 0.4 * (earlier % 2)),
      );
      const lift = Math.hypot(end.x - start.x, end.y - start.y) / 5;
      context.globalAlpha = isChosen(from) ? 1 : 0.45;
      context.beginPath();
      context.moveTo(start.x, start.y);
      context.quadraticCurveTo((start.x + end.x) / 2 + lift / 2, (start.y + end.y) / 2 - lift, end.x, end.y);
      stroke(context, isChosen(from) ? palette.accent : palette.muted, isChosen(from) ? 2 : 1);
      context.globalAlpha = 1;
      dot(context, end, radius, isChosen(from) ? palette.accent : palette.muted);
      const cube = String(shown[index - 1]?.from) === String(from) ? "2" : "1";
      context.fillStyle = palette.surface;
      context.fillText(action === "split" ? cube : SIGNS[action], end.x, end.y + 0.5);
    }
  }

  #drawPicture(drawing: Drawing, camera: Camera): void {
    const { palette } = drawing;
    const { tiles } = this.#draft;
    const colours = {
      [TILE.void]: "transparent",
      [TILE.floor]: palette.slab,
      [TILE.start]: palette.slab,
      [TILE.fragile]: FRAGILE_COLOUR,
      [TILE.absent]: palette.line,
      [TILE.present]: palette.muted,
    };
    const letters = Object.values(TILE);
    const kinds = new Uint8Array(128);
    for (const [kind, letter] of letters.entries()) kinds[letter.charCodeAt(0)] = kind;
    const byKind = letters.map((letter) => colours[letter as keyof typeof colours] ?? palette.ink);
    this.#picture.paint(byKind, (cell) => kinds[tiles.charCodeAt(cell)] as number);
    this.#picture.draw(drawing, camera);
  }

  #drawTiles(drawing: Drawing, camera: Camera, area: Bounds, raised: (cell: number) => number): void {
    const { context, palette } = drawing;
    const { columns, tiles } = this.#draft;
    const eachCell = (visit: (tile: string, row: number, column: number) => void) => {
      for (let row = area.top; row < area.bottom; row++) {
        for (let column = area.left; column < area.right; column++)
          visit(tiles[row * columns + column] as string, row, column);
      }
    };
    const isSlab = (tile: string) => tile !== TILE.void && !isBridge(tile);
    const { width, height } = camera.rect(0, 0);
    const gap = clamp(camera.scale / 50, 0.5, 1.2);
    context.fillStyle = palette.slab;
    eachCell((tile, row, column) => {
      const thickness = camera.scale * (tile === TILE.fragile ? SLAB_THICKNESS / 3 : SLAB_THICKNESS);
      if (isSlab(tile))
        context.fillRect(
          camera.x(column) - gap,
          camera.y(row) - gap,
          width + 2 * gap,
          height + gap + thickness,
        );
    });
    context.fillStyle = palette.tile;
    eachCell((tile, row, column) => {
      if (isSlab(tile))
        context.fillRect(camera.x(column) + gap, camera.y(row) + gap, width - 2 * gap, height - 2 * gap);
    });
    eachCell((tile, row, column) => {
      if (isBridge(tile)) drawBridge(drawing, camera.rect(row, column), raised(row * columns + column));
      else if (tile !== TILE.floor && tile !== TILE.void)
        drawMarking(drawing, tile, camera.rect(row, column));
    });
  }
}

/** The cells that the block can reach, tinted and, where there is room, dotted. */
export class Reach {
  readonly #cells: Uint8Array;
  readonly #columns: number;
  readonly #picture: CellPicture;

  /** `runs` are the lengths of stretches of cells, out of reach and in reach by turns. */
  constructor({ rows, columns }: Draft, runs: number[]) {
    this.#cells = new Uint8Array(rows * columns);
    this.#columns = columns;
    this.#picture = new CellPicture(rows, columns);
    let cell = 0;
    for (const [index, length] of runs.entries()) {
      this.#cells.fill(index % 2, cell, cell + length);
      cell += length;
    }
  }

  draw(drawing: Drawing, camera: Camera): void {
    const { context, palette } = drawing;
    this.#picture.paint(["transparent", palette.accent], (cell) => this.#cells[cell] as number);
    context.globalAlpha = 0.3;
    this.#picture.draw(drawing, camera);
    context.globalAlpha = 1;
    if (camera.scale < 2 * SMALLEST_TILE) return;
    const { top, left, bottom, right } = camera.visible();
    context.beginPath();
    for (let row = top; row < bottom; row++) {
      for (let column = Math.max(left, 0); column < Math.min(right, this.#columns); column++) {
        if (this.#cells[row * this.#columns + column])
          context.rect(camera.x(column, 0.1), camera.y(row, 0.12), 4, 4);
      }
    }
    fill(context, palette.accent);
  }
}
