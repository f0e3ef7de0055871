// Each kind of question, as a student meets it.

import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { drag, onCanvas, picture, position, press, textOf } from "../support/browser.js";
import { manhattan } from "../support/heuristics.js";
import { hostSite } from "../support/host-site.js";
import { ordered, slide } from "../support/oracles.js";
import { fewest, root } from "../support/product.js";
import { canReach } from "../support/tile-oracle.js";
import {
  answer,
  enter,
  feedback,
  giveUp,
  goToQuestion,
  heard,
  standing,
  worksheetHtml,
} from "../support/worksheet.js";

const { host } = await hostSite(`${root}dist`);

async function open(questions, options) {
  const page = await host(worksheetHtml(questions, 'student="s1"'), options);
  await page.locator(".question").waitFor();
  return page;
}

const ROUTE = { ask: "route", puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8", points: 2 };
const SEARCH = { ask: "expansions", puzzle: "tiles", start: "1 2 3/0 4 6/7 5 8", count: 2 };
const box = (page) => page.locator(".reply").getByRole("textbox");
const error = (page) => textOf(page, ".reply > .error");
const markup = (page) => page.locator("fewest-worksheet").evaluate(({ shadowRoot }) => shadowRoot.innerHTML);

test("a route is played or pasted for free, and only Submit spends an attempt", async () => {
  const page = await open([ROUTE]);
  await page.locator(".stage canvas").focus();
  for (const key of ["ArrowUp", "Backspace", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  expect(await box(page).inputValue()).toBe("RR");
  await page.getByText("2 moves, and at the goal").waitFor();
  expect(await heard(page, "attempt")).toEqual([]);

  await box(page).fill("U D right right");
  await page.getByText("4 moves, and at the goal").waitFor();
  await page.getByRole("button", { name: "Submit" }).dblclick();
  await feedback(page).toBe("Half marks: 4 moves will do it, but there is a shorter way. 2 attempts left.");
  await box(page).fill("UDRR");
  await press(page, "Submit");
  await error(page).toBe("You have given this answer already.");
  await box(page).fill("banana");
  await press(page, "Submit");
  await error(page).toMatch(/“b” is not a move/);
  await standing(page).toBe("Question 1 · 1 of 2 points · 2 attempts left");

  await press(page, "Bring back your earlier moves");
  expect(await box(page).inputValue()).toBe("UDRR");
  await answer(page, 1, "RR");
  await feedback(page).toBe("Right: 2 moves, the fewest possible.");
  expect((await page.locator(".reply").innerText()).match(/fewest|Half marks/g)).toEqual([
    "fewest",
    "Half marks",
  ]);
  expect(await heard(page, "attempt")).toEqual([
    { type: "attempt", question: 1, answer: "UDRR", outcome: "longer", score: 1, left: 2, closed: false },
    { type: "attempt", question: 1, answer: "RR", outcome: "right", score: 2, left: 1, closed: true },
  ]);
  expect((await heard(page, "score")).at(-1)).toMatchObject({ total: 2, possible: 2, finished: true });
});

test("a tap and a swipe move on a phone, and a route that falls short is asked about first", async () => {
  const page = await open([ROUTE], { viewport: { width: 360, height: 740 }, hasTouch: true });
  await picture(page);
  await page.touchscreen.tap(...(await onCanvas(page, 0.37, 0.78)));
  await expect.poll(() => box(page).inputValue()).toBe("R");
  await drag(page, await onCanvas(page, 0.37, 0.4), await onCanvas(page, 0.37, 0.7));
  await expect.poll(() => box(page).inputValue()).toBe("RU");
  await press(page, "Submit");
  await press(page, "Keep going");
  expect(await heard(page, "attempt")).toEqual([]);
  await answer(page, 1, "L");
  await feedback(page).toMatch(/^Illegal at move 1 \(L\)\. The blank is in the first column/);
});

test("nothing gives a count away until it is given up, and then a shortest route plays", async () => {
  const start = "8 6 7/2 5 4/3 0 1";
  const page = await open([
    { ask: "count", puzzle: "tiles", start },
    { ask: "count", puzzle: "plane", start: "U -3 0" },
  ]);
  await answer(page, 1, "29");
  await feedback(page).toBe("Not right. 2 attempts left.");
  await press(page, "Up");
  await page.getByText("1 move from the start. The question is about the start.").waitFor();
  await press(page, "Back to the start");
  await position(page).toMatch(/8 6 7; 2 5 4; 3 0 1/);
  expect((await markup(page)).replace(/ d=".*?"/g, "")).not.toMatch(/\b31\b/);
  expect(JSON.stringify(await page.evaluate(() => [window.heard, localStorage]))).not.toMatch(/\b31\b/);

  await page.getByRole("button", { name: "Give up" }).dblclick();
  await page.keyboard.press("Escape");
  expect(await heard(page, "giveup")).toEqual([]);
  await giveUp(page, 1);
  await page.getByText("The fewest is 31 moves.").waitFor();
  await page.getByRole("button", { name: "Play a shortest route" }).waitFor();
  const moves = (await page.locator(".moves button").allTextContents()).join("");
  expect([moves.length, slide([8, 6, 7, 2, 5, 4, 3, 0, 1], 3, moves)]).toEqual([31, ordered(9)]);
  await press(page, "Go to the end");
  await position(page).toMatch(/1 2 3; 4 5 6; 7 8 0/);
  expect(await heard(page, "giveup")).toEqual([{ type: "giveup", question: 1 }]);

  await press(page, "Next question");
  await page.getByRole("button", { name: "Zoom in" }).waitFor();
  expect(await page.getByRole("button", { name: /Distances|Lattice|Save/ }).count()).toBe(0);
  await answer(page, 2, "2");
  await page.getByRole("button", { name: "Distances" }).waitFor();
});

test("a tap on Yes or No only chooses, and the parity agrees with an oracle either way", async () => {
  const questions = ["3x3", "4x4", "2x4", "3x4", "4x3", "5x5"].map((size) => ({
    ask: "solvable",
    puzzle: "tiles",
    size,
  }));
  const page = await open(questions);
  await press(page, "No");
  await press(page, "Yes");
  expect(await heard(page, "attempt")).toEqual([]);
  const seen = new Set();
  for (const [index, { request }] of fewest
    .deal({ fewest: 1, seed: 7, questions }, "s1")
    .questions.entries()) {
    const board = request.start.match(/\d+/g).map(Number);
    const solvable = canReach(board, ordered(board.length), Number(questions[index].size[2]));
    seen.add(solvable);
    await answer(page, index + 1, "yes");
    await feedback(page).toBe(solvable ? "Right." : "Not right.");
    await page
      .getByText(solvable ? "It is even, as at the goal" : "It is odd, and the goal's is even")
      .waitFor();
  }
  expect(seen.size).toBe(2);
});

test("a fixed puzzle may have no solution, and a level says why", async () => {
  const page = await open([
    { ask: "count", puzzle: "tiles", start: "2 1 3/4 5 6/7 8 0" },
    { ask: "solvable", puzzle: "level", start: "X.O" },
  ]);
  await page.getByText("If the goal cannot be reached, answer -1.").waitFor();
  await answer(page, 1, "-1");
  await page.getByText("Inversions: 1 + 0 + 0 + 0 + 0 + 0 + 0 + 0 = 1.").waitFor();
  await answer(page, 2, "no");
  await feedback(page).toBe("Right.");
  await page.getByText(fewest.solve({ puzzle: "level", start: "X.O" }).reason).waitFor();
});

test("an estimate is worked tile by tile", async () => {
  const tiles = [3, 2, 1, 4, 5, 6, 8, 7, 0];
  const estimate = (heuristic) => ({ ask: "estimate", puzzle: "tiles", start: tiles.join(" "), heuristic });
  const page = await open(["manhattan", "misplaced", "linear-conflict"].map(estimate));
  await page
    .getByRole("heading", { name: "What does the Manhattan heuristic give for the start?" })
    .waitFor();
  await enter(page, "six");
  await box(page).press("Enter");
  await error(page).toBe("Give a whole number, such as 12.");
  await answer(page, 1, manhattan({ tiles, goal: ordered(9), columns: 3 }));
  await page.getByText("2 + 0 + 2 + 0 + 0 + 0 + 1 + 1 = 6.").waitFor();
  await giveUp(page, 2);
  await page.getByText("1 + 0 + 1 + 0 + 0 + 0 + 1 + 1 = 4.").waitFor();
  await answer(page, 3, 12);
  await page.getByText("3 tiles must leave a row or column, which adds 6.").waitFor();
});

test("the next node is picked in the list or on the tree, and the list's order is no hint", async () => {
  const page = await open([SEARCH]);
  await page.getByRole("heading", { name: "A* · Manhattan: which node is expanded next?" }).waitFor();
  await page.getByRole("img", { name: "Goal: 1 2 3 4 5 6 7 8 0" }).waitFor();
  await expect.poll(() => page.locator(".nodes b").allTextContents()).toEqual(["n1", "n3", "n2"]);
  await press(page, "Submit");
  await error(page).toBe("Give an answer first.");

  await picture(page);
  await page.mouse.click(...(await onCanvas(page, 0.48, 0.62)));
  await textOf(page, ".nodes [aria-pressed=true] b").toBe("n2");
  await page.getByRole("button", { name: "Submit" }).dblclick();
  await feedback(page).toBe("Turn 1: Not right. The search took n3.");
  await standing(page).toMatch(/Turn 2 of 2/);
  await answer(page, 1, "1 2 3/4 5 6/7 0 8");
  await standing(page).toBe("Question 1 · 0.5 of 1 point");
  expect(await page.locator(".record button").allTextContents()).toEqual([
    "✗ Turn 1: n3 · picked n2",
    "✓ Turn 2: n5 · picked n5",
  ]);
  await page.locator(".record button").first().click();
  expect(await page.locator(".nodes b").allTextContents()).toEqual(["n1", "n3", "n2"]);
});

test.each([
  ["plane", "U 0 -6", "bfs"],
  ["level", "X.....O\n.......\n.......", "bfs"],
  ["tiles", "4 1 3/7 2 6/0 5 8", "dfs"],
])(
  "on %s, a right pick that is only tied says so, unless the tie rule is set",
  async (puzzle, start, algorithm) => {
    const question = { ask: "expansions", puzzle, start, algorithm, count: 1 };
    const page = await open([question, { ...question, ties: "oldest" }]);
    const other = algorithm === "bfs" ? "n2" : "n1";
    for (const [index, said] of [/Right\. It was tied with n\d/, /Not right/].entries()) {
      await goToQuestion(page, index + 1);
      await page.locator(".nodes b").getByText(other, { exact: true }).click();
      await press(page, "Submit");
      await feedback(page).toMatch(said);
    }
  },
);

test("a sheet can be done by keyboard alone, and the focus is never dropped", async () => {
  const page = await host(worksheetHtml([ROUTE, SEARCH, { ...ROUTE, ask: "solvable" }]));
  const focused = () =>
    page.locator("fewest-worksheet").evaluate(({ shadowRoot }) => shadowRoot.activeElement?.textContent);
  async function use(name) {
    expect(await focused()).toBeDefined();
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await page.getByRole("textbox").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("Ann\n");
  await page.locator(".question").waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  for (const name of [/^Submit$/, /^Next question$/]) await use(name);
  await page.locator(".nodes button").first().waitFor();
  await use(/^n1 /);
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  for (const name of [/^Submit$/, /^Give up$/]) await use(name);
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  for (const name of [/^Next question$/, /^Yes$/, /^Submit$/, /^Hand in$/]) await use(name);
  await page.getByRole("heading", { name: "4.5 of 5 points" }).waitFor();
});

test.each([
  ["en", {}],
  ["zh", { colorScheme: "dark", viewport: { width: 360, height: 640 } }],
])("axe finds nothing on any page, open or closed, in %s", async (lang, options) => {
  const level = { ask: "count", puzzle: "level", start: "X..O" };
  const page = await host(
    worksheetHtml([ROUTE, SEARCH, { ...ROUTE, ask: "solvable" }, level], `lang="${lang}"`),
    options,
  );
  async function check() {
    await expectAccessible(page);
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    expect(await page.locator(".worksheet").evaluate(overflows)).toBe(false);
  }
  await page.getByRole("textbox").fill("Ann");
  await check();
  await page.keyboard.press("Enter");
  for (const tab of [0, 1, 2, 3]) {
    await page.locator("nav button").nth(tab).click();
    await page.locator(".quiet").click();
    await check();
    await page.locator(".confirmation button:not(.primary)").click();
    await check();
  }
  await page.locator("nav button").last().click();
  await page.locator("summary").click();
  await check();
  if (lang === "zh") expect(await page.locator(".page").innerText()).not.toMatch(/[a-z]{3}/);
});
