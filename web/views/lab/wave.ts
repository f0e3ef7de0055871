import type { Snapshot } from "../../engine/trace.js";
import { type Bounds, Camera, spot } from "../camera.js";
import { CellPicture } from "../cell-picture.js";
import { type Drawing, fill, type Rect, textStyle } from "../drawing.js";
import type { WavePicture } from "./search-picture.js";

/** A search spreading over the ground: reached cells are tinted in rings, and the frontier is dotted. */
export class Wave {
  readonly #camera: Camera;
  readonly #picture: WavePicture;

  constructor(picture: WavePicture) {
    this.#camera = new Camera(picture.squash);
    this.#picture = picture;
  }

  boundsOf(snapshot: Snapshot): Bounds {
    return this.#picture.bounds(snapshot);
  }

  /** `node` is the picture of the node that stands on the wave. */
  draw(
    drawing: Drawing,
    area: Rect,
    snapshot: Snapshot,
    { bounds = this.boundsOf(snapshot), node = snapshot.trace?.current?.picture } = {},
  ): void {
    const { context } = drawing;
    const camera = this.#camera;
    camera.viewport = area;
    camera.fit(bounds, Math.min(camera.scaleToFit(bounds, 6), 72));
    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    this.#picture.drawGround(drawing, camera);
    this.#drawCells(drawing, snapshot);
    this.#picture.drawPieces(drawing, camera, node);
    context.restore();
  }

  #drawCells(drawing: Drawing, { trace, wave }: Snapshot): void {
    if (!trace?.map || !wave) return;
    const { context, palette } = drawing;
    const camera = this.#camera;
    const [top, left, rows, columns] = trace.map;
    const onFrontier = (cell: number) => (wave[rows * columns + cell] as number) > 0;
    const colours = [palette.accent, palette.ink].flatMap((colour) =>
      [16, 30, 55].map((opacity) => `${colour} ${opacity}%`),
    );
    const picture = new CellPicture(rows, columns);
    picture.paint(["transparent", ...colours], (cell) => {
      const depth = wave[cell] as number;
      return depth === 0 ? 0 : (depth > 0 ? 1 : 4) + (onFrontier(cell) ? 2 : (Math.abs(depth) >> 1) % 2);
    });
    picture.draw(drawing, camera, top, left);
    if (camera.scale < 10) return;
    textStyle(drawing, { size: Math.min(camera.scale / 3.2, 13), colour: palette.ink });
    context.beginPath();
    for (let cell = 0; cell < rows * columns; cell++) {
      const depth = Math.abs(wave[cell] as number);
      if (depth === 0) continue;
      const [row, column] = [top + Math.floor(cell / columns), left + (cell % columns)];
      const { x, y } = camera.point(spot(row, column));
      if (camera.scale >= 30)
        context.fillText(String(depth - 1), camera.x(column, 0.24), camera.y(row, 0.24));
      if (!onFrontier(cell)) continue;
      context.moveTo(x, y);
      context.arc(x, y, camera.scale / 9, 0, 2 * Math.PI);
    }
    fill(context, palette.ink);
  }
}
