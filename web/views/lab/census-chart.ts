import type { Messages } from "../../messages/english.js";
import { clamp, type Drawing, dot, polygon, stroke, textStyle } from "../drawing.js";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The mean estimate of a row of counts by estimate. */
const meanOf = (row: number[]) => sum(row.map((count, estimate) => count * estimate)) / sum(row);

/** `counts` is by true distance, then by estimate. */
export function censusFacts(counts: number[][]) {
  const boards = sum(counts.map(sum));
  return {
    boards,
    meanEstimate: sum(counts.map((row) => meanOf(row) * sum(row))) / boards,
    meanDistance: meanOf(counts.map(sum)),
    exact: sum(counts.map((row, distance) => row[distance] ?? 0)),
    over: sum(counts.map((row, distance) => sum(row.slice(distance + 1)))),
  };
}

/** A disc for each pair of true distance and estimate, which grows with the number of such boards. */
export function drawCensus(drawing: Drawing, counts: number[][], text: Messages): void {
  const { context, palette, width, height } = drawing;
  const size = clamp(width / 44, 11, 15);
  const plot = { x: size * 3.4, y: size * 2.6, width: width - size * 4.6, height: height - size * 6 };
  const at = (distance: number, estimate: number) => ({
    x: plot.x + ((distance + 0.5) / counts.length) * plot.width,
    y: plot.y + plot.height * (1 - (estimate + 0.5) / counts.length),
  });
  textStyle(drawing, { size, colour: palette.muted });
  for (let tick = 0; tick < counts.length; tick += 5) {
    const { x, y } = at(tick, tick);
    context.fillStyle = palette.line;
    context.fillRect(x, plot.y, 1, plot.height);
    context.fillRect(plot.x, y, plot.width, 1);
    context.fillStyle = palette.muted;
    context.fillText(String(tick), x, plot.y + plot.height + size * 0.9);
    context.fillText(String(tick), plot.x - size, y);
  }
  context.fillText(text.census.trueDistance, plot.x + plot.width / 2, height - size * 1.1);
  context.textAlign = "left";
  context.fillText(text.census.estimate, size, size * 1.3);
  const last = counts.length - 1;
  context.beginPath();
  polygon(context, [at(0, 0), at(last, last)]);
  context.setLineDash([5, 6]);
  stroke(context, palette.muted, 1.5);
  context.setLineDash([]);
  context.textAlign = "right";
  context.fillText(text.census.perfect, at(last * 0.86, 0).x, at(0, last * 0.93).y);

  const most = Math.max(...counts.flat());
  const largest = (Math.min(plot.width, plot.height) / counts.length) * 0.62;
  for (const [distance, row] of counts.entries()) {
    for (const [estimate, count] of row.entries()) {
      if (count > 0)
        dot(context, at(distance, estimate), 1.2 + largest * Math.cbrt(count / most), palette.accent);
    }
  }
  context.beginPath();
  polygon(
    context,
    counts.map((row, distance) => at(distance, meanOf(row))),
  );
  stroke(context, palette.ink, 2);
}
