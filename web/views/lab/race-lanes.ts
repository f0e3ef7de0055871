import type { Snapshot } from "../../engine/trace.js";
import type { Messages } from "../../messages/english.js";
import type { Bounds } from "../camera.js";
import { clamp, type Drawing, inset, type Rect, textStyle } from "../drawing.js";
import { type BarScale, drawDepthBars, tallestBar } from "./depth-bars.js";
import type { Wave } from "./wave.js";

interface Lane {
  name: string;
  snapshot: Snapshot;
  /** Once it has finished. */
  outcome?: string;
  /** Why it stopped with no route, in a few words. */
  failure?: string;
}

const union = (a: Bounds, b: Bounds): Bounds => ({
  top: Math.min(a.top, b.top),
  left: Math.min(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
});

function drawHeading(
  drawing: Drawing,
  { x, y, width }: Rect,
  size: number,
  lane: Lane,
  text: Messages,
): void {
  const { context, palette } = drawing;
  const { name, outcome, failure, snapshot } = lane;
  textStyle(drawing, { size, colour: palette.ink, weight: 700, align: "left" });
  context.fillText(name, x, y + size * 0.6, width);
  if (!snapshot.trace && !failure) return;
  textStyle(drawing, {
    size: Math.max(size * 0.82, 11),
    colour: failure ? palette.danger : outcome ? palette.accent : palette.muted,
    align: "left",
  });
  const clock = text.lab.clock(snapshot.stats?.expanded ?? 0);
  // From the longest to the shortest, which keeps the reason for a failure.
  const whole = snapshot.trace && outcome ? [`${clock} · ${outcome}`] : [];
  const counted = snapshot.trace && failure ? [`✗ ${failure} · ${clock}`] : [];
  const brief = failure ? `✗ ${failure}` : outcome ? `✓ ${clock}` : clock;
  const line = [...whole, ...counted].find((each) => context.measureText(each).width <= width) ?? brief;
  context.fillText(line, x, y + size * 1.85, width);
}

/** Searches side by side, as waves or as bars. All have one scale, so that they can be compared at a glance. */
export function drawRace(
  drawing: Drawing,
  lanes: Lane[],
  { wave, ...scale }: Omit<BarScale, "tallest"> & { wave?: Wave },
  text: Messages,
): void {
  const { context, palette } = drawing;
  const wide = drawing.width / drawing.height;
  const across =
    wide > lanes.length - 1 && lanes.length > 2 ? lanes.length : wide > 0.8 || lanes.length > 2 ? 2 : 1;
  const [width, height] = [drawing.width / across, drawing.height / Math.ceil(lanes.length / across)];
  const size = clamp(Math.min(width / 22, height / 9), 11, 19);
  const traced = lanes.flatMap(({ snapshot }) =>
    snapshot.trace ? [{ ...snapshot, trace: snapshot.trace }] : [],
  );
  const tallest = Math.max(1, ...traced.map(({ trace }) => tallestBar(trace)));
  const bounds =
    wave && traced.length > 0 ? traced.map((each) => wave.boundsOf(each)).reduce(union) : undefined;
  for (const [index, lane] of lanes.entries()) {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    const inner = inset({ x, y, width, height }, size * 0.7);
    context.fillStyle = palette.line;
    context.fillRect(x - 1, y, 1, height);
    context.fillRect(x, y - 1, width, 1);
    drawHeading(drawing, inner, size, lane, text);
    const { trace } = lane.snapshot;
    const area = { ...inner, y: inner.y + size * 2.6, height: inner.height - size * 2.3 };
    if (trace && wave) wave.draw(drawing, area, lane.snapshot, { bounds });
    else if (trace) drawDepthBars(drawing, area, trace, { ...scale, tallest }, text);
  }
}
