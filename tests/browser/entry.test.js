import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { addressOf, box, headline, openApp, press, textOf } from "../support/browser.js";
import { fewestSlides } from "../support/tile-oracle.js";
import { expectSheetFits, inView, openOnPhone, openSheet, sheet, sheetIsOpen, tap } from "../support/toy.js";

const EXAMPLE = "1 8 2\n6 0 3\n4 7 5";

const key = (page, tile) => page.locator(".keypad button").nth(tile - 1);
const cell = (page, index) => page.locator(".toy-board button").nth(index);

async function tapIn(page, tiles) {
  for (const tile of tiles) await key(page, tile).tap();
}

/** An empty cell is a dot. */
const entered = (page) =>
  expect.poll(() =>
    page
      .locator(".toy-board button")
      .evaluateAll((all) =>
        all.map((each) => each.textContent || (each.matches(".blank") ? 0 : ".")).join(" "),
      ),
  );

async function pickSize(page, rows, columns) {
  await page.locator(".sizes select").first().selectOption(String(rows));
  await page.locator(".sizes select").last().selectOption(String(columns));
}

test.each([
  { locale: "en-US", done: "Done", colorScheme: "light" },
  { locale: "zh-CN", done: "完成", colorScheme: "dark" },
])("a toy is tapped in from the first screen, in $locale", async ({ done, ...options }) => {
  const page = await openOnPhone({}, options);
  await textOf(page, ".figure").toBe("12");
  for (const part of [".stage canvas", ".figure", "[data-icon=play]", ".way-in"])
    expect(await inView(page.locator(part)), part).toBe(true);
  await openSheet(page);
  expect(await sheet(page).locator("input, textarea").count()).toBe(0);
  const toy = [4, 1, 3, 7, 0, 5, 8, 2, 6];
  await tapIn(page, toy.slice(0, 3));
  await expectAccessible(page);
  expect(await key(page, 4).isDisabled()).toBe(true);
  await key(page, 4).tap({ force: true });
  await tapIn(page, toy.slice(3, -1));
  await entered(page).toBe(toy.join(" "));
  await tap(page, done);
  await textOf(page, ".figure").toBe(String(fewestSlides(toy, [1, 2, 3, 4, 5, 6, 7, 8, 0], 3)));
  expect(await inView(page.locator(".figure"))).toBe(true);
  await page.locator(".undo button").first().tap();
  await box(page, "start").toBe(EXAMPLE);
  expect(await page.locator(".undo button").first().isDisabled()).toBe(true);
});

test.each(["en-US", "zh-CN"])("sizes up to 8×8, and rectangles, need no scrolling in %s", async (locale) => {
  const page = await openOnPhone({}, { locale });
  await openSheet(page);
  for (const size of ["2×2", "4×4", "5×5", "6×6", "8×8", "3×5", "8×4", "2×10"]) {
    const [rows, columns] = size.split("×");
    await pickSize(page, rows, columns);
    expect(await page.locator(".keypad button").count()).toBe(rows * columns);
    await expectSheetFits(page);
    const { width, height } = await key(page, 1).boundingBox();
    expect(Math.min(width, height), size).toBeGreaterThanOrEqual(rows * columns <= 36 ? 38 : 30);
  }
});

test("a mistake is taken back, and any cell is corrected", async () => {
  const page = await openOnPhone();
  await openSheet(page);
  await tapIn(page, [1, 2, 8]);
  await tap(page, "Take back");
  await tapIn(page, [3, 4]);
  await cell(page, 1).tap();
  await tapIn(page, [7, 2]);
  await entered(page).toBe("1 7 3 4 2 . . . .");
  await tap(page, "Clear");
  await entered(page).toBe(". . . . . . . . .");
  await tap(page, "Take back");
  await tapIn(page, [5, 6, 0]);
  await cell(page, 0).tap();
  await tapIn(page, [8]);
  await entered(page).toBe("8 7 3 4 2 5 6 0 1");
  await tap(page, "Done");
  await openSheet(page);
  await entered(page).toBe(". . . . . . . . .");
  await tap(page, "Take back");
  await entered(page).toBe("8 7 3 4 2 5 6 0 1");
});

test("a half-entered board outlasts a stray tap, a reload, Back and a change of language", async () => {
  const page = await openOnPhone({}, { viewport: { width: 800, height: 800 } });
  const half = "5 0 2 . . . . . .";
  await openSheet(page);
  await tapIn(page, [5, 0, 2]);
  await page.touchscreen.tap(5, 5);
  await tap(page, "5×5");
  await tap(page, "3×3");
  await entered(page).toBe(half);
  await page.reload();
  await entered(page).toBe(half);
  await page.goBack();
  await sheetIsOpen(page).toBe(false);
  await tap(page, "中文");
  await openSheet(page);
  await entered(page).toBe(half);
  await textOf(page, ".prompt").toContain("第 2 行第 1 列");
});

test("Close leaves nothing for Back, and Back from the answer is the puzzle before", async () => {
  const page = await openOnPhone({ puzzle: "plane" });
  await tap(page, "Sliding tiles");
  await openSheet(page);
  await page.getByRole("button", { name: "Close" }).evaluate((close) => [close.click(), close.click()]);
  await sheetIsOpen(page).toBe(false);
  await openSheet(page);
  await pickSize(page, 2, 3);
  await tapIn(page, [1, 2, 3, 4, 0]);
  await tap(page, "Done");
  await headline(page).toBe("1 move");
  await addressOf(page).toMatchObject({ start: expect.stringMatching(/^1.2.3.4.0.5$/s) });
  await page.goBack();
  await box(page, "start").toBe(EXAMPLE);
  await sheetIsOpen(page).toBe(false);
  await page.goBack();
  await addressOf(page).toMatchObject({ puzzle: "plane" });
});

test("a toy is typed in", async () => {
  const page = await openApp();
  await page.locator(".way-in").press("Enter");
  await press(page, "4×4");
  await page.keyboard.type("1 23 3");
  await textOf(page, ".prompt").toBe("3 is on the board already.");
  await page.keyboard.type("17");
  await textOf(page, ".prompt").toBe("There is no 17: this size ends at 15.");
  await page.keyboard.type("9");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Escape");
  await sheetIsOpen(page).toBe(false);
  await page.keyboard.press("Enter");
  await page.keyboard.type("4 5 6 7 8 9 10 11 12 13 14 15 0 ");
  for (const each of ["ArrowRight", "1", "5"]) await page.keyboard.press(each);
  await entered(page).toBe("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15");
  await page.keyboard.press("Enter");
  await headline(page).toBe("1 move");
});
