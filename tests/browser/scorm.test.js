import { expect, test } from "vitest";
import { newPage } from "../support/browser.js";
import { detour } from "../support/detour.js";
import { exported } from "../support/exported.js";
import { lmsWith } from "../support/lms.js";
import { fewest } from "../support/product.js";
import { answer, answerAll, giveName, giveUp, goToHandIn, handInCode } from "../support/worksheet.js";

const SHEET = {
  fewest: 1,
  seed: 7,
  questions: [
    { ask: "route", puzzle: "plane", start: "U -3 0", points: 2 },
    { ask: "count", puzzle: "tiles", size: "3x3", steps: 9 },
  ],
};
const lms = await lmsWith(exported(SHEET, "scorm").bytes);

const notice = (scope) => expect.poll(() => scope.locator("fewest-worksheet").getAttribute("notice"));
const submissionIn = (scope) => scope.locator("fewest-worksheet").evaluate(({ submission }) => submission);
const markOf = ({ core }) => [core.score.raw, core.lesson_status];
const writes = async (visit) => (await visit.calls()).filter(([name]) => /Set|Commit/.test(name));

/** A student with half marks for the route, and one count wrong. */
async function begun(student) {
  const visit = await lms.launch(student);
  await answerAll(visit.frame, [["UDDD"], ["7"]]);
  return visit.leave();
}

test("the LMS names the student, and has the score after each answer", async () => {
  const visit = await lms.launch("u-17");
  expect(markOf(await visit.record())).toEqual(["", "incomplete"]);
  await answer(visit.frame, 1, "UDDD");
  expect(markOf(await visit.record())).toEqual(["33.33", "incomplete"]);
  await answerAll(visit.frame, [["DD"], ["9"]]);
  const submission = await submissionIn(visit.frame);
  expect(fewest.mark(SHEET, [submission]).rows).toMatchObject([{ student: "u-17", total: 3 }]);
  await notice(visit.frame).toBe(null);
  expect((await visit.leave()).core).toMatchObject({
    score: { raw: "100", min: "0", max: "100" },
    lesson_status: "completed",
    exit: "suspend",
  });
  expect((await visit.calls()).slice(-2)).toEqual([
    ["LMSSetValue", "cmi.core.session_time", expect.stringMatching(/^00:0\d:\d\d$/)],
    ["LMSFinish", ""],
  ]);
});

test("a student comes back, on another machine and then on the first", async () => {
  const first = await lms.launch("back");
  await answerAll(first.frame, [["UDDD"], ["7"]]);
  await first.leave();
  const second = await lms.launch("back", { popup: true });
  expect((await submissionIn(second.frame)).attempts).toEqual([["UDDD"], ["7"]]);
  await giveUp(second.frame, 1);
  await answer(second.frame, 2, "9");
  expect(markOf(await second.leave())).toEqual(["66.67", "completed"]);
  const third = await lms.launch("back", { page: first.page });
  expect(await submissionIn(third.frame)).toMatchObject({ attempts: [["UDDD"], ["7", "9"]], gaveUp: [1] });
});

test("a commit that fails is told, and tried again", async () => {
  const page = await newPage();
  await page.clock.install();
  const visit = await lms.launch("offline", { page });
  await visit.fail("LMSCommit");
  await answer(visit.frame, 2, "9");
  await notice(visit.frame).toMatch(/has not reached the gradebook/);
  await goToHandIn(visit.frame);
  await visit.frame.getByText("Give your teacher the file or the code").waitFor();
  expect(markOf(await visit.record())).toEqual(["", "incomplete"]);
  await visit.fail();
  await page.clock.fastForward(10_000);
  await notice(visit.frame).toBe(null);
  expect(markOf(await visit.record())).toEqual(["33.33", "incomplete"]);
});

test("what cannot be read is not written over, and is taken in once it can be", async () => {
  const before = await begun("unread");
  const failing = ["suspend_data", "core.score.raw"].map((name) => `LMSGetValue cmi.${name}`);
  const visit = await lms.launch("unread", { failing });
  await notice(visit.frame).toMatch(/could not be read/);
  await answer(visit.frame, 2, "8");
  expect(await visit.record()).toMatchObject({
    suspend_data: before.suspend_data,
    core: { score: { raw: "33.33" } },
  });
  await visit.fail(failing[0]);
  await answer(visit.frame, 1, "U");
  expect(await visit.record()).toMatchObject({
    suspend_data: before.suspend_data,
    core: { score: { raw: "33.33" } },
  });
  await visit.fail();
  await answer(visit.frame, 2, "6");
  await notice(visit.frame).toBe(null);
  expect((await submissionIn(visit.frame)).attempts).toEqual([
    ["U", "UDDD"],
    ["8", "6", "7"],
  ]);
});

test("a higher score and a pass stand, and another sheet's answers spend no attempts", async () => {
  const other = await lmsWith(exported({ ...SHEET, seed: 8 }, "scorm").bytes);
  const { core, suspend_data } = await begun("passed");
  other.records.passed = { suspend_data, core: { ...core, lesson_status: "passed", score: { raw: "80" } } };
  const visit = await other.launch("passed");
  await answer(visit.frame, 2, "9");
  expect((await submissionIn(visit.frame)).attempts).toEqual([[], ["9"]]);
  expect(markOf(await visit.leave())).toEqual(["80", "passed"]);
});

test("a review shows the work, a preview has other puzzles, and neither records anything", async () => {
  await begun("looking");
  const review = await lms.launch("looking", { mode: "review" });
  expect((await submissionIn(review.frame)).attempts).toEqual([["UDDD"], ["7"]]);
  expect(await review.frame.getByRole("button", { name: "Submit" }).count()).toBe(0);
  const preview = await lms.launch("looking", { mode: "browse" });
  await answer(preview.frame, 2, "9");
  expect(await submissionIn(preview.frame)).toMatchObject({ student: "preview", attempts: [[], ["9"]] });
  for (const visit of [review, preview]) {
    await notice(visit.frame).toMatch(/is recorded/);
    await visit.leave();
    expect(await writes(visit)).toEqual([]);
  }
});

test("with no LMS, or one that will not start, the student is told and can hand in a code", async () => {
  const page = await newPage();
  await page.goto(lms.url);
  await page.getByText("No gradebook was found").waitFor();
  await giveName(page, "alone");
  await answer(page, 2, "9");
  expect(await handInCode(page)).toMatch(/^FEWEST1\./);
  const visit = await lms.launch("refused", { failing: ["LMSInitialize"] });
  await visit.frame.getByText("The gradebook did not answer").waitFor();
  await visit.frame.getByLabel("Your name or student number").waitFor();
});

// Playwright turns the back-forward cache off, so these are its events alone.
const throughCache = (frame) =>
  frame.evaluate(() => {
    for (const type of ["pagehide", "pageshow"])
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });

test("after the back-forward cache the session begins again, or the work waits for the next", async () => {
  const reopened = await lms.launch("cached", { reopens: true });
  await throughCache(reopened.frame);
  await answer(reopened.frame, 2, "9");
  expect(markOf(await reopened.record())).toEqual(["33.33", "incomplete"]);
  const closed = await lms.launch("shut out");
  await throughCache(closed.frame);
  await answer(closed.frame, 2, "9");
  await notice(closed.frame).toMatch(/Open this again from your course/);
  await closed.leave();
  const next = await lms.launch("shut out", { page: closed.page });
  expect(markOf(await next.record())).toEqual(["33.33", "incomplete"]);
});

test("answers too long for 4,096 characters keep their score and their attempts", async () => {
  const sheet = { questions: [SHEET.questions[0], SHEET.questions[0], SHEET.questions[1]], attempts: 2 };
  const small = await lmsWith(exported(sheet, "scorm").bytes);
  const first = await small.launch("long");
  const routes = [1, 2].map((seed) => `${detour(4500, seed)}DD`);
  await answerAll(first.frame, [[routes[0]], [routes[1], "U"]]);
  await notice(first.frame).toBe(null);
  expect(markOf(await first.leave())).toEqual(["40", "incomplete"]);
  const second = await small.launch("long");
  await answer(second.frame, 3, "9");
  await notice(second.frame).toMatch(/your score there is 3 of 5/);
  expect((await submissionIn(second.frame)).attempts.map(({ length }) => length)).toEqual([1, 2, 1]);
  expect(markOf(await second.leave())).toEqual(["60", "incomplete"]);
  const third = await small.launch("long", { page: first.page });
  await notice(third.frame).toBe(null);
  expect(fewest.mark({ fewest: 1, seed: 7, ...sheet }, [await submissionIn(third.frame)]).rows[0].total).toBe(
    3,
  );
});
