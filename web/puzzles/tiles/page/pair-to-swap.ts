// Swapping any two tiles flips a board's parity, so the only question is which two leave the least to do.
import { reaches } from "../../../elements/goals.js";
import type { Core } from "../../../engine/core.js";
import { runJob } from "../../../engine/job.js";
import type { TilesScene } from "../scene.js";
import { boardText } from "../text.js";
import { swapped } from "./boards.js";

/** Up to here each pair's board is solved. Past it, Manhattan distance judges them. */
const MOST_CELLS_SOLVED = 9;
/** No toy is larger, and every pair is tried. */
const MOST_CELLS = 400;

type Cells = [number, number];

/** The two tiles, and the board once they are swapped. The same board always gives the same two. */
export function pairToSwap(core: Core, start: number[], { goal, columns }: TilesScene) {
  if (start.length > MOST_CELLS) return undefined;
  const homes = new Array<number>(goal.length);
  for (const [cell, tile] of goal.entries()) homes[tile] = cell;
  const apart = (a: number, b: number) =>
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns));
  const tileAt = (cell: number) => start[cell] as number;
  const gain = (from: number, to: number) => {
    const home = homes[tileAt(from)] as number;
    return apart(from, home) - apart(to, home);
  };
  const request = (cells: Cells) => ({
    puzzle: "tiles",
    start: boardText(swapped(start, ...cells), columns),
    goal: boardText(goal, columns),
  });
  const cost = ([a, b]: Cells) => {
    if (start.length > MOST_CELLS_SOLVED) return -gain(a, b) - gain(b, a);
    const result = runJob(core, "solve", request([a, b]));
    return result.status === "solved" ? result.steps : Infinity;
  };

  const filled = [...start.keys()].filter((cell) => start[cell] !== 0);
  let best: { cells: Cells; rank: number } | undefined;
  for (const [index, a] of filled.entries()) {
    for (const b of filled.slice(index + 1)) {
      // Among equals, neighbours are the easier to lift out.
      const rank = cost([a, b]) + apart(a, b) / start.length;
      if (!best || rank < best.rank) best = { cells: [a, b], rank };
    }
  }
  if (!best) return undefined;
  const mended = request(best.cells);
  // Tiles in a single line cannot pass each other, and one swap may not be enough.
  if (!reaches(core, mended, mended.goal)) return undefined;
  return {
    pair: best.cells.map(tileAt).sort((a, b) => a - b) as Cells,
    tiles: swapped(start, ...best.cells),
  };
}
