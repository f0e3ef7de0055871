// What a host page does with <fewest-worksheet> and its frame.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { position, press, textOf } from "../support/browser.js";
import { hostSite } from "../support/host-site.js";
import { fewest, root } from "../support/product.js";
import {
  answer,
  enter,
  giveName,
  goToHandIn,
  handInCode,
  heard,
  standing,
  worksheetHtml,
} from "../support/worksheet.js";

const { cdn, host } = await hostSite(`${root}dist`);

const COUNT = { ask: "count", puzzle: "plane", start: "U -3 0" };
const ROUTE = { ask: "route", puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8" };
const set = (page, properties) =>
  page
    .locator("fewest-worksheet")
    .evaluate((element, given) => void Object.assign(element, given), properties);
const stored = (page) => page.evaluate(() => localStorage.length + sessionStorage.length);

test("the manual's example reports its score", async () => {
  const [, example] = readFileSync(`${root}docs/embedding.md`, "utf8").match(
    /## A worksheet.*?```html\n(.*?)```/s,
  );
  const page = await host(example);
  await giveName(page, "Ann");
  await answer(page, 1, 2);
  await textOf(page, "output").toBe("1 of 1");
});

test("each student is shown the board that marking deals them", async () => {
  const questions = [{ ask: "route", puzzle: "tiles", size: "3x3", steps: [12, 20] }];
  const page = await host(worksheetHtml(questions));
  for (const student of ["Ann", "李雷"]) {
    await set(page, { student });
    const { start } = fewest.deal({ fewest: 1, seed: 7, questions }, student).questions[0].request;
    await position(page).toContain(start.replace(/[/\n]/g, "; "));
  }
  expect((await heard(page, "ready")).map(({ student }) => student)).toEqual(["Ann", "李雷"]);
});

test("a bad sheet shows its fault and fires it, until it is mended", async () => {
  const page = await host(worksheetHtml([COUNT, { ...COUNT, ask: "guess" }], 'student="Ann"'));
  await page.getByRole("alert").getByText("In question 2, the kind of question:").waitFor();
  expect(await heard(page, "error")).toMatchObject([{ code: "choice-unknown", question: 2, field: "ask" }]);
  await set(page, { sheet: JSON.stringify({ fewest: 1, questions: [{ ...ROUTE, start: "213456780" }] }) });
  await page.getByText("This puzzle has no solution").waitFor();
  await set(page, { sheet: JSON.stringify({ fewest: 1, questions: [COUNT] }) });
  await standing(page).toBe("Question 1 · 1 point · 3 attempts left");
});

test("titles, wording, names and notices stay text", async () => {
  const text = '<img src=x onerror="window.ran=1"></script>';
  const page = await host(worksheetHtml([{ ...COUNT, text }], "", { title: text }));
  await giveName(page, text);
  await set(page, { notice: text });
  expect(await page.getByText(text, { exact: true }).count()).toBe(4);
  expect(await page.locator("img").count()).toBe(0);
});

test("a preview stores nothing, and can be begun again", async () => {
  const page = await host(worksheetHtml([COUNT], 'preview student="Ann"'));
  await answer(page, 1, 2);
  await press(page, "Start again");
  await standing(page).toMatch(/3 attempts left/);
  expect(await stored(page)).toBe(0);
});

test("a review is read-only, replays each attempt, and turns to another student", async () => {
  const page = await host(worksheetHtml([COUNT, ROUTE], 'review question="2"'));
  await set(page, { submission: { fewest: 1, student: "Ann", attempts: [[], ["U", "UR"]] } });
  await textOf(page, ".student").toBe("Ann");
  await expect.poll(() => page.locator(".moves button").allTextContents()).toEqual(["U", "R"]);
  await press(page, "✗ U");
  await position(page).toMatch(/1 2 3; 0 5 6; 4 7 8/);
  expect(await page.getByRole("button", { name: /Submit|Give up|Hand in/ }).count()).toBe(0);
  await set(page, { submission: { fewest: 1, student: "Bo", attempts: [[], ["RR"]] } });
  await standing(page).toBe("Question 2 · 1 of 1 point");
  await set(page, { question: 1 });
  await page.getByText("Not answered.").waitFor();
  expect(await stored(page)).toBe(0);
});

test("a host's submission adds to the work, and its notices leave the box alone", async () => {
  const page = await host(worksheetHtml([COUNT], 'student="Ann"'));
  await answer(page, 1, 5);
  await enter(page, "4");
  await set(page, {
    submission: { fewest: 1, student: "ann", attempts: [["6"]] },
    lms: true,
    notice: "Offline",
  });
  await standing(page).toMatch(/1 attempt left/);
  await page.keyboard.type("2");
  expect(await page.getByRole("textbox").inputValue()).toBe("42");
  await set(page, { submission: { fewest: 1, student: "Bo", attempts: [["2"]] } });
  expect(await heard(page, "error")).toMatchObject([{ code: "other-student" }]);
  expect((await heard(page, "score")).at(-1).submission.attempts).toEqual([["5", "6"]]);
  await goToHandIn(page);
  await page.getByText("Your marks go to the gradebook by themselves.").waitFor();
});

async function framed(file, more) {
  const link = new URLSearchParams({
    v: 1,
    sheet: JSON.stringify({ fewest: 1, questions: [COUNT] }),
    ...more,
  });
  const page =
    await host(`<script>heard = []; onmessage = ({ data }) => heard.push({ type: data.type, ...data.detail })</script>
    <iframe sandbox="allow-scripts" width="700" height="620" src="${cdn}/${file}#${link}"></iframe>`);
  return { page, frame: page.frameLocator("iframe") };
}

test("a sandboxed frame says that it cannot save, posts its events, and is no review for a link's asking", async () => {
  const { page, frame } = await framed("embed-course.html", { student: "Ann", review: "", preview: "" });
  await frame.getByText("This browser is not saving your work.").waitFor();
  await answer(frame, 1, 5);
  await page.evaluate(() => {
    const detail = { fewest: 1, student: "Ann", attempts: [["2"]] };
    frames[0].postMessage({ fewest: 1, type: "submission", detail }, "*");
  });
  await expect.poll(() => heard(page, "score")).toMatchObject([{ total: 0 }, { total: 1, finished: true }]);
  expect(await heard(page, "attempt")).toMatchObject([{ question: 1, outcome: "wrong", left: 2 }]);
  expect((await heard(page, "height")).at(-1).height).toBe(620);
  expect(await handInCode(frame)).toMatch(/^FEWEST1\..+\.END$/);
});

test("embed.html names the page that a sheet needs", async () => {
  const { page, frame } = await framed("embed.html");
  await frame.getByText("embed-course.html in an iframe").waitFor();
  await expect.poll(() => heard(page, "error")).toMatchObject([{ code: "course-needed" }]);
});
