import type { Letter } from "../engine/scene.js";
import type { Camera, Spot } from "./camera.js";
import { type Drawing, dot, type Point, polygon, stroke } from "./drawing.js";

const STEP_OF: Record<Letter, Point> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
  S: { x: 0, y: 0 },
};

/** A disc with an arrow in it, `away` pixels from a point in the direction that it points. */
function drawArrow({ context, palette }: Drawing, from: Point, { x, y }: Point, away: number): void {
  if (x === 0 && y === 0) return;
  const at = (along: number, aside = 0) => ({
    x: from.x + x * (away + along) - y * aside,
    y: from.y + y * (away + along) + x * aside,
  });
  dot(context, at(0), 16, palette.surface);
  dot(context, at(0), 14, palette.ink);
  context.beginPath();
  polygon(context, [at(-7), at(7)]);
  polygon(context, [at(1, -6), at(7), at(1, 6)]);
  stroke(context, palette.surface, 2.5);
}

/** Beside the block, the way that it should roll. */
export function drawBlockHint(drawing: Drawing, camera: Camera, block: Spot, letter: Letter): void {
  drawArrow(drawing, camera.point(block), STEP_OF[letter], camera.scale * 1.4 + 10);
}

/** On the edge of the tile that should slide, which goes against the blank. */
export function drawTileHint(drawing: Drawing, camera: Camera, blank: Spot, letter: Letter): void {
  const { x, y } = STEP_OF[letter];
  drawArrow(drawing, camera.point(blank), { x: -x, y: -y }, -camera.scale / 2);
}
