import { expect, test } from "vitest";
import { addressOf, headline, openApp, picture, position, press, textOf } from "../support/browser.js";

async function resize(page, rows, columns) {
  for (const [label, value] of [
    ["Rows", rows],
    ["Columns", columns],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

test("the size picker keeps the kind of goal, and a 15-puzzle is proven", async () => {
  const page = await openApp();
  await page.getByLabel("Goal layout").selectOption("snail");
  await resize(page, 4, 4);
  await addressOf(page).toMatchObject({ goal: "1 2 3 4\n12 13 14 5\n11 0 15 6\n10 9 8 7" });
  await textOf(page, ".detail").toBe("The fewest possible");
});

test("typing a board of another size takes the usual goal along", async () => {
  const page = await openApp();
  await page.locator("[name=start]").fill("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
  await headline(page).toBe("1 move");
});

test("a search can be stopped, and then improves on its route", async () => {
  const page = await openApp({ puzzle: "tiles", "max-seconds": 100 });
  await resize(page, 12, 12);
  await textOf(page, ".detail").toMatch(/^Not proven shortest: at least [\d,]{3,} are needed$/);
  await press(page, "Stop");
  await page.getByRole("button", { name: "Keep improving" }).waitFor();
  const steps = async () =>
    Number((await page.locator(".figure").textContent()).replaceAll(",", "") || Infinity);
  const first = await steps();
  await press(page, "Keep improving");
  await expect.poll(steps, { timeout: 90_000 }).toBeLessThan(first);
});

test("100×100 plays millions of moves, and zooms in to its numbers", async () => {
  const page = await openApp({ puzzle: "tiles", "max-seconds": 100 });
  await resize(page, 100, 100);
  await textOf(page, ".total").toMatch(/^\/ \d,\d{3},\d{3}$/);
  await page.locator("fewest-puzzle").evaluate((puzzle) =>
    puzzle.addEventListener("solved", () => {
      globalThis.solved = true;
    }),
  );
  await press(page, "Stop");
  await page.getByRole("button", { name: "Keep improving" }).waitFor();
  // The last route that it found may still be on its way to the board.
  await page.waitForFunction(() => globalThis.solved);
  await textOf(page, ".total").toBe(`/ ${await page.locator(".figure").textContent()}`);
  await press(page, "Go to the end");
  await position(page).toContain("100 by 100 board with 9,999 tiles in place");
  const whole = await picture(page);
  await press(page, "Go to the blank");
  expect(await picture(page)).not.toBe(whole);
});
