import fc from "fast-check";
import { expect, test } from "vitest";
import { levelOracle } from "../support/level-oracle.js";
import { boardText, lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { cli, fewest, jsonLines } from "../support/product.js";
import { fewestSlides } from "../support/tile-oracle.js";
import { onWorkClock } from "../support/work-clock.js";

const near = { puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8" };
const far = { puzzle: "plane", start: "U 0 -900000000" };

test.each([
  [
    { ...near, moves: "rr" },
    { verdict: "optimal", steps: 2, best: 2 },
  ],
  [
    { ...near, moves: "RRLR" },
    { verdict: "longer", at: 3 },
  ],
  [
    { ...near, moves: "R3" },
    { verdict: "illegal", at: 3, steps: 3, best: 2 },
  ],
  [
    { ...near, moves: "" },
    { verdict: "unfinished", steps: 0 },
  ],
  [
    { ...near, moves: "LL" },
    { verdict: "illegal", at: 1, otherMover: "tile" },
  ],
  [
    { ...near, moves: "RR", mover: "tile" },
    { verdict: "illegal", otherMover: "blank" },
  ],
  [{ ...near, moves: " 2\n" }, { verdict: "optimal" }],
  [
    { ...near, moves: "4" },
    { verdict: "longer", best: 2 },
  ],
  [
    { ...near, moves: "1" },
    { verdict: "wrong", best: 2 },
  ],
  [
    { ...near, moves: "-1" },
    { verdict: "wrong", best: 2 },
  ],
  [
    { ...near, goal: "213456780", moves: "Impossible" },
    { verdict: "optimal", unsolvable: true },
  ],
  [{ ...near, moves: "RX" }, { error: { code: "move-unknown", field: "moves", column: 2 } }],
  [near, { error: { code: "field-missing", field: "moves" } }],
  [{ ...far, moves: "R600000000" }, { verdict: "optimal" }],
  [
    { ...far, moves: "R300000000UDR300000000" },
    { verdict: "longer", at: 300000001 },
  ],
  [
    { puzzle: "level", start: "X..E..O", moves: "RRRR" },
    { verdict: "illegal", at: 2, unsolvable: true },
  ],
  [
    { puzzle: "level", start: "X..t#....O/1,4: split 1,6 1,9", moves: "RR S L S R RL R" },
    { verdict: "unfinished" },
  ],
  [
    { puzzle: "level", start: "X..t#....O/1,4: split 1,6 1,9", moves: "RRRLRRR" },
    { verdict: "longer", best: 5, at: 4 },
  ],
])("%j is judged %j", (request, verdict) => {
  expect(fewest.check(request)).toMatchObject(verdict);
});

test("the first wasted move is the one that breadth-first search says", () => {
  const distances = tileDistances(ordered(8), 4);
  const boards = [...distances.keys()];
  fc.assert(
    fc.property(
      fc.nat(boards.length - 1),
      fc.array(fc.constantFrom(..."UDLR"), { maxLength: 12 }),
      (index, wander) => {
        const start = boards[index].split(",").map(Number);
        const request = { puzzle: "tiles", start: boardText(start, 4) };
        const legal = wander.reduce(
          (kept, letter) => (slide(start, 4, kept + letter) ? kept + letter : kept),
          "",
        );
        const letters = [...legal, ...lettersOf(fewest.hint({ ...request, moves: legal }).moves)];
        const best = distances.get(String(start));
        const wasted = letters.findIndex(
          (_, at) => at + 1 + distances.get(String(slide(start, 4, letters.slice(0, at + 1)))) > best,
        );
        const checked = fewest.check({ ...request, moves: letters.join("") });
        expect([checked.verdict, checked.best, checked.at]).toEqual(
          wasted < 0 ? ["optimal", best, undefined] : ["longer", best, wasted + 1],
        );
      },
    ),
    { numRuns: 300 },
  );
});

test("a route on a board too large to prove is unproven", async () => {
  const request = { puzzle: "tiles", start: boardText(ordered(49).toReversed(), 7), maxSeconds: 0.3 };
  const { moves } = await onWorkClock(() => fewest.solve(request));
  const checked = await onWorkClock(() => fewest.checkAsync({ ...request, moves }));
  expect(checked.verdict).toBe("unproven");
});

const tilesOf = (text) => text.split(/[ /]/).map(Number);

/** The plane's far cases have no oracle: its formula is checked in plane.test.js. */
const ORACLES = {
  tiles: ({ start, goal }) =>
    fewestSlides(tilesOf(start), tilesOf(goal), tilesOf(start.split("/")[0]).length),
  level: ({ start }) => levelOracle(start).shortest(),
};

test.each([
  ["tiles", 31],
  ["tiles", 44, "4x4"],
  ["tiles", 12, "2x5"],
  ["tiles", 30, "10x10"],
  ["plane", 0],
  ["plane", 1e12],
  ["level", 5],
  ["level", 40],
])("a generated %s of %d steps has that optimum", async (puzzle, steps, size) => {
  const order = { puzzle, steps, size, seed: 7, maxSeconds: 100 };
  const request = fewest.generate(order);
  expect(await fewest.generateAsync(order)).toEqual(request);
  expect(fewest.solve(request)).toMatchObject({ steps, optimal: true });
  if (ORACLES[puzzle]) expect(ORACLES[puzzle](request)).toBe(steps);
});

test.each([
  [{ puzzle: "tiles", steps: 32 }, /31/],
  [{ puzzle: "tiles", steps: 1.5 }, /^For the number of moves: .*whole number/],
  [{ puzzle: "tiles" }, /^For the number of moves: .*required/],
])("the order %j is refused", (order, message) => {
  expect(fewest.generate(order).error.message).toMatch(message);
});

test("the command line checks, hints and generates", () => {
  expect(cli(["check", "tiles", near.start, "--moves", "RUDR"])).toMatchObject({
    status: 1,
    stdout: "Not the fewest: 4 against 2; move 2 is the first wasted.\n",
  });
  expect(cli(["check", "tiles", near.start, "--moves", "2"])).toMatchObject({
    status: 0,
    stdout: "Optimal: 2 moves.\n",
  });
  expect(cli(["hint", "tiles", near.start, "--moves", "U"]).stdout).toMatch(/^3 moves.*\nDRR\n/);
  const level = cli(["generate", "level", "--steps", "12", "--seed", "3"]).stdout;
  expect(cli(["solve", "level"], level).stdout).toMatch(/^12 moves/);
  const made = cli(["generate", "--jsonl"], '{"puzzle":"plane","steps":9}\n').stdout;
  expect(jsonLines(cli(["solve", "--jsonl"], made).stdout)[0].steps).toBe(9);
});
