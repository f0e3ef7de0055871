import axe from "axe-core";
import { expect, test } from "vitest";
import { openApp, position, press } from "../support/browser.js";

async function violations(page) {
  await page.locator(".layout").first().waitFor();
  await page.evaluate(axe.source);
  await page
    .locator("details")
    .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
  const found = await page.evaluate(() => globalThis.axe.run());
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
  );
}

const dark = { colorScheme: "dark", locale: "zh-CN", viewport: { width: 360, height: 640 } };

test.each([
  ...["solution", "play", "exercise", "lab", "race", "heuristics"].map((mode) => ({ puzzle: "tiles", mode })),
  { puzzle: "plane" },
  { puzzle: "level", mode: "edit" },
  { lesson: "middle" },
])("axe finds nothing in %j, wide and light or narrow, dark and Chinese", async (request) => {
  for (const options of [{}, dark]) {
    const page = await openApp(request, options);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await page.close();
  }
});

test("axe finds nothing in the Share dialog", async () => {
  const page = await openApp();
  await press(page, "Share");
  expect(await violations(page)).toEqual([]);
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
