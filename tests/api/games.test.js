// What a game asks of the API: scrambles, positions as arrays, and hints that do not block.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ENDLESS } from "../support/hard-boards.js";
import { boardText, ordered, slide } from "../support/oracles.js";
import { cli, fewest, jsonLines } from "../support/product.js";
import { canReach } from "../support/tile-oracle.js";

const side = fc.integer({ min: 2, max: 9 });
const numbersOf = (board) => board.split(/\D/).map(Number);

test("a scramble of any size can reach its goal, and its seed gives it again", () => {
  const goals = fc.constantFrom(undefined, "blank-first", "snail");
  fc.assert(
    fc.property(side, side, goals, fc.maxSafeInteger(), (rows, columns, wanted, seed) => {
      const order = { puzzle: "tiles", size: `${rows}x${columns}`, goal: wanted, seed };
      const scrambled = fewest.scramble(order);
      const { start, goal, cells } = scrambled;
      expect(cells.map((row) => row.length)).toEqual(Array(rows).fill(columns));
      expect(boardText(cells.flat(), columns)).toBe(start);
      expect(canReach(cells.flat(), numbersOf(goal), columns)).toBe(true);
      if (!wanted) expect(numbersOf(goal)).toEqual(ordered(rows * columns));
      expect(fewest.scramble(order)).toEqual(scrambled);
    }),
  );
});

test("every 2×2 board but the goal comes up, about as often as any other", () => {
  const counts = {};
  for (let seed = 0; seed < 2200; seed++) {
    const { start } = fewest.scramble({ puzzle: "tiles", size: "2x2", seed });
    counts[start] = (counts[start] ?? 0) + 1;
  }
  expect(counts["1 2/3 0"]).toBeUndefined();
  expect(Object.values(counts).map((count) => Math.abs(count - 200) < 60)).toEqual(Array(11).fill(true));
});

test("with no seed a scramble is new each time, and says its seed", () => {
  const order = { puzzle: "tiles", size: "100x100" };
  const [first, second] = [fewest.scramble(order), fewest.scramble(order)];
  expect(first.start).not.toBe(second.start);
  expect(fewest.scramble({ ...order, seed: first.seed }).start).toBe(first.start);
});

test.each([
  [undefined, "request-not-object", undefined],
  [{}, "field-missing", "puzzle"],
  [{ puzzle: "plane" }, "choice-unknown", "puzzle"],
  [{ puzzle: "tiles", size: "101x2" }, "board-too-large", "size"],
  [{ puzzle: "tiles", seed: 0.5 }, "whole-number-range", "seed"],
])("scramble(%j) is refused", (order, code, field) => {
  const { error } = fewest.scramble(order);
  expect([error.code, error.field]).toEqual([code, field]);
});

test("the command prints the scrambles of the seeds that follow", () => {
  const args = ["scramble", "tiles", "--size", "3x5", "--seed", "7", "--count", "2"];
  const wanted = [7, 8].map((seed) => fewest.scramble({ puzzle: "tiles", size: "3x5", seed }));
  expect(jsonLines(cli([...args, "--json"]).stdout)).toEqual(wanted);
  expect(cli(args)).toEqual({ status: 0, stdout: `${wanted[0].start}\n${wanted[1].start}\n`, stderr: "" });
  expect(cli(["scramble", "plane"]).status).toBe(2);
});

test("a board goes in and comes out as rows", () => {
  const start = [
    [1, 2, 3],
    [4, 0, 5],
  ];
  const { cells } = fewest.positionAfter({ puzzle: "tiles", start, moves: ["U", "L"] });
  expect(cells.flat()).toEqual(slide(start.flat(), 3, ["U", "L"]));
  expect(fewest.solve({ puzzle: "tiles", start: cells }).moves).toBe("RDR");
});

test.each([
  [{ puzzle: "plane", start: ["U", -3, 0] }, ["U", -3, 0]],
  [{ puzzle: "plane", start: "U 0 0", moves: "R" }, ["H", 0, 1]],
  [{ puzzle: "level", start: "X..O" }, [[1, 1]]],
  [
    { puzzle: "level", start: "X..O", moves: "R" },
    [
      [1, 2],
      [1, 3],
    ],
  ],
])("%j is at %j", (request, cells) => {
  expect(fewest.positionAfter(request).cells).toEqual(cells);
});

test("hintAsync solves from after the moves, reports progress and can be aborted", async () => {
  expect((await fewest.hintAsync({ puzzle: "tiles", start: "123456078", moves: "R" })).moves).toBe("R");
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await expect(fewest.hintAsync({ ...ENDLESS, moves: "", threads: 1 }, options)).rejects.toBe("enough");
});
