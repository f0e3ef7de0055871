import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, cli, fewest, jsonLines, root } from "../support/product.js";
import { scratch } from "../support/scratch.js";

const TYPO = scratch().file("typo.txt", "1 2 3\n4 5 5\n7 8 0\n");

test("--version and --help", () => {
  expect(cli(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync(`${root}package.json`)).version);
  expect(cli(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("fewest judge FORMAT"),
  });
});

test.each([
  [["plane", "U", "-3", "0"], "", /^2 moves, the fewest possible.\nDD\nNo search was needed; /],
  [["--puzzle", "plane", "--start", "H 0 1"], "", /^1 move, the fewest possible.\nL\n/],
  [["tiles", "12345678.", "123.46758"], "", /^3 moves/],
  [["tiles", "--mover", "tile"], "1 2 3\n4 5 6\n0 7 8\n", /\nLL\n.*\nU D L R: a tile slides up, /],
  [["Level", "X..O"], "", /\nU D L R: the block rolls up, .* S swaps to the other cube/],
  [["tiles", "21345678."], "", /^No solution.\n.*parity/],
  [["tiles", "123456708", "--json"], "", /^\{"status":"solved","steps":1,/],
])("solve %j", (args, input, output) => {
  expect(cli(["solve", ...args], input)).toEqual({
    status: 0,
    stdout: expect.stringMatching(output),
    stderr: "",
  });
});

test("an answer says how it was read, names its goal, and offers another", () => {
  expect(cli(["solve", "tiles", "1 2 3/9 8 4/7 6 5"]).stdout).toMatch(
    /^No solution.\n.*\nRead as 3×3, with 9 as the blank.\nGoal: blank-last. You may have meant snail: add --goal snail.\n$/,
  );
  expect(cli(["check", "tiles", "123456078", "--moves", "['Right', 'Down']"]).stdout).toBe(
    "Illegal at move 2 (D).\nThe blank is in the bottom row, so there is no tile below it.\nRead as the moves RD.\nGoal: blank-last.\n",
  );
});

test.each([
  "123456708\n123084765\n123456780\n",
  "3\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n0 8 4\n7 6 5\n1 2 3\n4 5 6\n7 8 0",
  "1  1 2 3 4 5 6 7 0 8  1\n2  1 2 3 0 8 4 7 6 5  -1\n3  1 2 3 4 5 6 7 8 0  0",
  "Case #1: 1234567x8\nCase #2: 123x84765\nCase #3: 12345678x",
])("%j is a batch, which gets a table", (input) => {
  expect(cli(["solve", "tiles"], input).stdout).toBe(
    [
      "#  Start              Fewest          Moves",
      "1  1 2 3/4 5 6/7 0 8  1               R",
      "2  1 2 3/0 8 4/7 6 5  no solution",
      "3  1 2 3/4 5 6/7 8 0  0",
      "U D L R: the blank goes up, down, left, right. For the way that the tiles slide, add --mover tile.",
      "Goal: blank-last. You may have meant snail: add --goal snail.\n",
    ].join("\n"),
  );
  const results = jsonLines(cli(["solve", "tiles", "--json", "--goal", "snail"], input).stdout);
  expect(results.map(({ steps }) => steps)).toEqual([undefined, 1, undefined]);
});

test("a budget that runs out exits with 1", () => {
  const done = cli(["solve", "plane", "U 9000 0", "--algorithm", "bfs", "--max-megabytes", "1"]);
  expect(done).toMatchObject({ status: 1, stdout: expect.stringContaining("Out of memory") });
});

test.each([
  ["poj3323", "U 0 0\nH 0 0\nV 1 0\n", "0\n4\n1\n"],
  ["p10493", "\ufeffu -3 0\r\n\r\n  h 0 1\rv 1 0", "2\n1\n1\n"],
  ["poj3323", Buffer.from("\ufeffU -3 0\r\nH 0 1\r\n", "utf16le"), "2\n1\n"],
  ["poj3323", "", ""],
  ["lanqiao", "12345678.\r\n123.46758\r\n\r\n12345678.\n12345678.\n12345678. 21345678.", "3\n0\n-1\n"],
  ["lanqiao", "123\n456\n78.\n\n1 2 3\n4 5 6\n7 . 8\n", "1\n"],
])("judge %s reads %j", (format, input, stdout) => {
  expect(cli(["judge", format], input)).toEqual({ status: 0, stdout, stderr: "" });
});

test.each([
  [["judge", "poj3323"], "U 0 0\nQ 1 2\n", /line 2, column 1: “Q” is not a pose/],
  [["judge", "poj3323"], "U 0 0\r\n".repeat(50_000).concat("U 1"), /line 50001, column 4: The y coordinate/],
  [["judge", "lanqiao"], "12345678.\n12345677.\n", /line 2, column 8: Tile 7 appears twice/],
  [["judge", "lanqiao"], "12345678.\n1234567.\n12345678.", /line 2, column 1: “1234567.” is not a board/],
  [["judge", "lanqiao"], "\n12345678.\n", /line 2, column 1: This start has no goal/],
  [["judge", "nope"], "", /“nope” is not one of: .*poj3323/],
  [["judge", "lanqiao", "missing.txt"], "", /cannot read missing.txt: there is no such file/],
  [["solve", "plane", "U \u001bc 0"], "", /line 1, column 3: “\ufffdc”/],
  [["solve", "--nope"], "", /no flag --nope;/],
  [["solve", "tiles", "-f"], "", /--file needs a value/],
  [["solve", "--json=1"], "", /--json takes no value/],
  [["draw"], "", /name a puzzle after the command: tiles, plane, level;/],
  [["solve", "tiles", "1 2 3/4 5 5/7 8 0"], "", /^fewest: In the start, line 1, column 11: /],
  [["solve", "tiles", "1230", "123456780"], "", /^fewest: In the goal: /],
  [["solve", "tiles", "1230", "--goal", "spiral"], "", /^fewest: --goal: /],
  [["solve", "tiles", "1230", "--max-seconds", "x"], "", /^fewest: --max-seconds: /],
  [["solve", "tiles", "-f", TYPO], "", /^fewest: .*typo\.txt, line 2, column 5: /],
  [["grade", "poj3323", TYPO, TYPO], "", /^fewest: .*typo\.txt, line 1, column 1: /],
  [["check", "tiles", "1230"], "", /^fewest: --moves: This is required/],
  [["check", "tiles", "1230", "--moves", "UQ"], "", /^fewest: --moves, line 1, column 2: /],
  [["draw", "tiles", "1230", "--figure", "pie"], "", /^fewest: --figure: /],
  [["compare", "tiles", "dijkstra"], "", /“dijkstra” is not one of: bfs, .*, idastar\.\n/],
  [["--count", "1", "stress", "poj3323", "--time-limit", "0", "--", "cat"], "", /^fewest: --time-limit: /],
  [["dance"], "", /no command “dance”/],
])("%j exits with 2 and names the cause (%#)", (args, input, message) => {
  expect(cli(args, input)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("--json words an error as the API does, whichever flag is at fault", () => {
  const { stdout } = cli(["solve", "tiles", "1230", "--max-seconds", "0", "--json"]);
  expect(JSON.parse(stdout)).toEqual(fewest.solve({ puzzle: "tiles", start: "1230", maxSeconds: 0 }));
  expect(JSON.parse(stdout).error).toMatchObject({
    field: "maxSeconds",
    message: "For the time limit: This must be a number above 0.",
  });
});

test("CSV holds no sentence when there is nothing to trace", () => {
  expect(cli(["trace", "tiles", "213456780", "--algorithm", "astar", "--as", "csv"])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^"expansion",.*\r\n$/),
    stderr: expect.stringContaining("No solution."),
  });
});

test("--jsonl answers every line, bad ones too, and flags fill in fields", () => {
  const input = '\ufeff{"start":"U 3 0"}\r\n\r\n{oops\n7\n{"puzzle":"tiles","start":"123456708"}';
  const { status, stdout, stderr } = cli(["solve", "--jsonl", "--puzzle", "plane"], input);
  expect(jsonLines(stdout).map((result) => result.steps ?? result.error.code)).toEqual([
    2,
    "request-not-json",
    "request-not-object",
    1,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/line 3: .*\n.*line 4: /)]);
});

test("--jsonl answers a line before the next is sent", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "--jsonl"]);
  for (const cells of [3, 6]) {
    child.stdin.write(`{"puzzle":"plane","start":"U ${cells} 0"}\n`);
    expect(JSON.parse(await once(child.stdout, "data")).steps).toBe((cells * 2) / 3);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});
