// One board of numbered tiles.
import type { TilesScene } from "../engine/scene.js";
import { Camera } from "./camera.js";
import {
  type Drawing,
  fill,
  inset,
  mix,
  type Point,
  type Rect,
  roundedPath,
  stroke,
  textStyle,
} from "./drawing.js";

/** A tile that is between cells: sliding, or held by the pointer. */
export interface LooseTile {
  cell: number;
  at: Rect;
}

export class TileBoard {
  readonly camera = new Camera();
  readonly #scene: TilesScene;

  constructor(scene: TilesScene) {
    this.#scene = scene;
    this.camera.largest = 200;
  }

  fitInto(viewport: Rect): void {
    const { rows, columns } = this.#scene;
    const bounds = { top: 0, left: 0, bottom: rows, right: columns };
    this.camera.viewport = viewport;
    this.camera.fit(bounds, this.camera.scaleToFit(bounds, 0));
  }

  cellAt(at: Point): number | undefined {
    const { row, column } = this.camera.spotAt(at);
    const { rows, columns } = this.#scene;
    return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : undefined;
  }

  rectOf(cell: number): Rect {
    return this.camera.rect(Math.floor(cell / this.#scene.columns), cell % this.#scene.columns);
  }

  rectBetween(from: number, to: number, fraction: number): Rect {
    const [a, b] = [this.rectOf(from), this.rectOf(to)];
    return { ...a, x: mix(a.x, b.x, fraction), y: mix(a.y, b.y, fraction) };
  }

  draw(drawing: Drawing, tiles: ArrayLike<number>, loose?: LooseTile): void {
    const { context, palette } = drawing;
    const { rows, columns, goal } = this.#scene;
    const { scale } = this.camera;
    roundedPath(context, inset(this.camera.rect(0, 0, rows, columns), -scale * 0.05), scale * 0.17);
    fill(context, palette.line);
    const digits = String(goal.length - 1).length;
    textStyle(drawing, { size: scale * Math.min(0.42, 1.15 / digits), colour: palette.ink, weight: 600 });
    for (let cell = 0; cell < goal.length; cell++) {
      const tile = tiles[cell] as number;
      if (cell !== loose?.cell) this.#drawTile(drawing, tile, this.rectOf(cell), tile === goal[cell]);
    }
    if (loose) this.#drawTile(drawing, tiles[loose.cell] as number, loose.at, false);
  }

  outline({ context, palette }: Drawing, cell: number): void {
    const { scale } = this.camera;
    roundedPath(context, inset(this.rectOf(cell), scale * 0.02), scale * 0.14);
    stroke(context, palette.ink, Math.max(scale / 30, 2));
  }

  #drawTile({ context, palette }: Drawing, tile: number, rect: Rect, home: boolean): void {
    if (tile === 0) return;
    const { scale } = this.camera;
    const face = inset(rect, scale * 0.04);
    const colour = home ? palette.accent : palette.tile;
    const thickness = scale * 0.04;
    roundedPath(context, face, scale * 0.12);
    fill(context, colour);
    fill(context, "#000", 0.2);
    roundedPath(context, { ...face, height: face.height - thickness }, scale * 0.12);
    fill(context, colour);
    context.fillStyle = home ? palette.onAccent : palette.ink;
    context.fillText(String(tile), face.x + face.width / 2, face.y + face.height / 2);
  }
}
