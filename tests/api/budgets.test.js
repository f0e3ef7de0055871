import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { levelOracle } from "../support/level-oracle.js";
import { boardText, lettersOf, ordered } from "../support/oracles.js";
import { CLI, cli, fewest, jsonLines, root } from "../support/product.js";
import { onWorkClock } from "../support/work-clock.js";

/** Turned half round, with the blank at home: as far out as a board gets, and solvable with two tiles swapped. */
function reversed(side) {
  const tiles = [
    ...ordered(side * side)
      .slice(0, -1)
      .reverse(),
    0,
  ];
  if (side % 2 === 0) [tiles[0], tiles[1]] = [tiles[1], tiles[0]];
  return { puzzle: "tiles", start: boardText(tiles, side) };
}

function openLevel(side, tiles, wiring) {
  const grid = Array.from({ length: side }, () => Array(side).fill("."));
  for (const [row, column, tile] of [[1, 1, "X"], [side, side, "O"], ...tiles])
    grid[row - 1][column - 1] = tile;
  return [...grid.map((row) => row.join("")), ...wiring].join("\n");
}

test("jobs share one pool of memory, and a small one still gets its answer", async () => {
  const crowd = Array.from({ length: 12 }, () =>
    fewest.solveAsync({ ...reversed(20), algorithm: "bfs", maxSeconds: 1e6 }),
  );
  const small = fewest.solveAsync({ puzzle: "tiles", start: "867254301", algorithm: "bfs" });
  expect((await Promise.all(crowd)).map(({ limit }) => limit)).toEqual(Array(12).fill("memory"));
  expect((await small).steps).toBe(31);
  const alone = fewest.solve({ ...reversed(20), algorithm: "bfs", maxSeconds: 1e6 });
  expect(alone.stats.peakStored * 800).toBeGreaterThan(220 * 2 ** 20);
});

describe("in a heap that cannot grow", () => {
  const capped = (megabytes, args, input) =>
    spawnSync(process.execPath, [`--wasm-max-mem-pages=${16 * megabytes}`, ...args], {
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  const huge = openLevel(2000, [], []);
  const requests = [
    { puzzle: "tiles", start: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", maxSeconds: 4 },
    {
      puzzle: "tiles",
      start: "11 22 18 3 13/4 19 21 7 8/16 6 9 23 0/12 15 5 10 20/24 1 17 2 14",
      goal: "blank-first",
    },
    { ...reversed(4), algorithm: "astar", heuristic: "pattern-database" },
    ...["bfs", "dfs", "bidirectional", "astar"].map((algorithm) => ({ ...reversed(20), algorithm })),
    reversed(100),
    { puzzle: "plane", start: "U 1000000000 0", algorithm: "greedy" },
    { puzzle: "plane", start: "U 1000000000 0", algorithm: "idastar" },
    { puzzle: "level", start: huge },
    { puzzle: "tiles", start: "867254301" },
  ];

  test.each([20, 64])("%i MB gives each request an answer or a limit", (megabytes) => {
    const done = capped(
      megabytes,
      [CLI, "solve", "--jsonl", "--max-seconds", "2"],
      requests.map((one) => JSON.stringify(one)).join("\n"),
    );
    expect(done.stderr).toBe("");
    const results = jsonLines(done.stdout);
    expect(results.filter(({ status }) => status === "solved" || status === "limit")).toHaveLength(
      requests.length,
    );
    expect(results.at(-1).steps).toBe(31);
  });

  test("moves that do not fit are refused", () => {
    const script = `import { load } from ${JSON.stringify(`${root}dist/index.js`)};
      const [fewest, request] = [await load(), { puzzle: "plane", start: "U 0 0", moves: "UD".repeat(5e6) }];
      console.log(fewest.check(request).error.code, fewest.positionAfter(request).error.code, fewest.hint(request).limit)`;
    expect(capped(64, ["--input-type=module", "-e", script]).stdout).toBe(
      "out-of-memory out-of-memory memory\n",
    );
  });

  test("a judge never takes running out for no solution", () => {
    const grid = `1500 1500\n${openLevel(1500, [], [])}\n`;
    expect(capped(24, [CLI, "judge", "poj3322"], grid)).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("not enough memory"),
    });
  });
});

describe("a short text of very many moves", () => {
  const shuttle = {
    puzzle: "level",
    start: `X${".".repeat(1998)}\n${".".repeat(1998)}O`,
    moves: "R1332L1332".repeat(1e6),
  };

  test("keeps to the time limit", () =>
    onWorkClock(() => {
      const hurried = { ...shuttle, maxSeconds: 0.05 };
      expect(fewest.check(hurried).error).toMatchObject({ code: "moves-past-time", field: "moves" });
      expect(fewest.positionAfter(hurried).error.code).toBe("moves-past-time");
      expect(fewest.hint(hurried)).toMatchObject({ status: "limit", limit: "time" });
    }));

  test("can be aborted", async () => {
    const controller = new AbortController();
    const checking = fewest.checkAsync({ ...shuttle, maxSeconds: 1e6 }, { signal: controller.signal });
    controller.abort("enough");
    await expect(checking).rejects.toBe("enough");
  });

  test("is still made whole, given time", () => {
    const request = { ...shuttle, moves: `${"R1332L1332".repeat(2000)}R2`, maxSeconds: 1e6 };
    expect(fewest.positionAfter(request)).toMatchObject({ steps: 5_328_002, position: "1,4" });
    expect(fewest.positionAfter(request, 2664 * 1500 + 1332).position).toBe("1,1999");
    expect(fewest.check(request)).toMatchObject({ verdict: "unfinished", steps: 5_328_002 });
  });
});

const idle = Array.from({ length: 24 }, (_, at) => [
  4 + 2 * (at >> 3),
  3 + 3 * (at % 8),
  27 - (at >> 3),
  9 + (at % 8),
]);

test.each([
  ["a split tile", openLevel(100, [[1, 4, "t"]], ["1,4: split 4,1 6,6"])],
  [
    "idle switches",
    openLevel(
      30,
      idle.flatMap(([a, b, c, d]) => [
        [a, b, "s"],
        [c, d, "-"],
      ]),
      idle.map(([a, b, c, d]) => `${a},${b}: toggle ${c},${d}`),
    ),
  ],
])("auto proves an open level with %s, as do check and hint", (_, start) => {
  const request = { puzzle: "level", start, maxSeconds: 1e6 };
  const { steps } = fewest.solve({ ...request, algorithm: "astar" });
  const solved = fewest.solve(request);
  expect(solved).toMatchObject({ steps, optimal: true });
  expect(levelOracle(start).wins(lettersOf(solved.moves))).toBe(true);
  expect(fewest.check({ ...request, moves: solved.moves }).verdict).toBe("optimal");
  expect(fewest.hint({ ...request, moves: solved.moves.match(/^.\d*/)[0] }).optimal).toBe(true);
});

test("a board whose route does not fit blames memory, and does not wait for its time to end", () => {
  expect(fewest.solve({ ...reversed(100), maxMegabytes: 16, maxSeconds: 1e6 }).limit).toBe("memory");
});

test.each([
  [{ ...reversed(4), goal: "blank-last" }, 40],
  [{ ...reversed(4), algorithm: "idastar", heuristic: "pattern-database" }, 40],
  [{ puzzle: "tiles", start: "867254301" }, 21],
  [{ puzzle: "level", start: openLevel(900, [], []) }, 1198],
])("a hurried search has a lower bound at once (%#)", (request, least) => {
  const { stdout } = cli(["solve", "--jsonl", "--max-seconds", "0.000001"], JSON.stringify(request));
  expect(JSON.parse(stdout).lowerBound).toBeGreaterThanOrEqual(least);
});

test("a line of brackets is refused unparsed, but brackets in a field's text are not counted", () => {
  const lines = [
    "[".repeat(31e6),
    `[${"[],".repeat(1e6)}0]`,
    JSON.stringify({ puzzle: "plane", start: "U 3 0", id: '"['.repeat(2e5) }),
  ];
  expect(
    jsonLines(cli(["solve", "--jsonl"], lines.join("\n")).stdout).map(
      (result) => result.steps ?? result.error.code,
    ),
  ).toEqual(["request-too-nested", "request-too-nested", 2]);
});
