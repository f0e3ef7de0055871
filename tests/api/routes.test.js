import fc from "fast-check";
import { describe, expect, test } from "vitest";
import LEVELS from "../../web/puzzles/level/page/levels.json" with { type: "json" };
import {
  blockOf,
  blockText,
  boardText,
  lettersOf,
  ordered,
  slide,
  tileDistances,
} from "../support/oracles.js";
import { cli, fewest, jsonLines } from "../support/product.js";
import { randomLevel } from "../support/random-level.js";
import { levelRoutes, planeRoutes, tileRoutes } from "../support/route-oracle.js";
import { wander } from "../support/tile-oracle.js";
import { onWorkClock } from "../support/work-clock.js";

const HARDEST_EIGHT = { puzzle: "tiles", start: "867254301" };
const FAR_BLOCK = { puzzle: "plane", start: "U 740 740" };

/** As the oracles give it, with repeats spelled out. */
function counted(request) {
  const { status, steps, count, routes } = fewest.routes(request);
  if (status === "unsolvable") return undefined;
  expect(status).toBe("counted");
  return { steps, count, routes: routes.map((route) => lettersOf(route).join("")) };
}

describe("tiles", () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
  ])("every %i×%i board has the routes that lead down the table of distances", (rows, columns) => {
    const distances = tileDistances(ordered(rows * columns), columns);
    const known = new Map();
    const wrong = [];
    for (const [key, steps] of distances) {
      const board = key.split(",").map(Number);
      const onward = (letter) => {
        const next = String(slide(board, columns, letter));
        return distances.get(next) < steps ? known.get(next).map((rest) => letter + rest) : [];
      };
      const routes = steps === 0 ? [""] : [..."DLRU"].flatMap(onward);
      known.set(key, routes);
      const found = counted({ puzzle: "tiles", start: boardText(board, columns), list: 100 });
      if (JSON.stringify(found) !== JSON.stringify({ steps, count: String(routes.length), routes }))
        wrong.push(key);
    }
    expect(wrong).toEqual([]);
  });

  test.each([
    [3, 3],
    [2, 6],
    [3, 4],
    [4, 4],
    [5, 4],
    [5, 5],
    [7, 9],
  ])("scrambled %i×%i boards agree with the oracle, for any goal, mover and list", (rows, columns) => {
    const cells = ordered(rows * columns);
    const goals = fc.constantFrom(cells, cells.toReversed(), [
      ...cells.slice(columns + 2).reverse(),
      ...cells.slice(0, columns + 2),
    ]);
    const walks = fc.array(fc.constantFrom(..."UDLR"), { minLength: 30, maxLength: 40 });
    const movers = fc.constantFrom("blank", "tile");
    fc.assert(
      fc.property(goals, walks, movers, fc.constantFrom(0, 1, 3, 100), (goal, walk, mover, list) => {
        const board = wander(goal, columns, walk);
        const request = {
          puzzle: "tiles",
          start: boardText(board, columns),
          goal: boardText(goal, columns),
          mover,
        };
        const found = counted({ ...request, list });
        fc.pre(found.steps <= 26);
        const wanted = tileRoutes(board, columns, { goal, mover, most: found.steps });
        expect(found).toEqual({ ...wanted, routes: wanted.routes.slice(0, list) });
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    [3, 4],
    [2, 7],
    [4, 4],
  ])("deeper %i×%i boards have the same routes with tables and without", (rows, columns) => {
    const walks = fc.array(fc.constantFrom(..."UDLR"), { minLength: 110, maxLength: 110 });
    fc.assert(
      fc.property(walks, fc.constantFrom("blank", "tile"), (walk, mover) => {
        const start = boardText(wander(ordered(rows * columns), columns, walk), columns);
        const request = { puzzle: "tiles", start, mover, maxSeconds: 100 };
        const found = counted(request);
        fc.pre(found.steps >= 32 && found.steps <= 40);
        expect(found).toEqual(counted({ ...request, maxMegabytes: 1 }));
      }),
      { numRuns: 5 },
    );
  });

  // Six moves one way round a 2×2 square do what six the other way do, which a solver's pruning hides.
  test.each([4, 5, 8])("both ways round a square are counted, on a side of %i", (side) => {
    const board = slide(ordered(side * side), side, "ULDRULULDRUL");
    const wanted = tileRoutes(board, side, { most: 12 });
    expect(Number(wanted.count)).toBeGreaterThanOrEqual(4);
    for (const maxMegabytes of [256, 1])
      expect(counted({ puzzle: "tiles", start: boardText(board, side), maxMegabytes, list: 100 })).toEqual(
        wanted,
      );
  });
});

describe("the plane", () => {
  test("blocks agree with the oracle", () => {
    const near = fc.integer({ min: -14, max: 14 });
    fc.assert(
      fc.property(fc.constantFrom(..."UHV"), near, near, (pose, x, y) => {
        const block = blockOf(pose, x, y);
        expect(counted({ puzzle: "plane", start: blockText(block) })).toEqual(planeRoutes(block, 10));
      }),
      { numRuns: 40 },
    );
  });

  test("a count is exact far past 2^64: from a lattice point, it is a binomial coefficient", () => {
    let ways = 1n;
    for (let taken = 1n; taken <= 200n; taken++) ways = (ways * (300n + taken)) / taken;
    expect(fewest.routes({ puzzle: "plane", start: "U 900 -600" }).count).toBe(String(ways));
  });

  test("past 1,000 moves it is refused", () => {
    expect(fewest.routes({ puzzle: "plane", start: "U 0 1500" })).toMatchObject({ steps: 1000, count: "1" });
    expect(fewest.routes({ puzzle: "plane", start: "U 0 1503" }).error).toEqual({
      code: "too-far-to-count",
      field: "start",
      message: "In the start: This block needs 1002 moves, and routes are counted only up to 1000.",
    });
    expect(fewest.routes({ puzzle: "plane", start: "V 1000000000000000 5" }).error.code).toBe(
      "too-far-to-count",
    );
  });
});

describe("levels", () => {
  test.each(["", "sh", "t", "sht", "tt"])(
    "random ones with the triggers '%s' agree with the oracle",
    (triggers) => {
      fc.assert(
        fc.property(randomLevel(triggers), (start) => {
          expect(counted({ puzzle: "level", start, list: 25 })).toEqual(levelRoutes(start, 25));
        }),
        { numRuns: 40 },
      );
    },
  );

  test("so do the page's own", () => {
    for (const { rows, wiring } of LEVELS) {
      const start = [...rows, ...wiring].join("\n");
      expect(counted({ puzzle: "level", start })).toEqual(levelRoutes(start, 10));
    }
  });
});

test("results that are not counts are solve's", () => {
  for (const request of [
    { puzzle: "tiles", start: "213456780" },
    { puzzle: "tiles", start: "113456780" },
    { puzzle: "level", start: "X..#O" },
    { puzzle: "plane", start: "U 3 0", maxSeconds: -1 },
    { puzzle: "cube", start: "1" },
  ])
    expect(fewest.routes(request)).toEqual(fewest.solve(request));
});

test("list has limits, which only routes minds", () => {
  for (const list of [-1, 1.5, 10_001, "all"])
    expect(fewest.routes({ ...HARDEST_EIGHT, list }).error.field).toBe("list");
  expect(fewest.routes({ puzzle: "plane", start: "U 30 30", list: 10_000 }).routes).toHaveLength(10_000);
  expect(fewest.solve({ ...HARDEST_EIGHT, list: "all" }).steps).toBe(31);
});

test("a count that runs out is a limit, with the optimum as its bound", async () => {
  const lowerBound = fewest.solve(FAR_BLOCK).steps;
  expect(fewest.routes({ ...FAR_BLOCK, maxMegabytes: 2 })).toMatchObject({ limit: "memory", lowerBound });
  const late = await onWorkClock(() => fewest.routes({ ...FAR_BLOCK, maxSeconds: 0.05 }));
  expect(late).toMatchObject({ limit: "time", lowerBound });
});

test("a board that is not proven is never counted", async () => {
  const start = boardText([...ordered(49).slice(0, -1).reverse(), 0], 7);
  const result = await onWorkClock(() => fewest.routes({ puzzle: "tiles", start, maxSeconds: 0.3 }));
  expect(result).toMatchObject({ status: "limit", limit: "time" });
});

test("the asynchronous form agrees, and can be stopped", async () => {
  const { stats: _, ...wanted } = fewest.routes(HARDEST_EIGHT);
  expect(await fewest.routesAsync(HARDEST_EIGHT)).toMatchObject(wanted);
  const stop = new AbortController();
  const running = fewest.routesAsync(FAR_BLOCK, {
    signal: stop.signal,
    onProgress: () => stop.abort("enough"),
  });
  await expect(running).rejects.toBe("enough");
});

test("the command answers in words, as JSON and as JSON lines", () => {
  const { routes } = fewest.routes({ ...HARDEST_EIGHT, list: 2 });
  const flags = ["routes", "tiles", HARDEST_EIGHT.start, "--list", "2"];
  expect(cli(flags).stdout.split("\n").slice(0, 4)).toEqual([
    "40 shortest routes, of 31 moves.",
    ...routes,
    "These are the first 2; --list shows more.",
  ]);
  expect(JSON.parse(cli([...flags, "--json"]).stdout)).toMatchObject({ count: "40", routes });
  const lines = [HARDEST_EIGHT, { puzzle: "plane", start: "U 0 0" }, {}].map((line) => JSON.stringify(line));
  expect(jsonLines(cli(["routes", "--jsonl", "--list", "2"], lines.join("\n")).stdout)).toMatchObject([
    { count: "40", routes },
    { steps: 0, count: "1", routes: [""] },
    { status: "invalid" },
  ]);
  expect(cli(["routes", "plane", "U 9000 0"])).toMatchObject({ status: 2, stdout: "" });
  expect(cli(["routes", "plane", FAR_BLOCK.start, "--max-megabytes", "1"]).status).toBe(1);
  expect(cli([...flags, "--algorithm", "bfs"]).stderr).toContain("routes ignores --algorithm");
});
