import { expect, test } from "vitest";
import { fewest } from "../support/product.js";

const SHEET = {
  fewest: 1,
  seed: 3,
  questions: [{ ask: "route", puzzle: "tiles", steps: [8, 14], points: 2, text: "Go" }],
};

function solvedBy(student) {
  const [{ request }] = fewest.deal(SHEET, student).questions;
  return { fewest: 1, student, attempts: [[fewest.solve(request).moves]] };
}

test("a hand holds no answer", async () => {
  const hand = fewest.deal(JSON.stringify(SHEET), "s1");
  const request = { puzzle: "tiles", start: expect.any(String), goal: "1 2 3/4 5 6/7 8 0" };
  expect(hand).toEqual({ status: "dealt", questions: [{ ask: "route", points: 2, text: "Go", request }] });
  expect(await fewest.dealAsync(SHEET, "S1")).toEqual(hand);
});

test("a neighbour's answer scores nothing", async () => {
  const submissions = [solvedBy("s1"), null, { ...solvedBy("s1"), student: "s2" }];
  const marked = fewest.mark(SHEET, submissions);
  expect(marked.rows).toEqual([
    { index: 0, student: "s1", scores: [2], total: 2 },
    { index: 2, student: "s2", scores: [0], total: 0 },
  ]);
  expect(marked.refused).toMatchObject([{ index: 1, error: { code: "not-a-submission" } }]);
  const progress = [];
  expect(
    await fewest.markAsync(SHEET, submissions, { onProgress: ({ done }) => progress.push(done) }),
  ).toEqual(marked);
  expect(progress).toEqual([0, 1, 2, 3]);
});

test("marking can be aborted", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort("enough") };
  await expect(fewest.markAsync(SHEET, [solvedBy("s1")], options)).rejects.toBe("enough");
});

test("bad input is a result that names the place", () => {
  const faulty = { ...SHEET, questions: [{ ...SHEET.questions[0], steps: 40 }] };
  expect(fewest.deal(faulty, "s1").error.message).toMatch(/^In question 1, the number of moves: .*31/);
  expect(fewest.deal(SHEET).error).toMatchObject({ code: "text-expected", field: "student" });
  expect(fewest.mark(SHEET).error.field).toBe("submissions");
  expect(fewest.mark(undefined, []).error.code).toBe("not-a-sheet");
});
