import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addressOf, box, openApp, press, textOf } from "../support/browser.js";
import { fewest } from "../support/product.js";

const SMALL = { puzzle: "tiles", mode: "experiments", experiment: "depths: 4, 10; sample: 5" };

const status = (page) => textOf(page, ".launch [role=status]");
const rowsOn = (page) =>
  page
    .locator(".results tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function type(page, name, text) {
  await page.locator(`.experiments [name=${name}]`).fill(text);
  await page.keyboard.press("Enter");
}

async function expectTable(page, experiment) {
  const figures = (await rowsOn(page)).flat().map((text) => Number(text.replace(/[,†]/g, "")));
  const expected = fewest
    .compare(experiment)
    .rows.flatMap(({ depth, puzzles, scores }) => [
      depth,
      puzzles,
      ...scores.flatMap(({ expanded, generated, branchingFactor }) => [
        ...[expanded, generated].map((mean) => Number(mean.toFixed(mean < 100 ? 1 : 0))),
        Number(branchingFactor.toFixed(2)),
      ]),
    ]);
  expect(figures).toEqual(expected);
}

test("from a race to the API's table, for the race's entrants and the board's size and goal", async () => {
  const page = await openApp({
    puzzle: "tiles",
    start: "1 0 2/3 4 5",
    goal: "blank-first",
    algorithms: "bfs greedy",
  });
  expect(await page.getByRole("button", { name: "Experiments" }).count()).toBe(0);
  await press(page, "Race");
  await press(page, "Experiments");
  await type(page, "depths", "9-15/3");
  await status(page).toContain("Finished");
  await expectTable(page, {
    puzzle: "tiles",
    size: "2x3",
    goal: "blank-first",
    depths: [9, 12, 15],
    entrants: "bfs greedy",
  });
  await addressOf(page).toMatchObject({ mode: "experiments", experiment: "depths: 9-15/3" });
  await textOf(page, ".remarks").toContain("Depth 9: the generator found only");
});

test("results outlast another view, language, setting and a reload, and Back restores a setting", async () => {
  const page = await openApp(SMALL);
  await press(page, "Run");
  await status(page).toBe("Finished: 10 puzzles.");
  const rows = await rowsOn(page);
  const unchanged = () => expect.poll(() => rowsOn(page)).toEqual(rows);
  await press(page, "This puzzle");
  await press(page, "Experiments");
  await unchanged();
  await press(page, "中文");
  await status(page).toBe("已完成，共 10 道题。");
  await page.reload();
  await unchanged();
  await page.locator(".experiments [name=sample]").fill("6");
  await page.keyboard.press("Tab");
  await expect.poll(() => rowsOn(page)).toEqual([]);
  await addressOf(page).toMatchObject({ experiment: "depths: 4, 10; sample: 6" });
  await page.goBack();
  await box(page, "sample").toBe("5");
  await unchanged();
});

test("Stop keeps the finished depths, and Continue goes on from them", async () => {
  const experiment = "depths: 2, 900; sample: 3; max-expanded: 1e12";
  const page = await openApp({ puzzle: "plane", mode: "experiments", algorithms: "iddfs", experiment });
  for (const label of ["Run", "Continue"]) {
    await press(page, label);
    await status(page).toBe("Solving depth 900…");
    expect(await page.getByRole("progressbar").evaluate((bar) => bar.value)).toBe(0.5);
    await press(page, "Stop");
    await status(page).toBe("Stopped after 1 of 2 depths.");
    await expectTable(page, { puzzle: "plane", depths: [2], sample: 3, entrants: "iddfs" });
  }
  await type(page, "maxExpanded", "50,000");
  await status(page).toContain("Finished");
  expect((await rowsOn(page))[1]).toEqual(["900", "1", "ran out", "–", "–"]);
  await textOf(page, ".remarks").toContain("Iterative deepening needed more than 50,000 expansions");
});

test("the reader's own heuristic gets the API's table, which other code does not inherit", async () => {
  const heuristic = ({ tiles, goal }) => 2 * tiles.filter((tile, cell) => tile && tile !== goal[cell]).length;
  const code = `function h(position) { return (${heuristic})(position); }`;
  const page = await openApp({ ...SMALL, algorithms: "astar astar:own", code });
  const launch = () => page.locator(".launch button").click();
  await page.locator(".gate .primary").click();
  await launch();
  await status(page).toContain("Finished");
  await expectTable(page, {
    puzzle: "tiles",
    depths: [4, 10],
    sample: 5,
    entrants: ["astar", { heuristic }],
  });

  const other = { ...SMALL, algorithms: "astar astar:own", code: "function h() { return -1; }" };
  await page.goto(page.url().replace(/#.*/, `#${new URLSearchParams(other)}`));
  await page.locator(".gate .primary").click();
  expect(await rowsOn(page)).toEqual([]);
  await launch();
  await textOf(page, ".launch .error").toContain("-1");
});

test("a bad setting is named, and runs nothing", async () => {
  const page = await openApp(SMALL);
  await type(page, "depths", "4, 40");
  await textOf(page, ".launch .error").toBe(
    "For the depths: The farthest 3×3 board is 31 steps from this goal.",
  );
  expect(await page.locator(".experiments [aria-invalid=true]").getAttribute("name")).toBe("depths");
  await type(page, "size", "3x4");
  await textOf(page, ".launch .error").toBe("");
  await type(page, "sample", "<b>");
  await textOf(page, ".launch .error").toContain("For the sample size: This must be a whole number");
  expect(await rowsOn(page)).toEqual([]);
});

test("the table is saved and copied in each format", async () => {
  const page = await openApp(SMALL, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Run");
  await status(page).toContain("Finished");
  for (const [format, name, row] of [
    ["CSV", "experiment.csv", "\r\n10,5,"],
    ["Markdown", "experiment.md", "\n| 10 | 5 | "],
    ["LaTeX", "experiment.tex", "\n10 & 5 & "],
  ]) {
    await page.locator(".results select").selectOption({ label: format });
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    expect(saved.suggestedFilename()).toBe(name);
    expect(readFileSync(await saved.path(), "utf8")).toContain(row);
  }
  await press(page, "Copy the table");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\\begin\{table\}/);
});
