// The shortest route in a line, and the long way beside it. On a narrow screen the lines run downwards.
import { type Drawing, inset, polygon, roundedPath, stroke, textStyle } from "../../../views/drawing.js";
import type { TreePicture } from "../../../views/lab/search-picture.js";
import type { Detour, DetourSearch, Stop } from "./detour.js";

type StopNames = Record<"start" | "goal" | "waiting", string>;

/** A board's name, and its f each time that it was taken. */
function labelsOf({ position }: Stop, { short, junction }: Detour, search: DetourSearch, names: StopNames) {
  const sum = (g: number, h: number) => (h > 0 ? `f = ${g} + ${h}` : `f = ${g}`);
  const sums = search.expansions
    .filter((each) => each.position === position)
    .map(({ g, h }) => sum(g, h ?? 0));
  const place = short.findIndex((stop) => stop.position === position);
  const isGoal = place === short.length - 1;
  const waits = place === 1 && sums.length === 0;
  if (isGoal) sums.push(sum(search.steps, 0));
  const name = isGoal ? names.goal : { 0: names.start, 1: "B", [junction]: "X" }[place];
  return {
    lines: waits ? [sum(1, search.estimate), names.waiting] : sums,
    name,
    taken: sums.length,
  };
}

export function drawDetour(
  drawing: Drawing,
  picture: TreePicture,
  detour: Detour,
  search: DetourSearch,
  names: StopNames,
): void {
  const { context, palette, width, height } = drawing;
  const { short, long } = detour;
  const across = width > 2 * height;
  const pitch = ((across ? width : height) - 16) / short.length;
  const boardWidth = across ? pitch * 0.68 : 54;
  const boardHeight = (boardWidth * picture.rows) / picture.columns;
  const size = 14;
  const lanes = [short, long.slice(1, -1)];
  const stops = lanes.flatMap((lane, index) =>
    lane.map((stop, at) => {
      const [side, distance] = [2 * index - 1, 8 + (at + 0.5) * pitch];
      const [x, y] = across ? [distance, height / 2 + 18 + side * 40] : [width / 2 + side * 40, distance];
      return { ...stop, side, x, y };
    }),
  );
  const trace = (route: Stop[], colour: string, thickness: number) => {
    context.beginPath();
    polygon(
      context,
      route.flatMap(({ position }) => stops.find((stop) => stop.position === position) ?? []),
    );
    stroke(context, colour, thickness);
  };
  for (const way of [short, long]) trace(way, palette.muted, 1);
  trace(search.route, palette.accent, 6);

  for (const stop of stops) {
    const { x, y, side, tiles } = stop;
    const { lines, name, taken } = labelsOf(stop, detour, search, names);
    const rect = { x: x - boardWidth / 2, y: y - boardHeight / 2, width: boardWidth, height: boardHeight };
    picture.drawNode(drawing, tiles, rect);
    if (taken > 1) {
      roundedPath(context, inset(rect, -5), 8);
      stroke(context, palette.danger, 2.5);
    }
    const all = name ? [name, ...lines] : lines;
    const leading = size * 1.15;
    const block = (all.length - 1) * leading;
    const middle = across ? y + side * (boardHeight / 2 + 20 + block / 2) : y;
    const align = across ? "center" : side < 0 ? "right" : "left";
    for (const [row, line] of all.entries()) {
      textStyle(drawing, { size, align, colour: palette.ink, weight: line === name ? 700 : 400 });
      context.fillText(
        line,
        across ? x : x + side * (boardWidth / 2 + 12),
        middle - block / 2 + row * leading,
      );
    }
  }
}
