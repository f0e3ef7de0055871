// A reader never meets a field or a value as a program spells it.
import { expect, test } from "vitest";
import { addressOf, box, openApp, textOf } from "../support/browser.js";
import { ordered } from "../support/oracles.js";

const CHINESE = { locale: "zh-CN" };
const TILES = { puzzle: "tiles", start: "102345678", goal: "blank-first" };

test.each([
  ["en-US", { "max-seconds": -1 }, /^For the time limit: This must/],
  ["en-US", { start: "1 2/2 0" }, /^In the start, line 1, column \d: /],
  ["zh-CN", { "max-seconds": -1 }, /^时间限制：/],
  ["zh-CN", { goal: "1 2/2 0" }, /^目标状态 第 1 行/],
])("an error names its place in words: %s %o", async (locale, fault, wanted) => {
  await textOf(await openApp({ ...TILES, ...fault }, { locale }), ".detail").toMatch(wanted);
});

test("a named goal is written out or called by the reader's word, and linked by its name", async () => {
  const page = await openApp(TILES, CHINESE);
  const goal = page.locator("[name=goal]");
  await box(page, "goal").toBe("0 1 2\n3 4 5\n6 7 8");
  expect(await goal.getAttribute("placeholder")).toBe("空格在末尾");
  await goal.fill("螺旋");
  await addressOf(page).toMatchObject({ goal: "snail" });
  await goal.clear();
  await goal.pressSequentially("blank-last");
  await addressOf(page).toMatchObject({ goal: "blank-last" });
  await box(page, "goal").toBe("blank-last");

  const large = { puzzle: "tiles", start: ordered(36).join(" "), goal: "Snail" };
  await page.evaluate((hash) => location.assign(`#${hash}`), String(new URLSearchParams(large)));
  await page.locator("[name=start]").focus();
  await box(page, "goal").toBe("螺旋");
});
