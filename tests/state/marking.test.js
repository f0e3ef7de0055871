import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { marksTable, worstQuestions } from "../../web/state/worksheet/marks.ts";
import { readSubmission, submissionsIn, writeCode } from "../../web/state/worksheet/submission.ts";
import { mark, scriptOf, sheetOf } from "../support/script.js";

const BOARD = { puzzle: "tiles", start: "123456078" };
const SHEET = sheetOf(
  [
    { ask: "route", ...BOARD, points: 4 },
    { ask: "count", puzzle: "plane", start: "U -3 0" },
    { ask: "solvable", ...BOARD },
    { ask: "expansions", puzzle: "tiles", start: "413726058", algorithm: "bfs", count: 3, points: 3 },
  ],
  { attempts: 2 },
);
const [UP, RIGHT] = ["4 1 3/0 2 6/7 5 8", "4 1 3/7 2 6/5 0 8"];

const submission = (student, attempts, more) => ({ fewest: 1, student, attempts, ...more });
const handed = (...all) => all.map((json, index) => ({ source: `${index}.json`, json }));

describe("a script", () => {
  test.each([
    [0, "right, right", { outcome: "right", answer: "RR" }],
    [0, "UDRR", { outcome: "longer", steps: 4 }],
    [0, "R", { outcome: "unfinished" }],
    [0, "RRR", { outcome: "illegal", steps: 2, move: "R" }],
    [1, " ２ ", { outcome: "right", answer: "2" }],
    [1, "2 moves", { outcome: "right" }],
    [1, "impossible", { outcome: "wrong", answer: "-1" }],
    [2, "Yes.", { outcome: "right", answer: "yes" }],
    [2, "无解", { outcome: "wrong", answer: "no" }],
    [3, RIGHT, { outcome: "right", tied: true }],
  ])("question %i takes %j", (index, typed, judgement) => {
    expect(scriptOf(SHEET).answer(index, typed)).toMatchObject(judgement);
  });

  test.each([
    [0, "2", "route-not-count"],
    [0, " ", "route-empty"],
    [0, "RX", "move-unknown"],
    [0, "UD".repeat(5001), "text-too-long"],
    [1, "RR", "count-expected"],
    [2, "maybe", "yes-or-no"],
  ])("question %i spends no attempt on %#", (index, typed, code) => {
    const script = scriptOf(SHEET);
    expect(script.answer(index, typed).code).toBe(code);
    expect(script.standings[index].judgements).toEqual([]);
  });

  test("keeps the best of its attempts, and then closes", () => {
    const script = scriptOf(SHEET);
    script.answer(0, "UDRR");
    expect(script.answer(0, "u d r2").code).toBe("answer-repeated");
    expect(script.standings[0]).toMatchObject({ score: 2, left: 1, closed: false });
    script.answer(0, "U");
    expect(script.standings[0]).toMatchObject({ score: 2, left: 0, closed: true });
    expect(script.answer(0, "RR").code).toBe("question-closed");
  });

  test("scores the share of picks that are right", () => {
    const script = scriptOf(SHEET);
    for (const pick of [UP, UP, "0 1 3/4 2 6/7 5 8"]) script.answer(3, pick);
    expect(script.standings[3]).toMatchObject({ score: 2, closed: true });
  });

  test("two tabs spend the same attempts, and giving up in one closes the other", () => {
    const [one, two] = [scriptOf(SHEET), scriptOf(SHEET, "S1")];
    one.answer(1, "5");
    two.answer(1, "6");
    one.giveUp(0);
    two.answer(0, "RR");
    one.merge(two.submission());
    expect(one.submission()).toMatchObject({ attempts: [[], ["5", "6"], [], []], gaveUp: [1] });
    expect(one.merge(scriptOf(SHEET, "s2").submission())).toBe(false);
  });

  test("whatever is done, a reload and the marking agree with it", () => {
    const answers = ["RR", "UDRR", "L", "2", "3", "yes", "no", UP, RIGHT, "?", undefined];
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...answers)), { maxLength: 20 }),
        (actions) => {
          const [script, reloaded] = [scriptOf(SHEET), scriptOf(SHEET)];
          for (const [index, answer] of actions) answer ? script.answer(index, answer) : script.giveUp(index);
          const saved = JSON.stringify(script.submission());
          reloaded.merge(readSubmission(saved, SHEET));
          expect(reloaded.standings).toEqual(script.standings);
          expect(mark(SHEET, handed(saved)).rows[0].total).toBe(script.total);
        },
      ),
    );
  });
});

describe("marking", () => {
  test("replays the answers, and believes no score", () => {
    const marks = mark(
      SHEET,
      handed(
        submission("a", [["RR"], [2], ["yes"], [UP]]),
        submission(17, [["2", "UDRR", "RR"], ["1", "3", "2"], ["no", "yes"], []], { total: 9 }),
      ),
    );
    expect(marksTable(marks)).toEqual([
      ["student", "q1", "q2", "q3", "q4", "total", "possible"],
      ["a", 4, 1, 1, 1, 7, 9],
      ["17", 2, 0, 0, 0, 2, 9],
    ]);
    expect(worstQuestions(marks)).toEqual([4, 2, 3, 1]);
    expect(marks.questions[3]).toEqual({ points: 3, share: 1 / 6, full: 0, unanswered: 1 });
  });

  test("names what it leaves out, and marks the rest", () => {
    const none = [[], [], [], []];
    const { rows, refused } = mark(
      SHEET,
      handed(
        '{"fewest": 1, "stud',
        submission("a", [["UDRR"], [], [], []]),
        submission("b", none, { sheet: "other" }),
        submission("c", [[]]),
        submission("d", ["RR", [], [], []]),
        submission(" ", none),
        SHEET,
        submission("A", [["UDRR", "RR"], [], [], []]),
        submission("a ", [["RR"], ["2"], [], []]),
        submission("e", none),
      ),
    );
    expect(rows.map(({ source, total }) => [source, total])).toEqual([
      ["7.json", 4],
      ["9.json", 0],
    ]);
    expect(refused.map(({ source, fault }) => `${source} ${fault.code}`)).toEqual([
      "0.json not-json",
      "2.json other-sheet",
      "3.json other-sheet",
      "4.json submission-damaged",
      "5.json name-missing",
      "6.json not-a-submission",
      "1.json submission-repeated",
      "8.json submission-repeated",
    ]);
  });
});

describe("a code", () => {
  const work = submission("李雷", [["RR"], ["2"], [], []]);
  const read = async (text) =>
    (await submissionsIn(text, "form")).map(({ source, json, fault }) => [
      source,
      fault?.code ?? JSON.parse(json),
    ]);

  test("is found in a form's table, and in wrapped and quoted mail", async () => {
    const code = await writeCode(work);
    expect(await read(`when,code\r\n9:00,"${code}"\r\n\r\n9:05,${code}`)).toEqual([
      ["form:2", work],
      ["form:4", work],
    ]);
    expect(await read(`Here:\n> ${code.replace(/.{20}/g, "$&\n> ")}\nThanks.`)).toEqual([["form", work]]);
  });

  test("that is cut or changed anywhere is never misread", async () => {
    const code = await writeCode(work);
    for (let at = 8; at < code.length; at++) {
      expect(await read(`${code.slice(0, at)}\n${code}`)).toEqual([
        ["form:1", "code-damaged"],
        ["form:2", work],
      ]);
      const [[, changed]] = await read(
        code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1),
      );
      expect(["code-damaged", work]).toContainEqual(changed);
    }
  });

  test("of version 1 is still read", async () => {
    expect(
      await read(
        "FEWEST1.eJyrVkpLLU8tLlGyMtRRKi4pTUnNK1GyUno2t-_l7O1KOkqJJSWpuQUlxUpW0dFKQUFKsTrRSkYgEoRiawHg3xYN.END",
      ),
    ).toEqual([["form", work]]);
    expect(await read("FEWEST2.abc.END")).toEqual([["form", "later-format"]]);
  });
});
