import type { Messages } from "../../messages/english.js";
import { clamp, type Drawing, dot, type Point, polygon, stroke, textStyle } from "../drawing.js";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The mean estimate of a row of counts by estimate. */
const meanOf = (row: number[]) => sum(row.map((count, estimate) => count * estimate)) / sum(row);

/** `counts` is by true distance, then by estimate. */
export function censusFacts(counts: number[][]) {
  const boards = sum(counts.map(sum));
  return {
    meanEstimate: sum(counts.map((row) => meanOf(row) * sum(row))) / boards,
    meanDistance: meanOf(counts.map(sum)),
    exact: sum(counts.map((row, distance) => row[distance] ?? 0)),
    over: sum(counts.map((row, distance) => sum(row.slice(distance + 1)))),
  };
}

export type CensusCell = [distance: number, estimate: number, boards: number];

export function cellsOf(counts: number[][]): CensusCell[] {
  const cells = counts.flatMap((row, distance) =>
    row.map((boards, estimate) => [distance, estimate, boards]),
  );
  return cells.filter(([, , boards]) => boards) as CensusCell[];
}

interface Scale {
  /** The top of the chart, where any greater estimate is drawn; by default the greatest distance. */
  ceiling?: number;
  /** How far apart the cells are. */
  side?: number;
  drawMark?(drawing: Drawing, at: Point, radius: number, cell: CensusCell): void;
}

const drawDisc = ({ context, palette }: Drawing, at: Point, radius: number) =>
  dot(context, at, radius, palette.accent);

/** A disc for each pair of true distance and estimate, which grows with the number of such boards. */
export function drawCensus(drawing: Drawing, cells: CensusCell[], text: Messages, scale: Scale = {}): void {
  const { context, palette, width, height } = drawing;
  const greatest = (part: 0 | 2) => cells.reduce((most, cell) => Math.max(most, cell[part]), 1);
  const last = greatest(0);
  const { ceiling = last, side = 1, drawMark = drawDisc } = scale;
  const size = clamp(width / 44, 11, 15);
  const plot = { x: size * 3.4, y: size * 2.6, width: width - size * 4.6, height: height - size * 6 };
  const [across, up] = [plot.width / (last + side), plot.height / (ceiling + side)];
  const at = (distance: number, estimate: number) => ({
    x: plot.x + (distance + side / 2) * across,
    y: plot.y + plot.height - (Math.min(estimate, ceiling) + side / 2) * up,
  });
  textStyle(drawing, { size, colour: palette.muted });
  let gap = 5;
  while (gap * 10 < ceiling) gap *= 2;
  for (let tick = 0; tick <= ceiling; tick += gap) {
    const { x, y } = at(tick, tick);
    context.fillStyle = palette.line;
    if (tick <= last) context.fillRect(x, plot.y, 1, plot.height);
    context.fillRect(plot.x, y, plot.width, 1);
    context.fillStyle = palette.muted;
    if (tick <= last) context.fillText(String(tick), x, plot.y + plot.height + size * 0.9);
    context.fillText(String(tick), plot.x - size, y);
  }
  context.fillText(text.census.trueDistance, plot.x + plot.width / 2, height - size * 1.1);
  context.textAlign = "left";
  context.fillText(text.census.estimate, size, size * 1.3);
  context.beginPath();
  polygon(context, [at(0, 0), at(last, last)]);
  context.setLineDash([5, 6]);
  stroke(context, palette.muted, 1.5);
  context.setLineDash([]);
  context.textAlign = "right";
  context.fillText(text.census.perfect, at(last * 0.86, 0).x, at(0, last * 0.93).y);

  const most = greatest(2);
  const largest = Math.min(Math.min(across, up) * side * 0.62, 16);
  const rows: number[][] = [];
  for (const cell of cells) {
    const [distance, estimate, boards] = cell;
    drawMark(drawing, at(distance, estimate), 1.2 + largest * Math.cbrt(boards / most), cell);
    const [total = 0, counted = 0] = rows[distance] ?? [];
    rows[distance] = [total + boards * Math.min(estimate, ceiling), counted + boards];
  }
  context.beginPath();
  polygon(
    context,
    rows.flatMap(([total = 0, counted = 1], distance) => at(distance, total / counted)),
  );
  stroke(context, palette.ink, 2);
}
