import { describe, expect, test } from "vitest";
import { runErrands } from "../../web/engine/errands.ts";
import { readSheet } from "../../web/state/worksheet/read-sheet.ts";
import { fingerprint } from "../../web/state/worksheet/sheet.ts";
import { sharingIn, TOO_MUCH_SHARING, variety } from "../../web/state/worksheet/variety.ts";
import { byHand } from "../support/frontier-oracle.js";
import { core } from "../support/game.js";
import { ordered } from "../support/oracles.js";
import { deal, sheetOf, tilesOf } from "../support/script.js";
import { canReach, fewestSlides } from "../support/tile-oracle.js";

const GOAL = ordered(9);
const EIGHT = { puzzle: "tiles", steps: [8, 14] };
const students = (count) => Array.from({ length: count }, (_, index) => `s${index}`);
const handsOf = (question, count) => students(count).map((name) => deal(sheetOf([question]), name)[0]);

describe("dealing", () => {
  test("gives each student a board of their own, from the whole range", () => {
    const hands = handsOf({ ask: "count", ...EIGHT }, 60);
    for (const { request, key } of hands)
      expect(key.best).toBe(fewestSlides(tilesOf(request.start), GOAL, 3));
    expect(new Set(hands.map(({ key }) => key.best))).toEqual(new Set([8, 9, 10, 11, 12, 13, 14]));
    expect(new Set(hands.map(({ request }) => request.start)).size).toBeGreaterThan(56);
    expect(Object.keys(hands[0].request)).toEqual(["puzzle", "start", "goal"]);
  });

  test.each([
    ["S 7", " s  7\n"],
    ["20250101", "２０２５０１０１"],
    ["Zoë Straße", "ZOE\u0308 STRASSE"],
  ])("%s is the same student as %j", (name, retyped) => {
    const sheet = sheetOf([{ ask: "route", ...EIGHT }]);
    expect(deal(sheet, retyped)).toEqual(deal(sheet, name));
  });

  test("does not give one student a board twice", () => {
    const sheet = sheetOf(Array(3).fill({ ask: "count", puzzle: "tiles", steps: 4 }));
    for (const name of students(30))
      expect(new Set(deal(sheet, name).map((each) => each.request.start)).size).toBe(3);
  });

  test.each([{}, { size: "4x4" }, { size: "2x5", goal: "snail" }, { steps: [6, 9] }])(
    "half of %j are solvable",
    (more) => {
      const hands = handsOf({ ask: "solvable", puzzle: "tiles", ...more }, 100);
      for (const { request, key, attempts } of hands) {
        const columns = tilesOf(request.start.split("/")[0]).length;
        expect(key.best !== -1).toBe(canReach(tilesOf(request.start), tilesOf(request.goal), columns));
        expect(attempts).toBe(1);
      }
      expect(Math.abs(hands.filter(({ key }) => key.best === -1).length - 50)).toBeLessThan(15);
    },
  );

  test("estimates are the named heuristic's", () => {
    for (const { request, key } of handsOf({ ask: "estimate", heuristic: "Misplaced", ...EIGHT }, 20))
      expect(key.estimate).toBe(
        tilesOf(request.start).filter((tile, cell) => tile && tile !== GOAL[cell]).length,
      );
  });

  test.each([
    [{ algorithm: "astar" }, ({ g, h }) => g + h],
    [{ algorithm: "astar", weight: 2, order: "LURD" }, ({ g, h }) => g + 2 * h],
    [{ algorithm: "astar", ties: "oldest" }, ({ id }) => id],
    [{ algorithm: "greedy" }, ({ h }) => h],
    [{ algorithm: "bfs" }, ({ g }) => g],
    [{ algorithm: "dfs" }, ({ g }) => g],
  ])("the turns of %j are those of a search by hand", (search, rank) => {
    for (const { request, key } of handsOf({ ask: "expansions", count: 20, ...EIGHT, ...search }, 8)) {
      const turns = [];
      for (const { frontier } of byHand({ start: tilesOf(request.start), goal: GOAL, ...search })) {
        if (turns.length === 20 || frontier[0].h === 0) break;
        const tied = frontier.filter((node) => rank(node) === rank(frontier[0])).sort((a, b) => a.id - b.id);
        turns.push({ taken: frontier[0].position, right: tied.map(({ position }) => position) });
      }
      expect(key.turns).toEqual(turns);
    }
  });

  test.each([
    [{ ask: "count", puzzle: "plane", start: "U -3 0" }, { best: 2 }],
    [{ ask: "count", puzzle: "tiles", start: "213456780" }, { best: -1 }],
    [{ ask: "solvable", puzzle: "level", start: "X#.O" }, { best: -1 }],
    [{ ask: "solvable", puzzle: "tiles", start: ordered(25).toReversed() }, {}],
    [{ ask: "estimate", puzzle: "tiles", start: "123456780" }, { estimate: 0 }],
  ])("the key of %j is %j", (question, key) => {
    expect(deal(sheetOf([question]), "anyone")[0].key).toEqual(key);
  });

  // Handed-in work is marked by dealing again, so these can never change.
  test("a sheet of version 1 deals what it always did", () => {
    const sheet = sheetOf([
      { ask: "route", ...EIGHT },
      { ask: "count", puzzle: "tiles", size: "4x4", steps: [26, 30] },
      { ask: "solvable", puzzle: "tiles" },
      { ask: "solvable", puzzle: "tiles", size: "2x4", steps: 9 },
      { ask: "count", puzzle: "plane", steps: [100, 1e9] },
      { ask: "expansions", puzzle: "level", steps: 6, algorithm: "bidirectional", count: 2 },
      { ask: "expansions", puzzle: "plane", steps: 9, count: 3 },
    ]);
    const hands = ["s1", "李雷"].map((name) =>
      deal(sheet, name).map(({ request, key }) => JSON.stringify([request.start, key])),
    );
    expect([fingerprint(sheet), ...hands]).toMatchInlineSnapshot(`
      [
        "1h44723i9uj",
        [
          "["4 0 1/8 3 2/7 6 5",{"best":13}]",
          "["1 10 3 4/14 11 2 0/5 9 6 8/13 7 15 12",{"best":30}]",
          "["3 8 4/0 5 2/1 6 7",{"best":-1}]",
          "["2 5 3 0/1 6 7 4",{"best":9}]",
          "["V 347118763 -400078300",{"best":498131376}]",
          "["....\\n...X\\n.O..",{"turns":[{"taken":"2,2 2,3","right":["2,2 2,3"]},{"taken":"3,2","right":["3,2"]}]}]",
          "["U 8 1",{"turns":[{"taken":"V 6 1","right":["V 6 1"]},{"taken":"U 5 1","right":["U 5 1"]},{"taken":"V 3 1","right":["V 3 1"]}]}]",
        ],
        [
          "["1 3 8/4 0 2/7 6 5",{"best":10}]",
          "["1 12 2 3/5 6 7 4/9 13 15 11/14 10 0 8",{"best":29}]",
          "["2 8 4/7 3 5/1 0 6",{"best":-1}]",
          "["2 6 3 0/1 5 7 4",{"best":-1}]",
          "["U 32657539 -176105613",{"best":139175435}]",
          "[".O.\\n...\\n..X\\n...",{"turns":[{"taken":"1,2","right":["1,2"]},{"taken":"2,2 3,2","right":["2,2 3,2"]}]}]",
          "["V 8 -4",{"turns":[{"taken":"V 8 -3","right":["U 7 -4","V 8 -3"]},{"taken":"V 8 -2","right":["U 7 -4","U 7 -3","V 8 -2"]},{"taken":"U 7 -2","right":["U 7 -4","U 7 -3","U 7 -2"]}]}]",
        ],
      ]
    `);
  });
});

describe("a faulty sheet", () => {
  const COUNT = { ask: "count", ...EIGHT };

  test.each([
    ['{"fewest": 1,\n "title" "x"}', { code: "not-json", line: 2, column: 10 }],
    ["[]", { code: "not-a-sheet" }],
    ['{"fewest": "1", "questions": 3}', { code: "list-length" }],
    ['{"fewest": 2}', { code: "later-format" }],
    [" ".repeat(1_000_001), { code: "text-too-long" }],
    [
      { fewest: 1, questions: [] },
      { code: "list-length", field: "questions" },
    ],
    [{ fewest: 1, questions: Array(101).fill(COUNT) }, { code: "list-length" }],
    [
      { fewest: 1, attempt: 2, questions: [COUNT] },
      { code: "field-unknown", field: "attempt" },
    ],
    [
      { fewest: 1, seed: 0.5, questions: [COUNT] },
      { code: "whole-number-range", field: "seed" },
    ],
  ])("%#", (json, fault) => expect(readSheet(core, json)).toMatchObject(fault));

  test.each([
    [null, "field-missing", "ask"],
    [{ ...COUNT, ask: "essay" }, "choice-unknown", "ask"],
    [{ ...COUNT, puzzle: undefined }, "field-missing", "puzzle"],
    [{ ...COUNT, steps: [9, 8] }, "range-expected", "steps"],
    [{ ...COUNT, steps: undefined }, "start-or-steps", "steps"],
    [{ ...COUNT, start: "123456078" }, "start-or-steps", "steps"],
    [{ ...COUNT, points: -1 }, "number-too-low", "points"],
    [{ ...COUNT, maxSeconds: 1e9 }, "number-too-high", "maxSeconds"],
    [{ ...COUNT, steps: [8, 32] }, "steps-past-farthest", "steps"],
    [{ ...COUNT, size: "big" }, "size-malformed", "size"],
    [{ ask: "estimate", puzzle: "plane", steps: 5 }, "ask-unsuited", "ask"],
    [{ ask: "solvable", puzzle: "plane" }, "ask-unsuited", "ask"],
    [{ ask: "expansions", ...EIGHT, algorithm: "idastar" }, "choice-unknown", "algorithm"],
    [{ ask: "expansions", puzzle: "tiles", start: "123456708" }, "already-solved", "start"],
    [{ ask: "expansions", puzzle: "tiles", size: "7x7", steps: 9 }, "tree-of-large-boards", "start"],
    [{ ask: "route", puzzle: "tiles", start: "123456770" }, "tile-repeated", "start"],
    [{ ask: "route", puzzle: "tiles", start: "213456780" }, "needs-solution", "start"],
    [{ ask: "estimate", puzzle: "tiles", start: "213456780" }, "needs-solution", "start"],
  ])("names the question and the field: %j", (question, code, field) => {
    const sheet = sheetOf([COUNT, question]);
    expect(sheet.code ? sheet : deal(sheet, "s1")).toMatchObject({ code, field, question: 2 });
  });
});

test("a default that is spelled out leaves the fingerprint alone", () => {
  const print = (more) => fingerprint(sheetOf([{ ask: "expansions", ...EIGHT, ...more }]));
  const defaults = { algorithm: "astar", heuristic: "Manhattan", count: 5, weight: 1, order: "udlr" };
  expect(print({ ...defaults, mover: "blank" })).toBe(print());
  expect(print({ heuristic: "misplaced" })).not.toBe(print());
  expect(print({ mover: "tile" })).not.toBe(print());
});

test("the fingerprint follows the puzzles, and not the wording or the points", () => {
  const print = (more, sheet) => fingerprint(sheetOf([{ ask: "count", ...EIGHT, ...more }], sheet));
  expect(print({ text: "Hello", points: 3, puzzle: " Tiles" }, { title: "Week 4", attempts: 1 })).toBe(
    print(),
  );
  expect(new Set([print(), print({ steps: 8 }), print({ ask: "route" }), print({}, { seed: 8 })]).size).toBe(
    4,
  );
});

describe("variety", () => {
  const of = (question) => runErrands(core, variety(core, sheetOf([{ ask: "count", ...question }]), 0));
  const isTooLittle = (found) => sharingIn(30, found) > TOO_MUCH_SHARING;

  test("is counted on small boards", () => {
    expect(of({ puzzle: "tiles", steps: 8 })).toEqual({ puzzles: 116, exact: true, collision: 1 / 116 });
    expect(isTooLittle(of({ puzzle: "tiles", steps: 8 }))).toBe(true);
    expect(isTooLittle(of(EIGHT))).toBe(false);
  });

  test("is sampled elsewhere", () => {
    expect(of({ puzzle: "tiles", size: "4x4", steps: 2 })).toMatchObject({ puzzles: 4, exact: false });
    expect(isTooLittle(of({ puzzle: "plane", steps: 3 }))).toBe(true);
    expect(of({ puzzle: "plane", steps: [1e6, 1e7] })).toEqual({
      puzzles: Infinity,
      exact: false,
      collision: 0,
    });
  });
});
