import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { newPage } from "../support/browser.js";
import { AWKWARD, exported, UNWRITABLE } from "../support/exported.js";
import { byHand } from "../support/frontier-oracle.js";
import { lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { fewest } from "../support/product.js";
import { answer, giveName } from "../support/worksheet.js";

const TILES = { puzzle: "tiles", size: "3x3", steps: [10, 14] };
const tilesOf = (text) => text.match(/\d/g).map(Number);

async function opened({ path }, options) {
  const page = await newPage({ offline: true, ...options });
  await page.goto(pathToFileURL(path).href);
  return page;
}

test("the offline page keeps its sheet as written, and its work can be marked", async () => {
  const text = `${AWKWARD}\x85${UNWRITABLE}`;
  const sheet = {
    fewest: 1,
    seed: 7,
    title: AWKWARD,
    questions: [{ ask: "count", ...TILES, steps: 9, text }],
  };
  const page = await opened(exported(sheet, "html"), { colorScheme: "dark" });
  await giveName(page, "Ada");
  await answer(page, 1, "9");
  expect(await page.title()).toBe(AWKWARD);
  const [written, submission] = await page
    .locator("fewest-worksheet")
    .evaluate((element) => [element.textContent, element.submission]);
  expect(JSON.parse(written)).toMatchObject(sheet);
  expect(fewest.mark(sheet, [submission]).rows[0].total).toBe(1);
  // Of the page itself: the element has tests of its own.
  await expectAccessible(page, { exclude: "fewest-worksheet" });
});

const PAPER = {
  fewest: 1,
  seed: 7,
  title: AWKWARD,
  questions: [
    { ask: "route", ...TILES, text: AWKWARD },
    { ask: "solvable", ...TILES },
    { ask: "expansions", ...TILES, count: 8 },
    { ask: "expansions", ...TILES, algorithm: "greedy", ties: "oldest", order: "RLDU" },
    { ask: "expansions", ...TILES, algorithm: "dfs", order: "LURD" },
    { ask: "expansions", puzzle: "plane", start: "H -4 5", count: 3 },
  ],
};

test("paper has each student's own puzzles, and a key that follows from the rules that it states", async () => {
  const students = ["Ada", "<i>李雷</i>"];
  const page = await opened(exported(PAPER, "paper", ...students.flatMap((name) => ["--student", name])));
  const distances = tileDistances(ordered(9), 3);
  for (const [copy, student] of students.entries()) {
    const [pages, rows] = [
      page.locator(".copy").nth(copy),
      page.locator(".key table").nth(copy).locator("tr"),
    ];
    const hand = fewest.deal(PAPER, student).questions.map(({ request }) => request);
    const boards = hand.map(({ start }) => tilesOf(start));
    expect(await pages.locator("h1, header b, .wording").allTextContents()).toEqual([
      AWKWARD,
      student,
      "",
      AWKWARD,
    ]);
    expect(tilesOf(await pages.locator("desc").first().textContent()).slice(1, 10)).toEqual(boards[0]);
    expect(await pages.textContent()).not.toMatch(/shortest route is|Yes:|No:/);
    const [route, solvable] = await rows.allTextContents();
    const letters = lettersOf(route.match(/route is ([UDLR\d]+)/)[1]);
    expect([slide(boards[0], 3, letters), letters.length]).toEqual([
      ordered(9),
      distances.get(String(boards[0])),
    ]);
    expect(solvable).toContain(distances.has(String(boards[1])) ? "Yes" : "No");
    for (const index of [2, 3, 4]) {
      const search = byHand({ ...hand[index], start: boards[index], goal: ordered(9) });
      const taken = Array.from({ length: hand[index].count + 1 }, () => search.next().value.node.position);
      expect(await rows.nth(index).locator("li").allTextContents()).toEqual(taken.slice(1));
    }
    expect((await pages.locator(".rules").allTextContents()).slice(1, 4)).toEqual([
      expect.stringMatching(/greatest g, then newest.*up, down, left, right/),
      expect.stringMatching(/the oldest node.*right, left, down, up/),
      expect.stringMatching(/newest is taken first.*left, up, right, down/),
    ]);
    const listed = (await pages.locator(".estimates li").allTextContents()).map(
      (each) => each.split(" → ")[0],
    );
    expect(listed).toEqual(expect.arrayContaining(await rows.nth(5).locator("li").allTextContents()));
  }
  await expectAccessible(page, { exclude: "fewest-worksheet" });
});

test("each variant begins a page, and so does the key", async () => {
  const short = { questions: [{ ask: "count", ...TILES }] };
  const page = await opened(exported(short, "paper", "--variants", "3", "--lang", "zh"));
  expect(await page.locator("h1 small").allTextContents()).toEqual([
    "1 号卷",
    "2 号卷",
    "3 号卷",
    "参考答案",
  ]);
  expect(new Set(await page.locator("desc").allTextContents()).size).toBe(3);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
});
