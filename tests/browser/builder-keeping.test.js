import { expect, test } from "vitest";
import { box, dropFile, openApp, press, textOf } from "../support/browser.js";
import {
  addQuestion,
  card,
  copyShared,
  goToStep,
  newSheet,
  openBuilder,
  openSheet,
  saveSheet,
  setFields,
} from "../support/builder.js";

const SHEET = {
  fewest: 1,
  title: "第 3 周",
  seed: 7,
  questions: [{ ask: "count", puzzle: "plane", steps: [8, 30] }],
};

/** As the first release with worksheets stored it. */
const STORED =
  '{"draft":{"fields":{"fewest":1,"title":"Kept","attempts":3,"seed":9},"questions":[{"fields":{"ask":"count","puzzle":"plane","steps":[8,"x"]},"spare":{"plane":{"start":"U 1 1"}}}],"classSize":12},"versions":[],"changed":1790000000000}';

const titles = (page) => expect.poll(async () => (await page.locator(".mine b").allTextContents()).sort());
const toList = (page) => press(page, "‹ My sheets");
const notice = (page) => textOf(page, ".worksheets > .notice");

test("a half-finished sheet outlasts a reload and a change of language", async () => {
  const page = await openBuilder();
  await newSheet(page, "Half");
  await addQuestion(page, "route", { most: "1o", text: "Unfinis" });
  await page.reload();
  await press(page, "中文");
  await box(page, "most").toBe("1o");
  await box(page, "text").toBe("Unfinis");
  await textOf(page, "[data-name=least] .error").toContain("整数");
});

test("a stored sheet opens, and a damaged entry is left alone", async () => {
  const page = await openBuilder();
  await page.evaluate(
    (entry) => Object.assign(localStorage, { "fewest.sheet.1.a": entry, "fewest.sheet.1.b": "{" }),
    STORED,
  );
  await page.reload();
  await page.locator(".mine .sheet-tile").click();
  await box(page, "class-size").toBe("12");
  await setFields(card(page, 1), { source: "fixed" });
  await box(page, "start").toBe("U 1 1");
  expect(await page.evaluate(() => localStorage["fewest.sheet.1.b"])).toBe("{");
});

test("a deleted sheet comes back, at once or after a reload; a duplicate has other puzzles", async () => {
  const page = await openSheet(SHEET);
  await toList(page);
  await press(page, "Delete: 第 3 周");
  await titles(page).toEqual([]);
  await press(page, "Undo");
  await press(page, "Delete: 第 3 周");
  await page.reload();
  await page.getByText("Deleted in the last").click();
  await press(page, "Restore: 第 3 周");
  await press(page, "Duplicate: 第 3 周");
  const { sheet } = await saveSheet(page);
  expect(sheet.questions).toEqual(SHEET.questions);
  expect(sheet.seed).not.toBe(SHEET.seed);
});

test("two tabs follow each other, and an edit that collides goes into a copy", async () => {
  const page = await openSheet(SHEET);
  await expect.poll(() => page.url()).toContain("worksheets=");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await setFields(other, { title: "From the other" });
  await box(page, "title").toBe("From the other");
  await other.close();
  // A tab hears nothing of its own write, as one that was asleep has heard nothing of another's.
  await page.evaluate(() => {
    const [key] = Object.keys(localStorage);
    localStorage[key] = localStorage[key].replace("From the other", "Unseen");
  });
  await setFields(page, { title: "Mine" });
  await notice(page).toContain("in a copy");
  await page.reload();
  await box(page, "title").toBe("Mine");
  await toList(page);
  await titles(page).toEqual(["Mine", "Unseen"]);
});

test("where storage is banned it says so, and the sheet lasts for the visit", async () => {
  const page = await openBuilder();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Banned", "SecurityError");
        },
      });
  });
  await page.reload();
  await textOf(page, ".sheet-list .warning").toContain("banned");
  await newSheet(page, "Fleeting");
  await textOf(page, ".warning[role=alert]").toContain("Save your sheet to a file");
  await toList(page);
  await titles(page).toEqual(["Fleeting"]);
});

test("a file opens with a BOM, in UTF-16, or dropped on a puzzle, and is listed once", async () => {
  const json = JSON.stringify(SHEET, undefined, 2).replaceAll("\n", "\r\n");
  const page = await openApp();
  await dropFile(page.locator("main"), "week.json", json);
  await box(page, "title").toBe(SHEET.title);
  const utf16 = () => Buffer.from(`\ufeff${json}`, "utf16le");
  for (const buffer of [Buffer.from(`\ufeff${json}`), utf16(), utf16().swap16()]) {
    await toList(page);
    await page
      .locator(".sheet-list [type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await box(page, "title").toBe(SHEET.title);
  }
  expect((await saveSheet(page)).sheet).toEqual(SHEET);
  await toList(page);
  await titles(page).toEqual([SHEET.title]);
});

test("a file that is no sheet is refused with the cause, and odd values open to be mended", async () => {
  const page = await openBuilder();
  const drop = (json) =>
    dropFile(page.locator(".worksheets"), "f.json", typeof json === "string" ? json : JSON.stringify(json));
  for (const [json, cause] of [
    ["1 2 3", /^f\.json: This is not a worksheet/],
    [JSON.stringify(SHEET).slice(0, -9), /cut short/],
    [{ ...SHEET, fewest: 2 }, /later version/],
    [{ ...SHEET, seed: "x" }, /seed/],
    [{ ...SHEET, questions: Array(101).fill({}) }, /100/],
  ]) {
    await drop(json);
    await notice(page).toMatch(cause);
  }
  await titles(page).toEqual([]);
  const odd = [
    {},
    { ask: "sing", puzzle: "chess" },
    { ask: "estimate", puzzle: "plane", steps: {}, text: [1], start: 5 },
  ];
  await drop({ ...SHEET, title: { a: 1 }, questions: odd });
  await expect.poll(() => page.locator(".worksheets .error:not(:empty)").count()).toBe(4);
});

test("a change after sharing is told, and the shared version can be had again", async () => {
  const page = await openBuilder();
  await newSheet(page, "Shared");
  await addQuestion(page, "count");
  const link = await copyShared(page, "link");
  await goToStep(page, "Questions");
  await setFields(card(page, 1), { text: "Reworded", points: 3 });
  expect(await page.locator(".changed").count()).toBe(0);
  await setFields(card(page, 1), { most: 20 });
  await page.reload();
  await textOf(page, ".changed").toContain("since you shared");
  await press(page, "Go back to that version");
  await box(page, "most").toBe("16");
  expect(await page.locator(".changed").count()).toBe(0);
  await press(page, "Undo");
  expect(await copyShared(page, "link")).not.toBe(link);
  await page.getByText("Other versions").click();
  await press(page, "Open it as a copy");
  expect(await copyShared(page, "link")).toBe(link);
});

test("the change is told where the teacher is, far down a sheet", async () => {
  const page = await openSheet({ ...SHEET, questions: Array(6).fill(SHEET.questions[0]) });
  await setFields(card(page, 6), { most: 31 });
  await notice(page).toContain("will not match");
  await setFields(card(page, 6), { most: 30 });
  await notice(page).toBe("");
});
