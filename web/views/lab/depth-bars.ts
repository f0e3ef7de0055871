import type { Snapshot, Trace } from "../../engine/trace.js";
import type { Messages } from "../../messages/english.js";
import { clamp, type Drawing, type Rect, textStyle } from "../drawing.js";

export interface BarScale {
  /** The count that fills the height. */
  tallest: number;
  /** The length of a shortest route, if known: two waves start this far apart. */
  span?: number;
  logarithmic: boolean;
}

/** The length of a shortest route, if a search has proven one that a chart has room for. */
export function spanOf(snapshots: Snapshot[]): number | undefined {
  for (const { result } of snapshots)
    if (result?.status === "solved" && result.optimal && result.steps < 200) return result.steps;
  return undefined;
}

export function tallestBar({ bins }: Trace): number {
  return Math.max(1, ...bins.flat().map(([reached]) => reached));
}

/** A round number of at least this much: 1, 2 or 5 times a power of ten. */
function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** A logarithmic axis starts this many powers of ten below 1, so that a bar of one node can be seen. */
const BELOW_ONE = 0.6;

/** The share of the height that a count fills, and the counts to rule lines at. */
function axisOf({ tallest, logarithmic }: BarScale, height: number) {
  const measure = (count: number) => (logarithmic ? Math.log10(count) + BELOW_ONE : count);
  const step = logarithmic
    ? Math.ceil((measure(tallest) * 15) / Math.max(height, 15))
    : roundUp(tallest / Math.max(height / 60, 2.5));
  const ticks = [];
  for (let at = 0; at <= (logarithmic ? Math.log10(tallest) : tallest); at += step)
    ticks.push(logarithmic ? 10 ** at : at);
  return { shareOf: (count: number) => measure(count) / measure(tallest), ticks };
}

/** Nodes by depth: solid where expanded, and hollow on the frontier. A wave from the goal comes from the right. */
export function drawDepthBars(drawing: Drawing, area: Rect, trace: Trace, scale: BarScale, text: Messages) {
  const { context, palette } = drawing;
  const { tallest, span = 0 } = scale;
  const { depthsPerBin, bins, arrivals } = trace;
  const [forward = [], backward = []] = bins;
  const size = clamp(area.width / 36, 11, 15);
  textStyle(drawing, { size, colour: palette.muted, align: "right" });
  const titled = area.height > 110;
  const left = area.x + context.measureText(text.number(tallest)).width + 8;
  const plot = {
    x: left,
    y: area.y + size,
    width: area.x + area.width - left,
    height: area.height - size * (titled ? 3.9 : 2.5),
  };
  const floor = plot.y + plot.height;
  const { shareOf, ticks } = axisOf(scale, plot.height);
  for (const count of ticks) {
    const y = floor - shareOf(count) * plot.height;
    context.fillStyle = palette.line;
    context.fillRect(plot.x, y, plot.width, 1);
    context.fillStyle = palette.muted;
    context.fillText(text.number(count), plot.x - 6, y);
  }

  const met = arrivals.length === 2 && span > 0;
  const slots = Math.max(
    Math.floor(span / depthsPerBin) + 1,
    met ? 0 : forward.length + backward.length,
    backward.length > 0 ? 2 : 6,
  );
  const slot = plot.width / slots;
  const labelEvery = roundUp((size * 2.8) / slot);
  textStyle(drawing, { size, colour: palette.muted });
  for (let index = 0; index < slots; index += labelEvery) {
    context.fillText(text.number(index * depthsPerBin), plot.x + (index + 0.5) * slot, floor + size * 0.9);
  }
  const title = backward.length > 0 ? text.lab.bothWays : text.lab.depth;
  const halfRoom = Math.min(Math.max(context.measureText(title).width, plot.width), area.width) / 2;
  if (titled) context.fillText(title, area.x + area.width - halfRoom, floor + size * 2.3, area.width);

  for (const [side, colour] of [
    [forward, palette.accent],
    [backward, palette.ink],
  ] as const) {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = 1.25;
    for (const [index, [reached, closed]] of side.entries()) {
      const x = plot.x + ((side === forward ? index : slots - 1 - index) + 0.12) * slot;
      const heightOf = (count: number) =>
        count > 0 ? Math.max(shareOf(Math.min(count, reached)) * plot.height, 1.5) : 0;
      context.fillRect(x, floor - heightOf(closed), slot * 0.76, heightOf(closed));
      if (reached > closed)
        context.strokeRect(x + 0.5, floor - heightOf(reached), slot * 0.76 - 1, heightOf(reached));
    }
  }
}
