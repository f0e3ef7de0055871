// An exercise that asks for one kind of answer, or counts attempts.
import { expect, test } from "vitest";
import { Game } from "../../web/state/game.ts";
import { concealed, readTerms } from "../../web/state/terms.ts";
import { answers, core, solver } from "../support/game.js";

const near = { puzzle: "tiles", start: "123456078" };
const swapped = { puzzle: "tiles", start: "213456780" };
const begin = (attributes, request = near) => Game.start(core, solver, request, readTerms(attributes));
const reload = (game) => Game.restore(core, solver, JSON.parse(JSON.stringify(game.save())), game.terms);
const counted = (game) => game.standing.counted.map(({ answer, checked }) => `${answer} ${checked.verdict}`);

async function give(game, ...given) {
  for (const answer of given) game.check(answer);
  await answers();
  return game;
}

test.each([
  [{}, undefined],
  [{ ask: " Count " }, { ask: "count", attempts: 3 }],
  [{ attempts: "5" }, { attempts: 5 }],
  [
    { ask: "solvable", attempts: "5" },
    { ask: "solvable", attempts: 1 },
  ],
])("%j are the terms %j", (attributes, terms) => expect(readTerms(attributes)).toEqual(terms));

test.each(["0", "-1", "1.5", "many", " ", "1e9"])("%j attempts is an error", (attempts) =>
  expect(readTerms({ attempts })).toMatchObject({ code: "whole-number-range", field: "attempts" }),
);

test("answers typed faster than they are judged win no more attempts", async () => {
  const game = await give(begin({ attempts: "2" }), "1", "what?", "3", "2", "RR");
  expect(counted(game)).toEqual(["1 wrong", "3 wrong"]);
  expect(reload(game)).toMatchObject({ revealed: true, outcome: undefined, standing: { left: 0 } });
});

test("a longer route leaves the exercise open, and to repeat an answer costs nothing", async () => {
  const game = await give(begin({ attempts: "3" }), "RUDR", "4", "R U D R", "4");
  expect(reload(game)).toMatchObject({ revealed: false, standing: { left: 1 } });
  await give(game, "RR", "UDRR");
  expect(counted(game)).toEqual(["RUDR longer", "4 longer", "RR optimal"]);
  expect(game.outcome).toMatchObject({ answer: "RR", helped: false });
});

test.each([
  ["route", near, ["2", ""]],
  ["count", near, ["RR", ""]],
])("for a %s on %j, %j are no answers", async (ask, request, given) => {
  const game = begin({ ask }, request);
  for (const answer of given) expect((await give(game, answer)).feedback).toEqual({ type: "not-asked" });
  expect(game).toMatchObject({ attempts: [], revealed: false });
});

test("where a route is asked for and there is none, to say so is right", async () => {
  expect(counted(await give(begin({ ask: "route" }, swapped), "-1"))).toEqual(["-1 optimal"]);
});

test.each(["count", "solvable"])("for %s, reaching the goal is rough work", async (ask) => {
  const game = begin({ ask });
  game.play("RR");
  await answers();
  expect(game).toMatchObject({ attempts: [], revealed: false });
});

test.each([
  [near, "yes", "optimal"],
  [near, "no", "wrong"],
  [swapped, "yes", "wrong"],
  [swapped, "no", "optimal"],
])("%j, solvable? %s is %s, and there is no second try", async (request, answer, verdict) => {
  const first = begin({ ask: "solvable" }, request);
  for (const each of [answer, "yes", "no"]) first.decide(each);
  const game = reload(first);
  await answers();
  expect(counted(game)).toEqual([`${answer} ${verdict}`]);
  expect([game.attempts.length, game.revealed]).toEqual([1, true]);
});

test("nothing counts after giving up", async () => {
  const game = await give(begin({ attempts: "3" }), "1");
  await game.solveFrom("start");
  const restored = reload(await give(game, "2"));
  expect([counted(restored), restored.outcome]).toEqual([["1 wrong"], undefined]);
});

test("every wrong count looks the same, whatever the optimum and whether there is one", async () => {
  const far = { puzzle: "tiles", start: "867254301" };
  for (const request of [near, far, swapped, { puzzle: "tiles", start: "102345678" }]) {
    for (const count of [3, 4, 33]) {
      const [{ kind, checked }] = (await give(begin({ ask: "count" }, request), String(count))).attempts;
      const seen = { status: "checked", verdict: "wrong", steps: count, goal: "blank-last" };
      expect(concealed(kind, checked)).toEqual(seen);
    }
  }
});
