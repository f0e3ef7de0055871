// Optima for boards too large for a table of every distance. It shares nothing with the engine.
import { apart, slide } from "./oracles.js";

const inversions = (tiles) =>
  tiles.reduce((sum, tile, at) => sum + tiles.slice(0, at).filter((before) => before > tile).length, 0);

/** By the textbook's rule: inversions, and on an even width the blank's row too. */
export function canReach(board, goal, columns) {
  const parity = (tiles) =>
    (inversions(tiles.filter(Boolean)) + (columns % 2 ? 0 : Math.floor(tiles.indexOf(0) / columns))) % 2;
  return parity(board) === parity(goal);
}

/** The board after those of these moves that can be made, but for any that undoes the last. */
export function wander(board, columns, letters) {
  let [before, now] = [board, board];
  for (const letter of letters) {
    const next = slide(now, columns, letter);
    if (next && String(next) !== String(before)) [before, now] = [now, next];
  }
  return now;
}

/** Korf's IDA* with Manhattan distance. The start must be able to reach the goal. */
export function fewestSlides(start, goal, columns) {
  const tiles = [...start];
  const cells = [...goal.keys()];
  const beside = cells.map((cell) => cells.filter((other) => apart(cell, other, columns) === 1));
  const fromHome = cells.map((tile) =>
    cells.map((cell) => (tile ? apart(cell, goal.indexOf(tile), columns) : 0)),
  );

  function arrives(blank, previous, h, left) {
    if (h === 0 || h > left) return h === 0;
    for (const cell of beside[blank]) {
      if (cell === previous) continue;
      const tile = tiles[cell];
      tiles[blank] = tile;
      if (arrives(cell, blank, h - fromHome[tile][cell] + fromHome[tile][blank], left - 1)) return true;
      tiles[cell] = tile;
    }
    return false;
  }

  const h = start.reduce((sum, tile, cell) => sum + fromHome[tile][cell], 0);
  let bound = h;
  while (!arrives(start.indexOf(0), -1, h, bound)) bound += 2;
  return bound;
}
