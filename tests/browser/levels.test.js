import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  addressOf,
  drag,
  headline,
  onCanvas,
  openApp,
  picture,
  position,
  press,
  textOf,
} from "../support/browser.js";

const text = (page) => expect.poll(() => page.locator("[name=start]").inputValue());
const edit = (start, options) => openApp({ puzzle: "level", mode: "edit", start }, options);

/** The middle of a cell of a one-row level of seven cells, as the editor fits it. */
async function cell(page, column) {
  const [x, y] = await onCanvas(page, 0.5, 0.5);
  return [x + (column - 3.7) * 78, y + 43];
}

test("a level plays through a split and drops into the goal", async () => {
  const page = await openApp({ puzzle: "level", start: "X..t#....O\n1,4: split 1,6 1,9" });
  await headline(page).toBe("5 moves");
  await page.getByRole("slider").fill("2");
  await position(page).toContain("The moving cube is on 1,6, and the other on 1,9.");
  await press(page, "Play");
  await position(page).toContain("The block dropped into the goal.");
  await page.locator("[name=level]").selectOption({ index: 19 });
  await headline(page).toMatch(/^([6-9]\d|\d{3}) moves$/);
});

test("an impossible level shades what can be reached", async () => {
  const page = await openApp({ puzzle: "level", start: "X..#..O" });
  await headline(page).toBe("No solution");
  await textOf(page, ".caption").toBe("The block can reach only the shaded cells.");
});

test("the mouse paints and wires, each stroke re-solves, and undo outlives a reload", async () => {
  const page = await edit("X.....O");
  await headline(page).toBe("4 moves");
  await press(page, "Bridge, down");
  await drag(page, await cell(page, 5), await cell(page, 6));
  await text(page).toBe("X...--O");
  await headline(page).toBe("No solution");
  await press(page, "Heavy switch");
  await page.mouse.click(...(await cell(page, 4)));
  await textOf(page, ".detail").toBe("The switch at 1,4 has no wiring.");
  await press(page, "Wire");
  for (const column of [4, 5, 6, 6]) await page.mouse.click(...(await cell(page, column)));
  await text(page).toBe("X..h--O\n1,4: toggle 1,5 on 1,6");
  await headline(page).toBe("4 moves");

  await page.reload();
  await text(page).toBe("X..h--O\n1,4: toggle 1,5 on 1,6");
  for (let undone = 0; undone < 5; undone++) await press(page, "Undo");
  await text(page).toBe("X.....O");
  await press(page, "Redo");
  await text(page).toBe("X...--O");
});

test("the keyboard alone paints, resizes and undoes", async () => {
  const page = await edit("X..O");
  await page.getByLabel("Columns").fill("7");
  await page.keyboard.press("Enter");
  await text(page).toBe("X..O###");
  for (const key of [
    ...Array(3).fill("ArrowRight"),
    ".",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "ArrowRight",
    "o",
  ]) {
    await page.getByRole("application").press(key);
  }
  await text(page).toBe("X.....O");
  await headline(page).toBe("4 moves");
  await page.keyboard.press("Control+z");
  await text(page).toBe("X.....#");
});

test("touch paints, and the drawing follows the text", async () => {
  const page = await edit("X.....O", { hasTouch: true });
  await press(page, "Fragile");
  await page.touchscreen.tap(...(await cell(page, 4)));
  await text(page).toBe("X..E..O");
  const before = await picture(page);
  await page.locator("[name=start]").fill("X.E...O");
  await headline(page).toBe("4 moves");
  expect(await picture(page)).not.toBe(before);
});

test("a file opens and saves, and a large level survives in a link", async () => {
  const rows = Array(500).fill(".".repeat(500));
  const level = ["X".padEnd(500, "."), ...rows.slice(2), "O.".padStart(500, ".")].join("\n");
  const page = await openApp({ puzzle: "level" });
  await page.locator("[type=file]").setInputFiles({
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(level.replaceAll("\n", "\r\n")),
  });
  await headline(page).toBe("665 moves");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  expect(readFileSync(await saved.path(), "utf8") === `${level}\n`).toBe(true);
  await addressOf(page).toEqual({ v: "1", z: expect.stringMatching(/^.{100,3000}$/) });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await headline(other).toBe("665 moves");
});

test("the user's own level is still there after looking at another, or making one", async () => {
  const page = await openApp({ puzzle: "level" });
  await page.locator("[name=start]").fill("X..O");
  await page.locator("[name=level]").selectOption({ index: 0 });
  await page.getByText("Make a puzzle").click();
  await press(page, "Make");
  await headline(page).toBe("20 moves");
  await textOf(page, "[name=level] option:checked").toBe("Another level");
  await page.locator("[name=level]").selectOption("own");
  await text(page).toBe("X..O");
});
