import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { addressOf, headline, openApp, picture, position, press, textOf } from "../support/browser.js";

async function expectAccessibleUnfolded(page) {
  await page.locator(".layout").first().waitFor();
  await page
    .locator("details")
    .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
  await expectAccessible(page);
}

const dark = { colorScheme: "dark", locale: "zh-CN", viewport: { width: 360, height: 640 } };

test.each([
  ...["solution", "play", "exercise", "lab", "race", "heuristics"].map((mode) => ({ puzzle: "tiles", mode })),
  { puzzle: "tiles", mode: "lab", algorithm: "astar", list: "frontier", expanded: 9 },
  ...["solvable", "expansions"].map((ask) => ({ puzzle: "tiles", mode: "exercise", ask })),
  { puzzle: "tiles", algorithm: "row-by-row" },
  { puzzle: "tiles", algorithm: "row-by-row", mode: "follow" },
  { puzzle: "tiles", start: "213456780" },
  { puzzle: "plane" },
  { puzzle: "level", mode: "edit" },
  ...["middle", "parity", "astar", "idastar"].map((lesson) => ({ lesson })),
])("axe finds nothing in %j, wide and light or narrow, dark and Chinese", async (request) => {
  for (const options of [{}, dark]) {
    const page = await openApp(request, options);
    await expectAccessibleUnfolded(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await page.close();
  }
});

test("axe finds nothing in a finished experiment", async () => {
  for (const options of [{}, dark]) {
    const page = await openApp({ puzzle: "tiles", mode: "experiments", experiment: "depths: 1-3" }, options);
    await page.locator(".launch button").click();
    await page.locator(".results tbody tr").nth(2).waitFor();
    await expectAccessibleUnfolded(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
});

test("axe finds nothing in the workbench's findings, or in code that waits for Run", async () => {
  for (const options of [{}, dark]) {
    const request = {
      puzzle: "tiles",
      start: "412/503",
      algorithm: "astar",
      heuristic: "own",
      code: "tiles[0] * 3",
    };
    const page = await openApp({ ...request, mode: "lab" }, options);
    await page.locator(".gate").waitFor();
    await expectAccessibleUnfolded(page);
    await page.locator(".gate .primary + button").click();
    await page.locator(".run .primary").click();
    await page.locator(".findings table").nth(1).waitFor();
    await expectAccessibleUnfolded(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
});

test("axe finds nothing in the Share dialog", async () => {
  const page = await openApp();
  await press(page, "Share");
  await expectAccessibleUnfolded(page);
});

test("a screen reader gets each move with the board, and the canvas has every device pixel", async () => {
  const page = await openApp(
    { puzzle: "tiles", start: "123456078" },
    { reducedMotion: "reduce", deviceScaleFactor: 2.5 },
  );
  await press(page, "Step forward");
  await position(page).toContain("Move 1: right. Tiles by row, with 0 for the blank: 1 2 3; 4 5 6; 7 0 8");
  expect(await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(
    2.5,
  );
});

test.each([
  [{ puzzle: "tiles", start: "123456078" }, "The goal is 1 2 3; 4 5 6; 7 8 0."],
  [
    { puzzle: "level", start: "X..s-.O/##EE###/1,4: on 1,5" },
    "Row 1: Start at 1; Floor at 2 to 3; Soft switch at 4; Bridge, down at 5; Floor at 6; Goal at 7. Row 2: Fragile at 3 to 4. 1,4 raises the bridge at 1,5.",
  ],
])("a screen reader gets the goal and the ground of %j", async (request, words) => {
  await textOf(await openApp(request), "#scene").toContain(words);
});

test("the keyboard alone swaps tiles, moves and turns the block, and pans", async () => {
  const keys = async (page, ...pressed) => {
    await picture(page);
    for (const key of pressed) await page.locator("canvas").press(key);
  };
  const tiles = await openApp({ puzzle: "tiles", start: "123456780" });
  await keys(tiles, "Enter", "Enter", "Shift+ArrowDown");
  await position(tiles).toBe("Tile 4, at 2,1. One tile is picked.");
  await keys(tiles, "Enter");
  await addressOf(tiles).toMatchObject({ start: "4 2 3\n1 5 6\n7 8 0" });

  const plane = await openApp({ puzzle: "plane", start: "U 3 3" });
  await keys(plane, "Shift+ArrowLeft", "Enter");
  await addressOf(plane).toMatchObject({ start: "H 3 2" });

  const level = await openApp({ puzzle: "level" });
  await headline(level).toBe("13 moves");
  const before = await picture(level);
  await keys(level, "Shift+ArrowRight");
  expect(await picture(level)).not.toBe(before);
  expect(await level.locator("fewest-puzzle").evaluate((element) => element.step)).toBe(0);
});

test("a level's key lists just its own tiles, and axe finds nothing in it", async () => {
  const page = await openApp({ puzzle: "level", start: "X.E...O", mode: "exercise" });
  await press(page, "Key");
  expect(await page.locator(".key strong").allTextContents()).toEqual(["Goal", "Fragile"]);
  await expectAccessibleUnfolded(page);
});
