import fc from "fast-check";
import { expect, test } from "vitest";
import { levelOracle } from "../support/level-oracle.js";
import { lettersOf } from "../support/oracles.js";
import { cli, fewest } from "../support/product.js";
import { randomLevel } from "../support/random-level.js";

const solve = (start, options) => fewest.solve({ puzzle: "level", start, maxSeconds: 100, ...options });

test.each([
  ["", ["auto", "bfs", "bidirectional"]],
  ["sshh", ["auto", "bfs", "astar"]],
  ["sht", ["auto", "astar"]],
  ["stt", ["auto", "astar"]],
])("random levels with triggers %j agree with the oracle", (triggers, algorithms) => {
  fc.assert(
    fc.property(randomLevel(triggers), (text) => {
      const oracle = levelOracle(text);
      for (const result of algorithms.map((algorithm) => solve(text, { algorithm }))) {
        expect([result.error, result.steps]).toEqual([undefined, oracle.shortest()]);
        if (result.status === "solved")
          expect(result.optimal && oracle.wins(lettersOf(result.moves))).toBe(true);
      }
    }),
    { numRuns: 200 },
  );
});

test.each([
  "X....\n.....\n...O.",
  "X..../...../...O./",
  "\ufeff3 5\r\nX....\r\n.....\r\n...O.\r\n0 0\r\n",
  "  x....\n\n  .....\n  ...o.\n",
  "X\t.\t.\t.\t.\n.\t.\t.\t.\t.\n.\t.\t.\tO\t.",
  "Soooo\nooooo\noooTo",
  '"""Soooo\n  |ooooo\n  |oooTo""".stripMargin',
])("%j is the same level", (text) => {
  expect(solve(text).steps).toBe(4);
});

test.each([
  ["X...", "level-goal-missing", 1, 1, "no goal"],
  ["...O", "start-missing", 1, 1, "no start"],
  ["X..\n.XO", "starts-apart", 2, 2, "2,2"],
  ["..X\nX.O", "starts-apart", 2, 1, "2,1"],
  ["XXX.O", "starts-too-many", 1, 3, "1,3"],
  ["X.O/.O.", "goal-repeated", 1, 6, "2,2"],
  ["X.s.O", "switch-unwired", 1, 3, "1,3"],
  ["X.s-O\n1,3: on 1,2", "wire-not-bridge", 2, 9, "1,2"],
  ["X.s-O\n1,3: on 9,9", "wire-not-bridge", 2, 9, "9,9"],
  ["X.s-O\n1,3: flip 1,4", "action-unknown", 2, 6, "flip"],
  ["X.s-O\n1,3: on 1,4\n1,3: off 1,4", "wiring-repeated", 3, 1, "1,3"],
  ["X..-O\n1,3: on 1,4", "wiring-not-switch", 2, 1, "1,3"],
  ["X.t.O\n1,3: split 1,1", "split-needs-two-cells", 2, 1, "1,3"],
  ["X.t.O\n1,3: split 1,1 1,2", "split-cells-touch", 2, 16, "1,2"],
  ["X.t#O\n1,3: split 1,1 1,4", "split-onto-nothing", 2, 16, "1,4"],
  ["X...\n..O", "level-ragged", 2, 4, "Row 2"],
  ["X..\n.?O", "level-tile-unknown", 2, 2, "2,2"],
  ["3 4\nX..O", "level-height-differs", 1, 1, "3"],
  ["2001 5\nX...O", "level-too-large", 1, 1, "2,000"],
])("%j is refused as %s", (text, code, line, column, named) => {
  expect(solve(text).error).toMatchObject({ code, line, column, message: expect.stringContaining(named) });
});

/** A corridor in which each switch raises the bridges ahead of it. */
function gates(count, bridgesEach = 1) {
  const unit = `s.${"-".repeat(bridgesEach)}${".".repeat(4 - bridgesEach)}`;
  const wiring = Array.from({ length: count }, (_, gate) => {
    const bridges = Array.from({ length: bridgesEach }, (_, bridge) => `1,${6 * gate + 6 + bridge}`);
    return `1,${6 * gate + 4}: on ${bridges.join(" ")}`;
  });
  return [`X..${unit.repeat(count)}O`, ...wiring].join("\n");
}

test("64 groups of bridges are the limit, however many bridges they hold", () => {
  expect(solve(gates(64, 3)).steps).toBe(2 + 64 * 4);
  expect(solve(gates(65)).error.code).toBe("too-many-groups");
});

test("a level whose sheets do not fit still fits a hash table", () => {
  const [corridor, ...wiring] = gates(64).split("\n");
  const text = [corridor, ...Array(200).fill("#".repeat(corridor.length)), ...wiring].join("\n");
  expect(solve(text, { maxMegabytes: 4 })).toMatchObject({ steps: 258, optimal: true });
});

test("too many states are a limit, never impossible", () => {
  const wiring = Array.from({ length: 30 }, (_, index) => `2,${index + 1}: toggle 5,${index + 1}`);
  const rows = [
    "X".padEnd(30, "."),
    "s".repeat(30),
    ".".repeat(30),
    "#".repeat(30),
    "-".repeat(30),
    "O".padEnd(30, "#"),
  ];
  expect(solve([...rows, ...wiring].join("\n"), { maxMegabytes: 8 })).toMatchObject({
    status: "limit",
    limit: "memory",
  });
});

test("the largest grid solves, with a switch too, and one more row is refused", () => {
  const rows = Array(2000).fill(".".repeat(2000));
  rows[0] = "X..s".padEnd(2000, ".");
  rows[1000] = "-".repeat(2000);
  rows[1998] = "O.".padStart(2000, ".");
  const wiring = "1,4: on 1001,1999";
  expect(solve([...rows, wiring].join("\n")).steps).toBe(2664);
  expect(solve([...rows, rows[1], wiring].join("\n")).error).toMatchObject({
    code: "level-too-large",
    line: 2001,
  });
});

test("a run that loops through a split tile for ever is not expanded", () => {
  const start = "X.....t.O\n1,7: split 1,1 1,3";
  const after = (moves) => fewest.positionAfter({ puzzle: "level", start, moves }).position;
  expect(["R4", "R5", "R6", "R8"].map(after)).toEqual(["1,1 1,3", "1,2 1,3", "1,4", "1,1 1,3"]);
  expect(after("R4000000000000000")).toBe("1,1 1,3");
  expect(after("R3999999999999998")).toBe("1,4");
});

test("searching backwards through a switch is refused, with the reason", () => {
  expect(solve(gates(1), { algorithm: "bidirectional" }).error).toMatchObject({
    code: "not-reversible",
    field: "algorithm",
  });
});

test.each([
  ["1 4\r\nX..O\r\n\r\n2 3\nXX.\nE#O\n0 0\n", 0, "2\nImpossible\n", /^$/],
  ["1 4\nX..O", 0, "2\n", /^$/],
  ["1 4\nX..O\n2 4\nX..O\n0 0\n", 2, "2\n", /line 3.*height of 2/],
  ["1 4\nX...O\n", 2, "", /line 2.*width of 4/],
  ["1 4\nX..O\n\n1 4\n...O\n", 2, "2\n", /line 5.*no start/],
])("judge poj3322 reads %j", (input, status, stdout, stderr) => {
  expect(cli(["judge", "poj3322"], input)).toEqual({ status, stdout, stderr: expect.stringMatching(stderr) });
});
