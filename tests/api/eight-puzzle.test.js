import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardText, lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { cli, fewest } from "../support/product.js";
import { canReach, fewestSlides } from "../support/tile-oracle.js";

const solve = (start, goal, options) => fewest.solve({ puzzle: "tiles", start, goal, ...options });
const anyBoard = fc.shuffledSubarray(ordered(9), { minLength: 9 });

describe.each(["123456780", "123804765", "405128376"])("to the goal %s", (goalText) => {
  const goal = [...goalText].map(Number);
  const distances = tileDistances(goal, 3);

  test("all 181,440 boards that can reach it get their distance", () => {
    const input = [...distances.keys()]
      .map((board) => `${board.replaceAll(",", "")}\n${goalText}\n`)
      .join("");
    expect(distances.size).toBe(181440);
    expect(cli(["judge", "lanqiao"], input).stdout === `${[...distances.values()].join("\n")}\n`).toBe(true);
  });

  test.each(["auto", "bfs", "bidirectional"])(
    "%s gives a shortest route, or says there is none",
    (algorithm) => {
      fc.assert(
        fc.property(anyBoard, (board) => {
          const result = solve(boardText(board, 3), goalText, { algorithm });
          const steps = distances.get(String(board));
          expect(result.status).toBe(steps === undefined ? "unsolvable" : "solved");
          if (steps === undefined) return;
          expect(result).toMatchObject({ steps, optimal: true, lowerBound: steps });
          expect(slide(board, 3, lettersOf(result.moves))).toEqual(goal);
        }),
        { numRuns: 60 },
      );
    },
  );
});

test("the blank may belong in any cell", () => {
  fc.assert(
    fc.property(anyBoard, anyBoard, (start, goal) => {
      const table = solve(start.join(""), goal.join(""));
      expect(table.steps).toBe(canReach(start, goal, 3) ? fewestSlides(start, goal, 3) : undefined);
      if (table.moves) expect(slide(start, 3, lettersOf(table.moves))).toEqual(goal);
    }),
    { numRuns: 300 },
  );
});

test.each(["auto", "bfs", "bidirectional"])("%s answers a start that is the goal", (algorithm) => {
  expect(solve("12345678.", "12345678.", { algorithm })).toMatchObject({
    steps: 0,
    moves: "",
    optimal: true,
  });
});

test("solvability depends on the goal, and the reason gives the parity", () => {
  expect(solve("134802765", "123456780").status).toBe("unsolvable");
  expect(solve("134802765", "snail").steps).toBe(4);
  expect(solve("12345678.", "21345678.").reason).toMatch(
    /odd number of swaps \(1 at the fewest\).*it is 0 away/,
  );
  expect(solve("2134567.8", "12345678.").reason).toMatch(
    /even number of swaps \(2 at the fewest\).*it is 1 away/,
  );
});

test("letters can name the tile's way", () => {
  const request = { puzzle: "tiles", start: "123456078", mover: "tile" };
  expect(fewest.solve(request).moves).toBe("LL");
  expect(fewest.positionAfter({ ...request, moves: "l" }).position).toBe("1 2 3/4 5 6/7 0 8");
  expect(fewest.positionAfter({ ...request, moves: "L3" }).error.message).toContain(
    "Move 3 (L) cannot be made",
  );
});

test.each([
  ["12345677.", "tile-repeated", 1, 8],
  ["1 2 3\n4 0 6\n7 8 0", "blank-repeated", 3, 5],
  ["1 2 3\n4 5 6\n7 8 8", "blank-missing", 3, 5],
  ["123456790", "tile-too-high", 1, 8],
  ["1 2 3\r\n4 五 6\r\n7 8 0", "tile-unknown", 2, 3],
  ["1 2 3\n4 5\n7 8 0", "board-ragged", 2, 1],
  ["1234567.", "board-shape-unknown", 1, 1],
  [" \n", "board-missing", 1, 1],
])("%j is refused as %s", (start, code, line, column) => {
  expect(solve(start).error).toMatchObject({ code, field: "start", line, column });
});

test("a fault in the goal is put down to the goal", () => {
  expect(solve("12345678.", "1 2/3 0").error).toMatchObject({ code: "goal-shape-differs", field: "goal" });
  expect(solve("12345678.", "spiral").error.message).toBe(
    "In the goal: “spiral” is not one of: blank-last, blank-first, snail.",
  );
});
