import fc from "fast-check";
import { expect, test } from "vitest";
import { blockOf, blockText, lettersOf, planeDistances, roll, rollAlong } from "../support/oracles.js";
import { fewest } from "../support/product.js";

const solve = (start, options) => fewest.solve({ puzzle: "plane", start, ...options });
const coordinate = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -1e15 + 2, max: 1e15 - 2 }));
const anyBlock = fc
  .tuple(fc.constantFrom(..."UHV"), coordinate, coordinate)
  .map((parts) => blockOf(...parts));

test("every start within 30 cells agrees with breadth-first search, and its route gets home", () => {
  const near = [...planeDistances(45)].filter(([start]) =>
    start
      .split(" ")
      .slice(1)
      .every((value) => Math.abs(value) <= 30),
  );
  expect(near).toHaveLength(11163);
  for (const [start, steps] of near) {
    const [pose, x, y] = start.split(" ");
    const result = solve(start);
    const end = blockText(rollAlong(blockOf(pose, Number(x), Number(y)), result.moves));
    expect([start, result.steps, result.optimal, end]).toEqual([start, steps, true, "U 0 0"]);
  }
});

test("far out, a route gets home and no roll changes the count by more than one", () => {
  fc.assert(
    fc.property(anyBlock, (block) => {
      const { steps, moves } = solve(blockText(block));
      expect(blockText(rollAlong(block, moves))).toBe("U 0 0");
      const around = [..."UDLR"].map((letter) => solve(blockText(roll(block, letter))).steps);
      expect(Math.min(...around)).toBe(steps === 0 ? 1 : steps - 1);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["U -3 0", 2, "DD"],
  ["u 0 -900000000", 600000000, "R600000000"],
  ["U 999999999999999,-999999999999999", 1333333333333332, "U666666666666666R666666666666666"],
  ["\ufeff\r\n Ｕ　−３ ０\r\n", 2, "DD"],
])("%j takes %d", (start, steps, moves) => {
  expect(solve(start)).toMatchObject({ steps, moves, lowerBound: steps });
});

test.each(["bfs", "bidirectional", "astar", "idastar"])("%s finds what the formula does", (algorithm) => {
  for (const start of ["U 0 0", "H 0 0", "V -7 11", "U 1 1"]) {
    expect(solve(start, { algorithm })).toMatchObject({ steps: solve(start).steps, optimal: true });
  }
});

test("the position after each move is where the block rolls to", () => {
  const request = { puzzle: "plane", start: "H 14 -20" };
  const { moves } = fewest.solve(request);
  let block = blockOf("H", 14, -20);
  for (const [made, letter] of lettersOf(moves).entries()) {
    block = roll(block, letter);
    expect(fewest.positionAfter({ ...request, moves }, made + 1).position).toBe(blockText(block));
  }
  expect(fewest.positionAfter({ ...request, moves })).toMatchObject({ position: "U 0 0", solved: true });
});

test("a position deep inside a run needs no expansion", () => {
  const request = { puzzle: "plane", start: "U 0 -999999999999999", moves: "R666666666666666" };
  expect(fewest.positionAfter(request, 600000000000001).position).toBe("H 0 -99999999999998");
  expect(fewest.positionAfter(request, 7e14).error).toMatchObject({
    code: "whole-number-range",
    field: "steps",
  });
});

test.each([
  ["", "block-missing", 1, 1],
  ["Q 1 2", "pose-unknown", 1, 1],
  ["\nU 1", "coordinate-missing", 2, 4],
  ["U 1.5 2", "number-expected", 1, 3],
  ["U 1,000 5", "text-after-end", 1, 9],
  ["U 0 1000000000000001", "coordinate-too-far", 1, 5],
  ["U -18446744073709551619 0", "coordinate-too-far", 1, 3],
  ["U 1 2\nH 3 4", "text-after-end", 2, 1],
])("%j is refused as %s", (start, code, line, column) => {
  expect(solve(start).error).toMatchObject({ code, field: "start", line, column });
});
