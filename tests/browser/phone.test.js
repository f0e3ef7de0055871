import { describe, expect, test } from "vitest";
import { newPage, paste, textOf } from "../support/browser.js";
import { inView, openOnPhone, PHONE, tap } from "../support/toy.js";

const EMBED = new URL("../../dist/embed.html", import.meta.url).href;

const BILLION = { puzzle: "plane", start: "H 1000000000 -999999998" };
const FARTHEST = { puzzle: "plane", start: "V -1000000000000000 1000000000000000" };

const solvedTiles = (side) => Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
const LARGE_TILES = { puzzle: "tiles", start: solvedTiles(30).join(" ") };
const LARGE_LEVEL = { puzzle: "level", start: `X${".".repeat(1198)}O`.match(/.{40}/g).join("\n") };

async function openEmbed(request, width, height, locale) {
  const page = await newPage({ ...PHONE, viewport: { width, height }, locale });
  await page.goto(`${EMBED}#${new URLSearchParams(request)}`);
  return page;
}

const rectOf = (page, selector) => page.locator(selector).first().boundingBox();

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each([
  ["a phone", (request) => openOnPhone(request, { locale: "zh-CN" })],
  ["a 410×300 embed", (request) => openEmbed(request, 410, 300)],
  ["a 720×400 embed", (request) => openEmbed(request, 720, 400, "zh-CN")],
])("on %s", (_, open) => {
  test.each([{ puzzle: "plane", start: "U 300 300" }, BILLION, FARTHEST])(
    "the move number is whole, and the scrubber usable, from $start",
    async (request) => {
      const page = await open(request);
      const number = page.locator(".counter input");
      await page.locator(".player [type=range]:enabled").press("End");
      await expect.poll(() => number.inputValue()).toBe(await page.locator(".figure").textContent());
      expect(await number.evaluate((input) => input.scrollWidth - input.clientWidth)).toBeLessThanOrEqual(0);
      expect((await rectOf(page, ".player [type=range]")).width).toBeGreaterThanOrEqual(80);
      expect(await page.locator(".player").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
      for (const part of [".counter input", ".player select"])
        expect(await inView(page.locator(part))).toBe(true);
    },
  );

  test.each([BILLION, LARGE_TILES, LARGE_LEVEL, { ...LARGE_LEVEL, mode: "play" }])(
    "no zoom button covers the $puzzle board (%#)",
    async (request) => expectZoomsClear(await open(request)),
  );
});

async function expectZoomsClear(page) {
  await page.locator(".zooms [data-icon=showAll]").waitFor();
  const [zooms, stage] = [await rectOf(page, ".zooms"), await rectOf(page, ".stage")];
  expect(overlap(zooms, await rectOf(page, ".stage > canvas"))).toBe(false);
  expect(overlap(zooms, await rectOf(page, ".switches"))).toBe(false);
  expect(zooms.y).toBeGreaterThanOrEqual(stage.y);
}

test("the way to the editor is in sight, and no zoom button covers the editor", async () => {
  const page = await openOnPhone(LARGE_LEVEL);
  expect(await inView(page.getByRole("button", { name: "Edit", exact: true }))).toBe(true);
  await tap(page, "Edit");
  await page.locator(".editor").waitFor();
  await expectZoomsClear(page);
});

test("on its side, a phone has the player and all the editor's tools on its first screen", async () => {
  const page = await openOnPhone({ puzzle: "level" }, { viewport: { width: 640, height: 360 } });
  expect(await inView(page.locator(".player"))).toBe(true);
  await tap(page, "Edit");
  expect(await page.locator(".palette").evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
});

test.each([
  ["tiles", "123456708", "1"],
  ["plane", "U 3 0", "2"],
  ["level", "X..O", "2"],
])("after a paste of %s, the count is in view", async (puzzle, text, count) => {
  const page = await openOnPhone({ puzzle });
  const figure = () => expect.poll(() => inView(page.locator(".figure")));
  const toBox = () => page.locator("[name=start]").evaluate((box) => box.scrollIntoView());
  await toBox();
  await figure().toBe(false);
  await paste(page, "start", "no puzzle");
  await textOf(page, "#start-error").not.toBe("");
  expect(await inView(page.locator("#start-error"))).toBe(true);
  await toBox();
  await paste(page, "start", text);
  await textOf(page, ".figure").toBe(count);
  await figure().toBe(true);
});

test("after Shuffle, the count is in view", async () => {
  const page = await openOnPhone();
  await page.locator("[name=start]").evaluate((box) => box.scrollIntoView());
  await tap(page, "Shuffle");
  await expect.poll(() => inView(page.locator(".figure"))).toBe(true);
});

test.each(["en-US", "zh-CN"])("the board stays still whatever the verdict says, in %s", async (locale) => {
  const page = await openOnPhone({}, { locale });
  await page.locator("[data-state=solved]").waitFor();
  const board = await rectOf(page, ".stage");
  const hard = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";
  for (const [state, request] of [
    ["unsolvable", { start: "213456780" }],
    ["solved", { start: "123456780" }],
    ["running", { start: hard, algorithm: "iddfs" }],
    ["solved", { start: "867254301", algorithm: "greedy" }],
    ["solved", { start: "867254301", algorithm: "row-by-row" }],
    ["limit", { start: hard, algorithm: "bidirectional", "max-seconds": 0.1 }],
    ["unsolvable", { start: "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0" }],
  ]) {
    await page.evaluate(
      (hash) => location.assign(`#${hash}`),
      String(new URLSearchParams({ puzzle: "tiles", ...request })),
    );
    await page.locator(`[data-state=${state}]`).waitFor();
    const { y, height } = await rectOf(page, ".stage");
    expect(y, JSON.stringify(request)).toBe(board.y);
    // Only a line for the stages takes room from it.
    if (request.algorithm !== "row-by-row") expect(height, JSON.stringify(request)).toBe(board.height);
    const below = await rectOf(page, ".layout > :is(.repair, .player):visible");
    for (const line of await page.locator(".summary > p:visible").all()) {
      expect(await inView(line)).toBe(true);
      expect(overlap(await line.boundingBox(), below)).toBe(false);
    }
  }
});
