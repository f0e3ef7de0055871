// The look of each kind of tile. Shapes tell them apart; colour only repeats what the shapes say.
import { type Drawing, fill, inset, polygon, type Rect, stroke } from "../../views/drawing.js";

/** The letters of a level's text. */
export const TILE = {
  void: "#",
  floor: ".",
  fragile: "E",
  goal: "O",
  start: "X",
  soft: "s",
  heavy: "h",
  split: "t",
  absent: "-",
  present: "=",
} as const;

/** Those of the kinds that `key` explains which are among these tiles. */
export const kindsIn = <Kind extends keyof typeof TILE>(tiles: string, key: Record<Kind, string>) =>
  (Object.keys(key) as Kind[]).filter((kind) => tiles.includes(TILE[kind]));

export const isBridge = (tile?: string) => tile === TILE.absent || tile === TILE.present;
export const takesWires = (tile?: string) => tile === TILE.soft || tile === TILE.heavy || tile === TILE.split;

/** A cell as the level's text names it, counting from 1. */
export const cellName = ([row, column]: [number, number]) => `${row + 1},${column + 1}`;

export const FRAGILE_COLOUR = "#f0a83c";
export const SLAB_THICKNESS = 0.16;

function lines({ context }: Drawing, { x, y, width, height }: Rect, ...strokes: number[][]): void {
  context.beginPath();
  for (const [a = 0, b = 0, c = 0, d = 0] of strokes) {
    polygon(context, [
      { x: x + a * width, y: y + b * height },
      { x: x + c * width, y: y + d * height },
    ]);
  }
}

function arc({ context }: Drawing, rect: Rect, across: number, radius: number, from = 0, to = 2): void {
  const { x, y, width, height } = rect;
  context.beginPath();
  context.ellipse(
    x + width * across,
    y + height / 2,
    width * radius,
    height * radius,
    0,
    from * Math.PI,
    to * Math.PI,
  );
}

/** What is marked on top of a slab. */
export function drawMarking(drawing: Drawing, tile: string, rect: Rect): void {
  const { context, palette } = drawing;
  const pen = rect.width / 10;
  if (tile === TILE.fragile) {
    const { x, y, width, height } = inset(rect, 0.5);
    context.beginPath();
    context.rect(x, y, width, height);
    fill(context, FRAGILE_COLOUR, 0.5);
    lines(drawing, rect, [0.14, 0.46, 0.46, 0.14], [0.14, 0.86, 0.86, 0.14], [0.54, 0.86, 0.86, 0.54]);
    stroke(context, palette.muted, pen / 3);
  } else if (tile === TILE.soft) {
    arc(drawing, rect, 0.5, 0.25);
    fill(context, palette.ink);
  } else if (tile === TILE.heavy) {
    lines(drawing, rect, [0.28, 0.28, 0.72, 0.72], [0.72, 0.28, 0.28, 0.72]);
    stroke(context, palette.ink, pen * 1.4);
  } else if (tile === TILE.split) {
    arc(drawing, rect, 0.44, 0.27, 0.58, 1.42);
    stroke(context, palette.ink, pen);
    arc(drawing, rect, 0.56, 0.27, -0.42, 0.42);
    stroke(context, palette.ink, pen);
  } else if (tile === TILE.start) {
    arc(drawing, rect, 0.5, 0.08);
    fill(context, palette.accent);
  }
}

/** A deck of planks on a hinge at its left edge. At 0 it hangs down, and a dashed frame shows its place. */
export function drawBridge(drawing: Drawing, rect: Rect, raised: number): void {
  const { context, palette } = drawing;
  const { x, y, width, height } = inset(rect, rect.width / 16);
  const pen = Math.max(width / 30, 1);
  if (raised < 1) {
    context.beginPath();
    context.rect(x, y, width, height);
    context.setLineDash([pen * 2, pen * 3]);
    stroke(context, palette.muted, pen);
    context.setLineDash([]);
  }
  const angle = ((1 - raised) * Math.PI) / 2.25;
  const along = (part: number, down: number) => ({
    x: x + part * width * Math.cos(angle),
    y: y + down * height + part * width * Math.sin(angle) * 0.35,
  });
  context.beginPath();
  polygon(context, [along(0, 0), along(1, 0), along(1, 1), along(0, 1), along(0, 0)]);
  fill(context, palette.tile);
  fill(context, palette.ink, 0.08 + 0.25 * (1 - raised));
  for (const part of [0.25, 0.5, 0.75]) polygon(context, [along(part, 0), along(part, 1)]);
  stroke(context, palette.muted, pen);
}
