import fc from "fast-check";
import { expect, test } from "vitest";
import { readWork, resumed, totalOf, writeWork } from "../../web/exports/scorm/suspend.ts";
import { Script } from "../../web/state/worksheet/script.ts";
import { LIMITS } from "../../web/state/worksheet/sheet.ts";
import { detour } from "../support/detour.js";
import { core } from "../support/game.js";
import { deal, scriptOf, sheetOf } from "../support/script.js";

const ROUTE = { ask: "route", puzzle: "plane", start: "U -3 0" };
const spent = ({ standings }) => standings.map(({ left, closed }) => [left, closed]);

function carry(from, to) {
  const text = writeWork(from);
  expect(text).toMatch(/^[\w.-]{1,4096}$/);
  to.merge(resumed(to, readWork(text)));
  return to;
}

test("work that the first release left in an LMS can be read", () => {
  expect(
    readWork(
      "FEWEST1.eJyrVirOSE0tUbJSSkxKVtJRSiwpSc0tKClWsoqOVgp1cXFR0lF6NGf6o4ZljxqWKcXqRMfG6iilJ5alhhYoWUUbxdYCAPECF2A",
    ),
  ).toEqual({ sheet: "abc", attempts: [["UDDD", "✗……"], []], gaveUp: [2] });
});

test("damaged work and a later format are told from none", () => {
  const text = writeWork(scriptOf(sheetOf([ROUTE])));
  expect(["", "page=3"].map(readWork)).toEqual([null, null]);
  expect([text.slice(0, -12), text.replace("1.", "2.")].map(readWork)).toEqual([undefined, undefined]);
});

test("an answer that earned nothing gives way before a longer one that scored", () => {
  const sheet = sheetOf([ROUTE, ROUTE]);
  const script = scriptOf(sheet);
  script.answer(0, `${detour(3500, 1)}DD`);
  for (const seed of [2, 3, 4]) script.answer(1, detour(2500, seed));
  const elsewhere = carry(script, scriptOf(sheet));
  expect([elsewhere.total, spent(elsewhere)]).toEqual([0.5, spent(script)]);
  expect(elsewhere.submission().attempts[1]).toContainEqual(expect.stringMatching(/^✗/));
});

test("however two machines take turns, each attempt is spent once and the score is kept", () => {
  const sheet = sheetOf([ROUTE, ROUTE, ROUTE], { attempts: 4 });
  const step = fc.tuple(
    fc.nat(1),
    fc.nat(2),
    fc.constantFrom(2, 3000, 4800),
    fc.constantFrom("", "DD", "best", "give up"),
  );
  const property = fc.property(fc.array(step, { minLength: 6, maxLength: 14 }), (steps) => {
    const [whole, ...machines] = [0, 1, 2].map(() => scriptOf(sheet));
    let last = machines[0];
    for (const [seed, [machine, index, length, end]] of steps.entries()) {
      last = carry(last, machines[machine]);
      const route = end === "best" ? "DD" : `${"LR".repeat(seed)}${detour(length, seed)}${end}`;
      for (const script of [whole, last])
        end === "give up" ? script.giveUp(index) : script.answer(index, route);
      expect([totalOf(last), spent(last)]).toEqual([whole.total, spent(whole)]);
    }
  });
  fc.assert(property, { numRuns: 12 });
});

test("the largest sheet keeps its score and its attempts", () => {
  const picks = {
    ask: "expansions",
    puzzle: "tiles",
    size: "4x4",
    steps: 24,
    algorithm: "bfs",
    count: LIMITS.count,
  };
  const sheet = sheetOf(Array(LIMITS.questions).fill(picks));
  const hand = deal(sheet, "s1");
  const [script, elsewhere] = [0, 1].map(() => new Script(core, sheet, "s1", hand));
  const knows = fc.sample(fc.boolean(), LIMITS.questions * LIMITS.count);
  const attempts = hand.map(({ key, request }) =>
    key.turns.map(({ taken }) => (knows.pop() ? taken : request.start)),
  );
  script.merge({ student: "s1", attempts });
  carry(script, elsewhere);
  expect(elsewhere.total).toBeLessThan(script.total);
  expect([totalOf(elsewhere), spent(elsewhere)]).toEqual([script.total, spent(script)]);
});
