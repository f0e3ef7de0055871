// What the lessons work out for themselves, against the engine and the oracles.
import fc from "fast-check";
import { expect, test } from "vitest";
import { PATTERNS } from "../../web/app/lessons/idastar/patterns.ts";
import { countInversions } from "../../web/puzzles/tiles/course/inversions.ts";
import { boardText, ordered, slide, tileDistances } from "../support/oracles.js";
import { fewest } from "../support/product.js";
import { wander } from "../support/tile-oracle.js";

const arrangement = (cells) => fc.shuffledSubarray(ordered(cells), { minLength: cells });

test.each([
  [2, 3],
  [3, 2],
  [2, 2],
])("on %i×%i, the inversion test agrees with a search of every board, for any goal", (rows, columns) => {
  const board = arrangement(rows * columns);
  fc.assert(
    fc.property(board, board, (tiles, goal) => {
      const reachable = tileDistances(goal, columns).has(String(tiles));
      expect(countInversions(tiles, { goal, columns }).solvable).toBe(reachable);
    }),
  );
});

test.each([3, 4])("at width %i, it counts bubble sort's swaps, and agrees with the engine", (columns) => {
  const goal = ordered(columns ** 2);
  fc.assert(
    fc.property(arrangement(goal.length), (tiles) => {
      const line = tiles.filter(Boolean);
      let swaps = 0;
      const firstDescent = () => line.findIndex((tile, at) => tile > line[at + 1]);
      for (let at = firstDescent(); at >= 0; at = firstDescent(), swaps++)
        line.splice(at, 2, line[at + 1], line[at]);
      const { status } = fewest.trace({
        puzzle: "tiles",
        start: boardText(tiles, columns),
        algorithm: "astar",
        count: 1,
      });
      expect(countInversions(tiles, { goal, columns })).toMatchObject({
        inversions: swaps,
        solvable: status !== "unsolvable",
      });
    }),
  );
});

/** The fewest moves of a pattern's own tiles that bring it home, when the others have no numbers and move for free. */
function patternMoves(board, pattern) {
  const rubbed = (tiles) => tiles.map((tile) => (tile === 0 || pattern.includes(tile) ? tile : -1));
  const [goal, seen] = [String(rubbed(ordered(16))), new Set()];
  for (let [layer, moves] = [[rubbed(board)], 0]; ; moves++) {
    const next = [];
    for (const tiles of layer) {
      if (String(tiles) === goal) return moves;
      if (seen.has(String(tiles))) continue;
      seen.add(String(tiles));
      for (const after of [..."UDLR"].map((letter) => slide(tiles, 4, letter)).filter(Boolean))
        (after[tiles.indexOf(0)] === -1 ? layer : next).push(after);
    }
    layer = next;
  }
}

test("the patterns that the lesson draws, and the mirror image, give the engine's estimate", () => {
  const flipped = (cell) => (cell % 4) * 4 + (cell >> 2);
  const mirror = (board) =>
    board.map((_, cell) => board[flipped(cell)] && flipped(board[flipped(cell)] - 1) + 1);
  const sum = (board) => PATTERNS.reduce((total, pattern) => total + patternMoves(board, pattern), 0);
  // Turning the tiles of a square of four leaves some in each other's way, so these tell one split from another.
  const squares = [..."012"].flatMap((up) => [..."012"].map((left) => ["U".repeat(up), "L".repeat(left)]));
  const estimates = squares.flatMap(([up, left]) =>
    ["ULDR", "LURDLURD"].map((turn) => {
      const board = wander(ordered(16), 4, up + left + turn);
      const start = boardText(board, 4);
      const request = { puzzle: "tiles", start, algorithm: "astar", heuristic: "pattern-database", count: 1 };
      return [fewest.trace(request).expansions[0].h, Math.max(sum(board), sum(mirror(board)))];
    }),
  );
  expect(estimates.map(([engine]) => engine)).toEqual(estimates.map(([, lesson]) => lesson));
});
