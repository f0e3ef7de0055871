// What is drawn over the tiles: which of them go next, a hint's arrow, and badges.
import {
  type Drawing,
  dot,
  fill,
  inset,
  polygon,
  type Rect,
  roundedPath,
  stroke,
  textStyle,
} from "../../views/drawing.js";
import { drawHintArrow, STEP_OF } from "../../views/hint-arrow.js";
import type { Frame } from "../../views/view.js";
import type { LooseTile, TileBoard } from "./board.js";

const middleOf = ({ x, y, width }: Rect) => ({ x: x + width / 2, y: y + width / 2 });

/** A ring round the tiles of the next `count` moves, which lie in a line that leaves the blank by `stride` cells. */
function ring({ context, palette }: Drawing, board: TileBoard, blank: number, stride: number, count: number) {
  const first = board.rectOf(blank + Math.min(stride, stride * count));
  const last = board.rectOf(blank + Math.max(stride, stride * count));
  const { width: scale } = first;
  const line = { ...first, width: last.x - first.x + scale, height: last.y - first.y + scale };
  roundedPath(context, inset(line, scale * 0.02), scale * 0.14);
  stroke(context, palette.ink, Math.max(scale / 30, 2));
}

/** A wedge in the blank, on the side that a tile comes from. */
function wedge({ context, palette }: Drawing, gap: Rect, tile: Rect): void {
  const [x, y] = [gap.x - tile.x, gap.y - tile.y];
  const from = middleOf(tile);
  const at = (along: number, aside: number) => ({
    x: from.x + x * along - y * aside,
    y: from.y + y * along + x * aside,
  });
  context.beginPath();
  polygon(context, [at(0.48, -0.17), at(0.68, 0), at(0.48, 0.17)]);
  fill(context, palette.ink);
}

export function drawMarks(
  drawing: Drawing,
  board: TileBoard,
  frame: Frame,
  columns: number,
  loose?: LooseTile,
) {
  const { from, to, suggested, marks: { ahead, reversed, badges = [] } = {} } = frame;
  const { context, palette } = drawing;
  const { scale } = board.camera;
  const blank = from.indexOf(0);
  const gap = board.rectOf(blank);
  if (suggested) {
    // The arrow starts on what the letters follow, and points their way.
    const { x, y } = STEP_OF[suggested];
    const way = reversed ? -1 : 1;
    ring(drawing, board, blank, y * columns + x, 1);
    drawHintArrow(drawing, middleOf(gap), { x: x * way, y: y * way }, scale * (reversed ? -0.5 : 0.15));
  } else if (ahead && to[blank]) {
    ring(drawing, board, blank, to.indexOf(0) - blank, ahead);
    wedge(drawing, gap, board.rectOf(to.indexOf(0)));
  }
  for (const [tile, sign] of badges) {
    const cell = from.indexOf(tile);
    if (cell < 0) continue;
    const { x, y } = cell === loose?.cell ? loose.at : board.rectOf(cell);
    const corner = { x: x + scale * 0.84, y: y + scale * 0.16 };
    dot(context, corner, scale * 0.13, palette.ink);
    textStyle(drawing, { size: scale * (sign[1] ? 0.14 : 0.19), colour: palette.surface, weight: 700 });
    context.fillText(sign, corner.x, corner.y);
  }
}
