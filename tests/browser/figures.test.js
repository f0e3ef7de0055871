import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { headline, openApp, press, textOf } from "../support/browser.js";
import { hostSite, puzzle } from "../support/host-site.js";
import { slide } from "../support/oracles.js";
import { fewest, root } from "../support/product.js";
import { textsIn } from "../support/svg.js";
import { parseXml } from "../support/xml.js";

const tiles = { puzzle: "tiles", start: "4 1 3/7 2 6/0 5 8" };
const level = { puzzle: "level", start: "X..s#.../.E..-..O/....=...\n1,4: toggle 2,5" };
const { host } = await hostSite(`${root}dist`);

const ready = (page) => page.locator("dialog[aria-busy=false] img").waitFor();

async function choose(page, figure, format) {
  if (!(await page.locator("dialog").count())) await page.locator("button.save").click();
  await page.locator("dialog select").first().selectOption(figure);
  await ready(page);
  await page.locator("dialog select").last().selectOption(format);
}

async function saved(page, button = page.locator("dialog button.primary")) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await file.path());
}

test.each([
  [tiles, { figure: "strip" }],
  [{ puzzle: "plane", start: "U 999999999 1000000000" }, { figure: "lattice" }],
  [{ ...level, mode: "edit" }, { figure: "animation" }],
  [{ ...tiles, mode: "lab", algorithm: "astar", expanded: 3 }, { figure: "tree" }],
  [{ ...level, mode: "race" }, { figure: "race" }],
  [{ ...level, mode: "heuristics" }, { figure: "heuristics" }],
])("the page on %j saves the API's own SVG", async (request, choices) => {
  const page = await openApp(request);
  if (request.expanded) await textOf(page, ".clock").toMatch(/^3/);
  await choose(page, choices.figure, "svg");
  expect(String(await saved(page))).toBe(fewest.draw({ ...request, ...choices }).svg);
});

test("a phone's figure, dark and Chinese, is the API's too, and its dialog passes axe", async () => {
  const page = await openApp(tiles, {
    colorScheme: "dark",
    locale: "zh-CN",
    viewport: { width: 360, height: 640 },
  });
  await choose(page, "board", "svg");
  await page.getByLabel("黑白").check();
  await ready(page);
  expect(String(await saved(page))).toBe(fewest.draw({ ...tiles, lang: "zh", blackAndWhite: true }).svg);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("an experiment's chart is saved once it has been run", async () => {
  const page = await openApp({ puzzle: "plane", mode: "experiments", experiment: "depths: 2,4; sample: 2" });
  await press(page, "Save a figure");
  await textOf(page, "dialog [role=status]").toContain("Press Run first");
  await press(page, "Close");
  await press(page, "Run");
  await page.getByText("Finished").waitFor();
  await choose(page, "experiments", "svg");
  const request = { puzzle: "plane", figure: "experiments", depths: "2,4", sample: 2 };
  expect(String(await saved(page))).toBe(fewest.draw(request).svg);
});

test("the reader's own heuristic has its chart and its tree", async () => {
  const page = await openApp({ puzzle: "tiles", start: "1 2/0 3", mode: "heuristics", heuristic: "own" });
  await press(page, "Run");
  await page.locator(".chart canvas").waitFor();
  await choose(page, "heuristics", "svg");
  expect(String(await saved(page))).toContain("Measured on 12 positions.");
  await press(page, "Close");
  await page.locator(".run button", { hasText: /lab/i }).click();
  await page.locator(".lab .facts").waitFor();
  await choose(page, "tree", "svg");
  expect(String(await saved(page))).toMatch(/<title>A\* · .* · 1 expanded · 1 move/);
});

test("a PNG is twice the figure's size, and it or the SVG can be copied", async () => {
  const page = await host(`<script src="/fewest-course.js"></script>${puzzle()}`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { svg, width, height } = fewest.draw({ puzzle: "tiles", start: "123456078" });
  await choose(page, "board", "png");
  const png = await saved(page);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2 * width, 2 * height]);
  await press(page, "Copy");
  await textOf(page, "dialog [role=status]").toBe("Copied.");
  const copiedWidth = async () =>
    (await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"))).width;
  expect(await page.evaluate(copiedWidth)).toBe(2 * width);
  await choose(page, "board", "svg");
  await press(page, "Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(svg);
});

test("fewest.js has no Save, and its race still saves a PNG", async () => {
  const page = await host(`<script src="/fewest.js"></script>${puzzle('mode="race"')}`);
  await page.getByText("Entrants, export").click();
  expect(String((await saved(page, page.getByText("Save PNG"))).subarray(1, 4))).toBe("PNG");
  expect(await page.locator("button.save").count()).toBe(0);
});

test("a GIF decodes to the route's positions, in order", async () => {
  const page = await openApp(tiles);
  await choose(page, "animation", "gif");
  const gif = new GifReader(await saved(page));
  const { svg, width, height } = fewest.draw({ ...tiles, figure: "animation" });
  expect([gif.width, gif.height, gif.loopCount()]).toEqual([width, height, 0]);

  // Beside each cell's number, the tray shows where the blank is, and blue shows a tile that is home.
  const board = parseXml(svg).children.filter(({ name }) => name === "svg")[1];
  const numbers = textsIn(board, 0).slice(-8);
  const lines = (axis) =>
    [...new Set(numbers.map(({ attributes }) => +attributes[axis] + +board.attributes[axis]))].sort(
      (a, b) => a - b,
    );
  const places = lines("y").flatMap((y) =>
    lines("x").map((x) => 4 * (Math.round(y) * width + Math.round(x) - 30)),
  );
  const pixels = new Uint8Array(4 * width * height);
  const kindAt = (at) => (pixels[at] > 245 ? "away" : pixels[at] < 100 ? "home" : "blank");
  const rests = [];
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    if (gif.frameInfo(frame).delay >= 20) rests.push(places.map(kindAt));
  }
  const after = (made) =>
    slide([4, 1, 3, 7, 2, 6, 0, 5, 8], 3, "UURDDR".slice(0, made)).map((tile, cell) =>
      tile === 0 ? "blank" : tile === cell + 1 ? "home" : "away",
    );
  expect(rests).toEqual([0, 1, 2, 3, 4, 5, 6].map(after));
  expect(gif.numFrames()).toBeGreaterThan(3 * 6);
});

test("a browser plays an animated SVG with no script", async () => {
  const page = await host(fewest.draw({ ...tiles, figure: "animation" }).svg);
  const labelAt = (seconds) => {
    for (const clock of document.querySelectorAll("svg")) clock.setCurrentTime(seconds);
    const shown = [...document.querySelectorAll("text")].filter(
      (text) => text.getBoundingClientRect().width > 0,
    );
    return shown.map((text) => text.textContent).filter((text) => /^(Start|\d: .)$/.test(text));
  };
  expect([await page.evaluate(labelAt, 0.1), await page.evaluate(labelAt, 5)]).toEqual([["Start"], ["6: R"]]);
});

/** What is on paper: the figures' titles, and whether the page's controls are. */
async function printed(page) {
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  const titles = await page.locator("body > div > svg:visible > title").allTextContents();
  const controls = await page.locator("button:visible").count();
  await page.emulateMedia({ media: null });
  return { titles, controls };
}

const QUESTION = "Reach the goal in the fewest moves";

test("printing gives the puzzle and its solution, and no controls", async () => {
  const page = await openApp(tiles);
  await headline(page).toMatch(/^6/);
  expect(await printed(page)).toEqual({ titles: [QUESTION, "6 moves, proven shortest"], controls: 0 });
  expect(await page.locator("body > div > svg:visible").count()).toBe(0);
  await press(page, "Lessons");
  expect((await printed(page)).titles).toEqual([]);
});

test("an open exercise is saved and printed with no answer", async () => {
  const page = await openApp({ ...tiles, mode: "exercise" });
  await choose(page, "board", "svg");
  expect(await page.locator("dialog select").first().locator("option").count()).toBe(1);
  expect(await page.getByLabel("Hide answers").isDisabled()).toBe(true);
  expect(String(await saved(page))).toBe(fewest.draw({ ...tiles, hideAnswers: true }).svg);
  await press(page, "Close");
  expect(await printed(page)).toEqual({ titles: [QUESTION], controls: 0 });
  await press(page, "Give up");
  await page.getByText("Show the solution").waitFor();
  expect((await printed(page)).titles).toHaveLength(2);
});

test.each([
  ["board", "Solved! "],
  ["strip", "Solved, with help. "],
])("in Play, a look at the %s leads to “%s”", async (figure, remark) => {
  const page = await openApp({ ...tiles, mode: "play" });
  await choose(page, figure, "svg");
  await press(page, "Close");
  await page.locator("fewest-puzzle").evaluate((element) => element.move("UURDDR"));
  await textOf(page, ".verdict").toContain(remark);
});
