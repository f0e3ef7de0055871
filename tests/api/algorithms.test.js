import fc from "fast-check";
import { expect, test } from "vitest";
import { boardText, lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { cli, fewest } from "../support/product.js";

const goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
const known = [...tileDistances(goal, 3)];
const solvable = (most) =>
  fc.nat(known.findLastIndex(([, steps]) => steps <= most)).map((index) => known[index]);

function solve(key, options) {
  const board = key.split(",").map(Number);
  const result = fewest.solve({
    puzzle: "tiles",
    start: boardText(board, 3),
    goal: "snail",
    maxSeconds: 100,
    ...options,
  });
  expect(slide(board, 3, lettersOf(result.moves))).toEqual(goal);
  return result;
}

const HEURISTICS = ["misplaced", "manhattan", "linear-conflict", "pattern-database"];

test.each([
  { algorithm: "iddfs" },
  ...["astar", "idastar"].flatMap((algorithm) => HEURISTICS.map((heuristic) => ({ algorithm, heuristic }))),
])("%j is optimal", (options) => {
  const optimal = ([key, steps]) => void expect(solve(key, options)).toMatchObject({ steps, optimal: true });
  fc.assert(fc.property(solvable(20), optimal), { numRuns: 25 });
});

test.each([
  { algorithm: "dfs" },
  { algorithm: "greedy" },
  { algorithm: "astar", weight: 1.5 },
  { algorithm: "astar", weight: 3 },
])("%j claims no more than it has proved", (options) => {
  fc.assert(
    fc.property(solvable(30), ([key, steps]) => {
      const result = solve(key, options);
      expect(result.lowerBound).toBeLessThanOrEqual(steps);
      expect(result.optimal && result.steps !== steps).toBe(false);
      expect(result.steps).toBeLessThanOrEqual((options.weight ?? Infinity) * Math.max(steps, 1));
    }),
    { numRuns: 25 },
  );
});

test("linear conflicts are not counted in pairs", () => {
  const request = { puzzle: "tiles", start: "870654321", algorithm: "astar", heuristic: "linear-conflict" };
  expect(fewest.solve(request)).toMatchObject({ steps: 26, optimal: true });
});

test.each([
  [{ puzzle: "plane", start: "U 3 0", algorithm: "dfs" }, "endless-descent"],
  [{ puzzle: "plane", start: "U 3 0", heuristic: "manhattan" }, "tiles-only"],
  [
    { puzzle: "tiles", start: boardText(ordered(25), 5), algorithm: "astar", heuristic: "pattern-database" },
    "too-large-for-tables",
  ],
  [{ puzzle: "tiles", start: "123456708", algorithm: "astar", weight: 1e9 }, "number-too-high"],
])("%j says why it is not valid", (request, code) => {
  expect(fewest.solve(request).error.code).toBe(code);
});

test.each(["astar", "idastar", "greedy"])(
  "%s a billion cells out ends in a limit with a true bound",
  (algorithm) => {
    const result = fewest.solve({ puzzle: "plane", start: "U 0 900000000", algorithm, maxMegabytes: 2 });
    expect(result).toMatchObject({ status: "limit", lowerBound: 600000000 });
  },
);

test("the command line takes an algorithm, a heuristic and a weight", () => {
  const flags = ["--algorithm", "astar", "--heuristic", "misplaced", "--weight", "5"];
  expect(cli(["solve", "tiles", "867254301", ...flags]).stdout).toMatch(
    /^\d+ moves; at least \d+ are needed/,
  );
});
