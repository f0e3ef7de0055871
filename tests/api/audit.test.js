import fc from "fast-check";
import { expect, test } from "vitest";
import { bestFirst, euclidean, flickering, manhattan, withBlank } from "../support/heuristics.js";
import { levelOracle } from "../support/level-oracle.js";
import {
  blockOf,
  boardText,
  lettersOf,
  ordered,
  planeDistances,
  rollAlong,
  slide,
  tileDistances,
} from "../support/oracles.js";
import { cli, fewest } from "../support/product.js";
import { randomLevel } from "../support/random-level.js";
import { fewestSlides } from "../support/tile-oracle.js";

const tilesOf = (text) => text.split(/[ /,]/).map(Number);
const audit = (request) => fewest.audit({ maxSeconds: 100, ...request });
const count = (items, passes) => items.filter(passes).length;

test.each([
  ["manhattan", manhattan, ordered(8), 4],
  ["euclidean", euclidean, ordered(9), 3],
  ["withBlank", withBlank, [0, 1, 2, 3, 4, 5, 6, 7], 2],
  ["flickering", flickering, [3, 0, 1, 5, 4, 2], 3],
  ["late", (position) => (manhattan(position) > 9 ? 2 * manhattan(position) : 0), ordered(8), 4],
])("%s is judged on every board as the oracle judges it", (_, heuristic, goal, columns) => {
  const h = (tiles) => heuristic({ tiles, goal, columns });
  const distances = tileDistances(goal, columns);
  const states = [...distances].map(([key, distance]) => ({
    tiles: tilesOf(key),
    distance,
    estimate: h(tilesOf(key)),
  }));
  const over = states.filter(({ distance, estimate }) => estimate > distance + 1e-9);
  const drops = states.flatMap((state) =>
    [..."UDLR"]
      .map((letter) => slide(state.tiles, columns, letter))
      .filter((next) => next && state.estimate > h(next) + 1 + 1e-9)
      .map(() => state),
  );
  let calls = 0;
  const result = audit({
    puzzle: "tiles",
    goal: boardText(goal, columns),
    heuristic: (position) => {
      calls++;
      return heuristic(position);
    },
  });
  expect(result).toMatchObject({
    states: states.length,
    complete: true,
    admissible: over.length === 0,
    consistent: drops.length === 0,
    overestimates: over.length,
    inconsistencies: drops.length,
    exact: count(states, ({ distance, estimate }) => Math.abs(distance - estimate) < 1e-9),
  });
  expect(calls).toBe(states.length);
  expect(result.rivals[0]).toMatchObject({
    heuristic: "manhattan",
    higher: count(states, ({ tiles, estimate }) => estimate > manhattan({ tiles, goal, columns }) + 1e-9),
    lower: count(states, ({ tiles, estimate }) => estimate < manhattan({ tiles, goal, columns }) - 1e-9),
  });
  for (const [distance, estimate, boards] of result.chart.slice(0, 12))
    expect(
      count(states, (state) => state.distance === distance && Math.round(state.estimate) === estimate),
    ).toBe(boards);
  if (over.length > 0) {
    const { position, estimate, distance, moves } = result.overestimate;
    expect([distance, distance, estimate]).toEqual([
      over[0].distance,
      lettersOf(moves).length,
      h(tilesOf(position)),
    ]);
    expect(slide(tilesOf(position), columns, lettersOf(moves))).toEqual(goal);
  }
  if (drops.length > 0) {
    const { position, move, next } = result.inconsistency;
    expect(slide(tilesOf(position), columns, move)).toEqual(tilesOf(next));
    expect(h(tilesOf(position)) - h(tilesOf(next))).toBeGreaterThan(1);
    expect(distances.get(String(tilesOf(position)))).toBe(drops[0].distance);
  }
});

test("the effort is A*'s own, where a row holds every board at its distance", () => {
  const goal = ordered(6);
  const heuristic = (position) => manhattan(position) / 2;
  const [row] = audit({ puzzle: "tiles", size: "2x3", heuristic }).effort.filter(({ boards }) => boards < 10);
  const starts = [...tileDistances(goal, 3)].filter(([, distance]) => distance === row.steps);
  const meanWith = (estimate) =>
    starts.reduce(
      (sum, [start]) =>
        sum +
        bestFirst({
          start,
          isGoal: (key) => key === String(goal),
          h: (key) => estimate({ tiles: tilesOf(key), goal, columns: 3 }),
          edges: (key) =>
            [..."UDLR"]
              .map((letter) => [letter, slide(tilesOf(key), 3, letter)?.join()])
              .filter(([, next]) => next),
        }).length,
      0,
    ) / starts.length;
  expect(row).toMatchObject({
    boards: starts.length,
    yours: meanWith(heuristic),
    ours: meanWith(manhattan),
    longer: 0,
  });
});

test("a level is judged on every state that play can reach", () => {
  fc.assert(
    fc.property(randomLevel("sht"), (start) => {
      const oracle = levelOracle(start);
      const keyOf = ({ box, cubes, up }) => `${box ?? cubes.map(String).sort()}|${up}`;
      const states = new Map([[keyOf(oracle.start), oracle.start]]);
      for (const state of states.values()) {
        const turns = oracle.won(state) ? [] : [state, oracle.move(state, "S")].filter(Boolean);
        for (const next of turns.flatMap((turn) => [..."UDLR"].map((letter) => oracle.move(turn, letter))))
          if (next && !states.has(keyOf(next))) states.set(keyOf(next), next);
      }
      fc.pre(states.size < 250);
      const distances = [...states.values()].map((state) => oracle.shortest(state));
      const result = audit({ puzzle: "level", start, heuristic: ({ split }) => (split ? 4 : 0) });
      const over = distances.filter((distance, at) => [...states.values()][at].cubes && distance < 4);
      expect(result).toMatchObject({
        states: states.size,
        complete: true,
        deadEnds: count(distances, (distance) => distance === undefined),
        overestimates: over.length,
      });
      for (const { path, moves, distance, position } of [result.overestimate, result.underestimate].filter(
        Boolean,
      )) {
        expect(fewest.positionAfter({ puzzle: "level", start, moves: path }).position).toBe(position);
        expect(oracle.wins(lettersOf(path + moves))).toBe(true);
        expect(count(lettersOf(moves), (letter) => letter !== "S")).toBe(distance);
      }
      expect(audit({ puzzle: "level", start })).toMatchObject({ admissible: true });
    }),
    { numRuns: 40 },
  );
});

test("on the plane a formula can be tested for being exact, and nothing is called proven", () => {
  const distances = planeDistances(30);
  const exact = ({ pose, x, y }) => distances.get(`${pose} ${x} ${y}`);
  for (const side of [7, 21]) {
    const result = audit({ puzzle: "plane", size: `${side}x${side}`, heuristic: exact });
    expect(result).toMatchObject({
      scope: "window",
      complete: false,
      states: 3 * side * side,
      exact: 3 * side * side,
    });
    expect(result).not.toHaveProperty("admissible");
    expect(result).not.toHaveProperty("consistent");
  }
  const slip = (position) =>
    exact(position) - (position.pose === "H" && position.x === -3 && position.y === 3 ? 1 : 0);
  const { underestimate } = audit({ puzzle: "plane", size: "7x7", heuristic: slip });
  expect(underestimate).toMatchObject({ position: "H -3 3", distance: distances.get("H -3 3") });
  expect(rollAlong(blockOf("H", -3, 3), underestimate.moves)).toEqual(blockOf("U", 0, 0));
});

test.each([4, 5])("a side of %i gets a sample, which can refute and never prove", (side) => {
  const size = `${side}x${side}`;
  const fair = audit({ puzzle: "tiles", size, heuristic: manhattan });
  expect(fair).toMatchObject({ scope: "sample", complete: false, overestimates: 0 });
  expect([fair.admissible, fair.consistent]).toEqual([undefined, undefined]);
  // It goes wrong only far from the goal.
  const { admissible, overestimate } = audit({
    puzzle: "tiles",
    size,
    heuristic: (position) => (manhattan(position) > 18 ? 99 : 0),
  });
  expect(admissible).toBe(false);
  expect(overestimate.distance).toBe(
    fewestSlides(tilesOf(overestimate.position), ordered(side * side), side),
  );
  expect(slide(tilesOf(overestimate.position), side, lettersOf(overestimate.moves))).toEqual(
    ordered(side * side),
  );
});

test.each(["manhattan", "misplaced", "linear-conflict", "pattern-database"])(
  "our %s is admissible",
  (heuristic) => {
    expect(audit({ puzzle: "tiles", size: "2x4", heuristic })).toMatchObject({
      admissible: true,
      complete: true,
    });
  },
);

test.each([
  [{ puzzle: "level" }, "field-missing"],
  [{ puzzle: "tiles", size: "1x9" }, "board-too-small"],
  [{ puzzle: "tiles", size: "11x10" }, "too-large-to-audit"],
  [{ puzzle: "tiles", size: "5x5", heuristic: "pattern-database" }, "too-large-for-tables"],
  [{ puzzle: "tiles", size: "3x3", goal: "1 2/3 0" }, "goal-shape-differs"],
  [{ puzzle: "plane", size: "2001x2001" }, "window-malformed"],
])("%j is refused", (request, code) => {
  expect(audit(request).error.code).toBe(code);
});

test("an audit that does not fit gives no verdict, and the asynchronous form tells its stages", async () => {
  for (const maxMegabytes of [0.01, 0.3, 3])
    expect(audit({ puzzle: "tiles", maxMegabytes })).toEqual({ status: "limit", limit: "memory" });
  const stages = new Set();
  const request = { puzzle: "tiles", heuristic: manhattan, maxSeconds: 100 };
  const result = await fewest.auditAsync(request, { onProgress: ({ stage }) => stages.add(stage) });
  expect(result).toEqual(fewest.audit(request));
  expect([...stages].slice(0, 3)).toEqual(["listing", "estimating", "judging"]);
});

/** Runs a program that prints this of each line's tiles. */
const command = (expression, ...flags) =>
  cli([
    "audit",
    "tiles",
    "--size",
    "2x3",
    ...flags,
    "--",
    process.execPath,
    "-e",
    `for (const [at, line] of require("fs").readFileSync(0, "utf8").trim().split("\\n").entries()) {
       const misplaced = line.split(/[ /]/).filter((tile, cell) => tile > 0 && tile != cell + 1).length;
       process.stdout.write(${expression});
     }`,
  ]);

test.each([
  ['misplaced + "\\n"', 0, /^Admissible.*\nConsistent/],
  ['(at ? "" : "\\ufeff") + " " + misplaced.toExponential(2) + " \\r\\n"', 0, /^Admissible/],
  ['2 * misplaced + "\\n"', 1, /^Not admissible.*\n.*is estimated at 2, but . solves it in 1/],
  ['(misplaced === 5 ? 0 : misplaced) + "\\n"', 1, /^Admissible.*\nNot consistent/],
])("a program that prints %s exits %i", (expression, status, words) => {
  expect(command(expression)).toMatchObject({ status, stdout: expect.stringMatching(words), stderr: "" });
});

test.each([
  ['"h = 1\\n"', 'line 1 of its output, for "1 2 3/4 5 0", is "h = 1"'],
  ['at === 2 ? "nan\\n" : "0\\n"', "line 3"],
  ['"-1\\n"', 'is "-1"'],
  ['"0x1\\n"', 'is "0x1"'],
  ['"0\\n\\n"', "line 2"],
  ['at ? "" : "0\\n"', "given 360 positions and printed 1 line;"],
  ['"0\\n0\\n"', "printed 720 lines"],
  ["undefinedName", "undefinedName is not defined"],
])("a program that prints %s is refused", (expression, words) => {
  expect(command(expression)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

test("the command says whose estimates are the higher", () => {
  const { stdout } = cli(["audit", "tiles", "--size", "2x3", "--heuristic", "manhattan"]);
  expect(stdout).toMatch(/manhattan .*: yours is equal everywhere\.\n/);
  expect(stdout).toMatch(/misplaced .*: yours is higher on 335 states, and equal elsewhere\.\n/);
  expect(stdout).toMatch(/linear-conflict .*: yours is lower on 127 states, and equal elsewhere\.\n/);
});

test("a program that never ends is stopped, and an audit with no verdict does not pass for one", () => {
  expect(command("(() => { for (;;); })()", "--time-limit", "0.3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("time limit"),
  });
  expect(cli(["audit", "tiles", "--heuristic", "manhattan", "--max-megabytes", "1"]).status).toBe(2);
  expect(cli(["audit", "tiles"]).stderr).toContain("python3 h.py");
});
