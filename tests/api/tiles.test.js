import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { boardText, lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { fewest } from "../support/product.js";
import { canReach, fewestSlides, wander } from "../support/tile-oracle.js";
import { onWorkClock } from "../support/work-clock.js";

const solve = (start, options) => fewest.solve({ puzzle: "tiles", start, maxSeconds: 100, ...options });
const boards = (cells) => fc.shuffledSubarray(ordered(cells), { minLength: cells });

function solveBoard(start, goal, columns, options) {
  const result = solve(boardText(start, columns), { goal: boardText(goal, columns), ...options });
  if (result.status === "solved") {
    expect(String(slide(start, columns, lettersOf(result.moves))) === String(goal)).toBe(true);
    expect(lettersOf(result.moves).length).toBe(result.steps);
    expect(result.optimal).toBe(result.steps === result.lowerBound);
  }
  return result;
}

/** The board, or the same with two tiles swapped: exactly one of them can reach the goal. */
function solvableTwin(board, goal, columns) {
  const [a, b] = [board.indexOf(1), board.indexOf(2)];
  const twins = [board, board.with(a, 2).with(b, 1)];
  const [possible, impossible] = canReach(board, goal, columns) ? twins : twins.toReversed();
  expect(solveBoard(impossible, goal, columns).status).toBe("unsolvable");
  return possible;
}

/** Runs until the first report that is wanted, with no reliance on how fast the machine is. */
async function firstProgress(engine, request, wanted) {
  const controller = new AbortController();
  const onProgress = (progress) => wanted(progress) && controller.abort(progress);
  return engine
    .solveAsync({ puzzle: "tiles", maxSeconds: 100, ...request }, { signal: controller.signal, onProgress })
    .catch((seen) => seen);
}

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [4, 2],
])("%d×%d agrees with breadth-first search", (rows, columns) => {
  fc.assert(
    fc.property(
      boards(rows * columns),
      fc.array(boards(rows * columns), { minLength: 40 }),
      (goal, starts) => {
        const distances = tileDistances(goal, columns);
        for (const start of starts)
          expect(solveBoard(start, goal, columns).steps).toBe(distances.get(String(start)));
      },
    ),
    { numRuns: 6 },
  );
});

test.each([
  [2, 5],
  [6, 2],
  [3, 4],
  [4, 3],
])("%d×%d agrees with a plain IDA*, to any goal", (rows, columns) => {
  fc.assert(
    fc.property(boards(rows * columns), boards(rows * columns), (board, goal) => {
      const start = solvableTwin(board, goal, columns);
      const steps = fewestSlides(start, goal, columns);
      expect(solveBoard(start, goal, columns)).toMatchObject({ steps, optimal: true });
    }),
    { numRuns: 10 },
  );
});

test.each([
  [2, 7],
  [3, 5],
  [8, 2],
  [4, 4],
])("%d×%d is proven, and is as far one way as the other", (rows, columns) => {
  fc.assert(
    fc.property(boards(rows * columns), boards(rows * columns), (board, goal) => {
      const start = solvableTwin(board, goal, columns);
      const { steps } = solveBoard(goal, start, columns);
      expect(solveBoard(start, goal, columns)).toMatchObject({ steps, optimal: true });
    }),
    { numRuns: 6 },
  );
});

test.each([
  [2, 7],
  [3, 5],
  [4, 4],
  [5, 5],
])("%d×%d agrees with a plain IDA* after a random walk", (rows, columns) => {
  const walks = fc.array(fc.constantFrom(..."UDLR"), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(boards(rows * columns), walks, (goal, letters) => {
      const start = wander(goal, columns, letters);
      const steps = fewestSlides(start, goal, columns);
      expect(solveBoard(start, goal, columns)).toMatchObject({ steps, optimal: true });
    }),
    { numRuns: 6 },
  );
});

test("parity counts the blank's row on an even width", () => {
  expect(solve("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12").moves).toBe("D");
  expect(solve("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0").status).toBe("unsolvable");
});

test("a hard board moves to larger tables, with progress, unless they would not fit", async () => {
  const hard = { start: "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0" };
  const building = ({ tablesPercent, stats }) => stats.expanded > 1e6 && tablesPercent > 0;
  const settled = (progress) => building(progress) || progress.stats.expanded > 15e6;
  const [roomy, tight] = [await load(), await load()];
  expect(await firstProgress(roomy, hard, settled)).toSatisfy(building);
  expect(await firstProgress(tight, { ...hard, maxMegabytes: 32 }, settled)).not.toSatisfy(building);
  // The next hard board takes up the abandoned build.
  await firstProgress(roomy, hard, ({ stats }) => stats.expanded > 15e6);
  const reversed = { puzzle: "tiles", start: "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", maxSeconds: 100 };
  const [large, small] = [roomy.solve(reversed), tight.solve({ ...reversed, maxMegabytes: 32 })];
  expect([large.steps, small.steps]).toEqual([78, 78]);
  // A change in these counts is a change in how the search behaves.
  expect([large.stats.expanded, small.stats.expanded]).toEqual([132_446, 1_794_475]);
});

test("with no room for tables, it still proves a 15-puzzle", () => {
  const start = [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 10, 14, 12, 0];
  const steps = fewestSlides(start, ordered(16), 4);
  expect(solveBoard(start, ordered(16), 4, { maxMegabytes: 1 })).toMatchObject({ steps, optimal: true });
});

test.each([5, 10, 100])("a %d-wide board that is 40 moves out gets its optimum", (side) => {
  const corner = [1, 2, 13, 4, 14, 9, 5, 8, 6, 10, 11, 12, 3, 7, 15, 0];
  const { moves, steps } = solve(boardText(corner, 4));
  const undo = lettersOf(moves)
    .reverse()
    .map((letter) => ({ U: "D", D: "U", L: "R", R: "L" })[letter]);
  const result = solveBoard(slide(ordered(side * side), side, undo), ordered(side * side), side);
  expect([steps, fewestSlides(corner, ordered(16), 4)]).toEqual([40, 40]);
  expect(result).toMatchObject({ steps: 40, optimal: true });
});

test.each([
  [5, 5],
  [6, 9],
  [2, 40],
  [30, 3],
])("%d×%d gets a route and an honest bound when time ends", async (rows, columns) => {
  await fc.assert(
    fc.asyncProperty(boards(rows * columns), boards(rows * columns), async (board, goal) => {
      const start = solvableTwin(board, goal, columns);
      const result = await onWorkClock(() => solveBoard(start, goal, columns, { maxSeconds: 0.3 }));
      expect(result.status).toBe("solved");
      expect(result.lowerBound).toBeLessThanOrEqual(result.steps);
    }),
    { numRuns: 3 },
  );
});

test("100×100 gets a route of under 4.5 times its lower bound", async () => {
  const [board] = fc.sample(boards(10_000), 1);
  const start = boardText(solvableTwin(board, ordered(10_000), 100), 100);
  const { steps, lowerBound } = await firstProgress(
    fewest,
    { start },
    (progress) => progress.steps <= 4.5 * progress.lowerBound,
  );
  expect(steps / lowerBound).toBeLessThanOrEqual(4.5);
});

test("the textbook searches take large boards too, within their budget", () => {
  const start = slide(ordered(400), 20, "UULLDRUL");
  expect(solveBoard(start, ordered(400), 20, { algorithm: "bidirectional" }).steps).toBe(8);
  expect(solveBoard(start, ordered(400), 20, { algorithm: "bfs", maxMegabytes: 1 })).toMatchObject({
    limit: "memory",
  });
});

test.each([
  [boardText(ordered(101 * 101), 101), "board-too-large"],
  [boardText(ordered(202), 2), "board-too-large"],
  ["5000\n1 2 3\n4 5 0", "board-too-large"],
  ["1\n", "board-shape-unknown"],
])("size %# is refused", (start, code) => {
  expect(solve(start).error.code).toBe(code);
});
