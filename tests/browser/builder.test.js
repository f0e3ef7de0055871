import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { addressOf, box, headline, openApp, paste, press, textOf } from "../support/browser.js";
import {
  addQuestion,
  card,
  goToStep,
  newSheet,
  openBuilder,
  openSheet,
  saveSheet,
  setFields,
  settled,
} from "../support/builder.js";
import { fewest } from "../support/product.js";
import { answer, feedback } from "../support/worksheet.js";

const PHONE = { viewport: { width: 360, height: 640 } };
const ROUTE = { ask: "route", puzzle: "tiles", size: "3x3", steps: [10, 16] };

const choices = (scope, name) =>
  scope.locator(`[name=${name}] option`).evaluateAll((all) => all.map(({ value }) => value));
const inSight = (scope) => scope.locator("[name]:visible").evaluateAll((all) => all.map(({ name }) => name));
const faultAt = (scope, name) => expect.poll(() => scope.locator(`[data-name=${name}] .error`).textContent());
const warnings = (scope) => expect.poll(() => scope.locator(".warning").allTextContents());
const questionsOf = async (page) => (await saveSheet(page)).sheet.questions;

test("the way in has an address, and Back and a reload lose neither the puzzle nor the place", async () => {
  const page = await openApp({ puzzle: "plane", start: "U -3 0" });
  await press(page, "Worksheets");
  await addressOf(page).toEqual({ v: "1", worksheets: "list" });
  await newSheet(page, "Week 3");
  await goToStep(page, "Share");
  await addressOf(page).toMatchObject({ step: "share" });
  await page.reload();
  await textOf(page, ".unready p").toBe("Add a question first.");
  await page.goBack();
  await box(page, "title").toBe("Week 3");
  await page.goBack();
  await textOf(page, ".mine b").toBe("Week 3");
  await page.goBack();
  await box(page, "start").toBe("U -3 0");
  await headline(page).toMatch(/^2/);
});

test.each(["en-US", "zh-CN"])(
  "in %s, the way in takes no room from a phone's board, even beside Undo",
  async (locale) => {
    const page = await openApp({}, { ...PHONE, locale });
    const topOf = async (selector) => (await page.locator(selector).boundingBox()).y;
    const top = await topOf(".centre");
    expect(await topOf(".to-worksheets")).toBeLessThan(20);
    await paste(page, "start", "123456708");
    await page.locator("header .undo").waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollTo(0, 0)));
    expect(await topOf(".centre")).toBe(top);
  },
);

test("a sheet of the five kinds is built with no JSON, and deals", async () => {
  const page = await openBuilder();
  await newSheet(page, "Week <3>");
  await setFields(page, { "sheet-attempts": 2 });
  await addQuestion(page, "route", { points: "1.5", text: "Go <b>fast</b>", "goal-name": "snail" });
  await addQuestion(page, "count", { puzzle: "plane", least: 20, most: "４０", attempts: 1 });
  await addQuestion(page, "solvable", { size: "4x4" });
  await addQuestion(page, "estimate", { heuristic: "misplaced" });
  await addQuestion(page, "expansions", { puzzle: "level", algorithm: "bfs", ties: "oldest", count: 3 });
  await settled(page);
  await textOf(page, ".questions > .hint").toBe("5 questions, 5.5 points.");
  expect(await page.locator(".question-card canvas:visible").count()).toBe(5);
  expect(await card(page, 4).locator("[name=text]").getAttribute("placeholder")).toContain("Misplaced tiles");
  await warnings(page.locator(".questions")).toEqual([]);
  const { name, sheet } = await saveSheet(page);
  expect(name).toBe("Week-3.json");
  expect(sheet).toEqual({
    fewest: 1,
    title: "Week <3>",
    attempts: 2,
    seed: expect.any(Number),
    questions: [
      { ...ROUTE, goal: "snail", points: 1.5, text: "Go <b>fast</b>" },
      { ask: "count", puzzle: "plane", steps: [20, 40], attempts: 1 },
      { ask: "solvable", puzzle: "tiles", size: "4x4" },
      { ...ROUTE, ask: "estimate", heuristic: "misplaced" },
      { ask: "expansions", puzzle: "level", steps: [8, 14], algorithm: "bfs", ties: "oldest", count: 3 },
    ],
  });
  expect(fewest.deal(sheet, "s1").questions).toHaveLength(5);
});

test("only what suits is offered, and a look at another shape loses nothing", async () => {
  const question = {
    ...ROUTE,
    ask: "expansions",
    steps: [11, 13],
    algorithm: "astar",
    heuristic: "misplaced",
    ties: "newest",
  };
  const page = await openSheet({ questions: [question] });
  const first = card(page, 1);
  expect(await choices(first, "ask")).toHaveLength(5);
  await setFields(first, { puzzle: "plane" });
  expect(await choices(first, "ask")).toEqual(["route", "count", "expansions"]);
  await setFields(first, { ask: "count", source: "fixed" });
  expect(await inSight(first)).toEqual(["puzzle", "source", "ask", "points", "attempts", "text", "start"]);
  await setFields(first, { source: "generated", puzzle: "tiles", ask: "expansions" });
  expect(await questionsOf(page)).toEqual([question]);
});

test("questions are moved, duplicated and removed by keyboard, and each can be undone", async () => {
  const page = await openSheet({ questions: ["a", "b", "c"].map((text) => ({ ...ROUTE, text })) });
  const order = () =>
    expect.poll(() =>
      page.locator("[name=text]").evaluateAll((all) => all.map(({ value }) => value).join("")),
    );
  await page.getByLabel("Move question 1 down").press("Enter");
  await page.keyboard.press("Enter");
  await order().toBe("bca");
  await page.getByLabel("Duplicate question 1").press("Enter");
  await order().toBe("bbca");
  await page.getByLabel("Remove question 3").press("Enter");
  await order().toBe("bba");
  await press(page, "Undo");
  await order().toBe("bbca");
  await page.keyboard.press("Control+z");
  await order().toBe("bca");
  await page.reload();
  await press(page, "Undo the change to the sheet");
  await order().toBe("bac");
});

test("a fault shows beside its field, and keeps the sheet from being shared", async () => {
  const page = await openSheet({ questions: [ROUTE, { ...ROUTE, pionts: 2 }] });
  const first = card(page, 1);
  for (const [fields, name, fault, mended] of [
    [{ most: 4 }, "least", /smaller first/, { most: 16 }],
    [{ most: 32 }, "least", /31/, { most: 16 }],
    [{ size: "3x" }, "size", /./, { size: "3x3" }],
    [{ points: "lots" }, "points", /number/, { points: "" }],
    [{ "goal-name": "custom", goal: "1 2 3 4 5 6 7 7 0" }, "goal", /7/, { "goal-name": "snail" }],
    [{ source: "fixed", start: "" }, "start", /Type a puzzle/, { start: "123804756" }],
    [{}, "start", /no solution/, { start: "123840765" }],
  ]) {
    await setFields(first, fields);
    await faultAt(first, name).toMatch(fault);
    await setFields(first, mended);
  }
  await goToStep(page, "Share");
  expect(await page.locator(".unready button").allTextContents()).toEqual(["Question 2"]);
  await press(page, "Question 2");
  await press(page, "Remove this setting");
  await goToStep(page, "Share");
  await page.locator("[data-as=html]").waitFor();
});

test("it warns of too few puzzles, of one count for all, and of an answer given away", async () => {
  const fixed = { puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8" };
  const page = await openSheet({
    questions: [
      { ...ROUTE, steps: 8 },
      { ...ROUTE, ask: "count", steps: [20, 20] },
      { ...fixed, ask: "route" },
      { ...fixed, ask: "solvable", start: "123456078", goal: "123456780" },
      { ...fixed, ask: "estimate" },
      { ...ROUTE, steps: [1, 14] },
    ],
  });
  await settled(page);
  await warnings(card(page, 1)).toEqual([
    expect.stringMatching(/^Only 116 boards are 8 moves out.* 30, about 7 /),
  ]);
  await warnings(card(page, 2)).toEqual([expect.stringContaining("answer will be 20")]);
  await warnings(card(page, 3)).toEqual([expect.stringContaining("Question 4 has the same puzzle")]);
  await warnings(card(page, 5)).toEqual([]);
  await warnings(card(page, 6)).toEqual([expect.stringMatching(/^Part of this range has few/)]);
  await setFields(page, { "class-size": 5 });
  await warnings(card(page, 1)).toEqual([]);
});

test("a question takes the user's own level from the page", async () => {
  const level = "X.....\n......\n...O..";
  const page = await openSheet({ questions: [ROUTE] });
  await setFields(card(page, 1), { source: "fixed" });
  await press(page, "Bloxorz");
  await paste(page, "start", level);
  await press(page, "Worksheets");
  await press(page, "Use the puzzle on the page (Bloxorz)");
  expect(await questionsOf(page)).toEqual([{ ask: "route", puzzle: "level", start: level }]);
  await press(page, "Endless plane");
  await page.goBack();
  await press(page, "Use the puzzle on the page (Endless plane)");
  await box(page, "puzzle").toBe("plane");
});

test("the preview is the named student's sheet, and shows their answers", async () => {
  const sheet = { fewest: 1, seed: 5, questions: [{ ask: "count", puzzle: "plane", steps: [100, 900] }] };
  const { steps } = fewest.solve(fewest.deal(sheet, "Li Lei").questions[0].request);
  const page = await openSheet(sheet);
  await goToStep(page, "Preview");
  await page.getByLabel("Preview as").fill("Li Lei");
  const preview = page.locator('fewest-worksheet[student="Li Lei"]');
  await answer(preview, 1, steps);
  await feedback(preview).toMatch(/right/i);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    expect.stringMatching(/^fewest\.sheet\./),
  ]);
  await page.getByLabel("Show this student's answers").check();
  await expect.poll(() => page.locator("[review] .question").textContent()).toContain(`${steps} moves`);
});

test("each ready sheet opens as a copy with its own seed, and raises no warning", async () => {
  const page = await openBuilder();
  const seeds = new Set();
  for (const index of [0, 1, 2]) {
    await page.locator(".ready button").nth(index).click();
    await settled(page);
    expect(await page.locator(".question-card :is(.warning, .error:not(:empty))").allTextContents()).toEqual(
      [],
    );
    const { sheet } = await saveSheet(page);
    expect(sheet.questions.length).toBeGreaterThan(4);
    seeds.add(sheet.seed);
    await page.goBack();
  }
  expect([...seeds].filter((seed) => seed > 100)).toHaveLength(3);
  await expect.poll(() => page.locator(".mine li").count()).toBe(3);
});

test.each([{}, { ...PHONE, colorScheme: "dark", locale: "zh-CN" }])(
  "axe finds nothing, with %j",
  async (options) => {
    const questions = [
      { ...ROUTE, steps: 8 },
      { ask: "expansions", puzzle: "plane", start: "U 5 5" },
    ];
    const page = await openSheet({ title: "x".repeat(200), questions }, options);
    const expectClean = async () => {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    };
    await setFields(card(page, 2), { start: "U 6 6" });
    await settled(page);
    await expectClean();
    for (const [step, part] of [
      [1, ".question"],
      [2, ".export"],
    ]) {
      await page.locator(".sheet-top .tabs button").nth(step).click();
      await page.locator(part).first().waitFor();
      await expectClean();
    }
    await page.locator(".sheet-top > button").click();
    await expectClean();
  },
);
