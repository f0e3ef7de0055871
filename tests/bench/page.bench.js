import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { root } from "../support/product.js";
import { serve } from "../support/serve.js";
import { lines, report } from "./measure.js";

const origin = await serve(`${root}dist`);
const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });

/** From navigation to the first frame with the answer in it, in a page with an empty cache. */
async function firstAnswer(path) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      if (this.canvas.getRootNode().querySelector("[data-state=solved]"))
        globalThis.drawnAt ??= performance.now();
      fillText.apply(this, args);
    };
  });
  await page.waitForTimeout(500); // Lets the new tab's own start-up finish.
  await page.goto(origin + path);
  await page.waitForTimeout(600);
  const milliseconds = await (await page.waitForFunction(() => globalThis.drawnAt)).jsonValue();
  await page.close();
  return milliseconds;
}

async function median(path) {
  const times = [];
  while (times.length < 9) times.push(await firstAnswer(path));
  return Math.round(times.sort((a, b) => a - b)[4]);
}

const page = await browser.newPage();
await page.goto(`${origin}/#puzzle=tiles&max-seconds=60`);
for (const label of ["Rows", "Columns"]) {
  await page.getByLabel(label, { exact: true }).fill("100");
  await page.keyboard.press("Enter");
}
await page.waitForTimeout(300);
await page.evaluate(() => {
  globalThis.longTasks = [];
  new PerformanceObserver((list) => globalThis.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
});
await page.waitForTimeout(6000);
const longTasks = await page.evaluate(() => globalThis.longTasks.length);
const stop = await page.getByRole("button", { name: "Stop" }).evaluate(
  (button) =>
    new Promise((done) => {
      const began = performance.now();
      new MutationObserver(() => done(performance.now() - began)).observe(button, { childList: true });
      button.click();
    }),
);
await page.close();

/** Frames a second while the wheel zooms a 500×500 level from whole to close up, and back. */
async function levelFrameRate() {
  const floor = (row) =>
    lines(500, (column) =>
      row > 0 && row < 499 && (row * 7 + column * 13) % 23 === 0 ? "#" : ".",
    ).replaceAll("\n", "");
  const start = lines(500, floor).replace(/^./, "X").replace(/.\n$/, "O");
  const level = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await level.goto(`${origin}/embed.html#puzzle=level&start=X..O`);
  await level
    .locator("fewest-puzzle")
    .evaluate((element, text) => element.setAttribute("start", text), start);
  await level.getByRole("button", { name: "Go to the block" }).waitFor();
  const rate = await level.locator("canvas").evaluate(async (canvas) => {
    const [frames, began] = [240, performance.now()];
    for (let frame = 0; frame < frames; frame++) {
      const deltaY = frame < frames / 2 ? -5 : 5;
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, ctrlKey: true, clientX: 500, clientY: 370 }));
      await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - began);
  });
  await level.close();
  return rate;
}

report("In Chromium, on loopback", {
  "fewest.js, gzipped (KB)": {
    value: Math.round(gzipSync(readFileSync(`${root}dist/fewest.js`)).length / 1000),
  },
  "first answer, embed (ms)": { value: await median("/embed.html#puzzle=tiles&start=867254301") },
  "first answer, page (ms)": { value: await median("/") },
  "tasks over 50 ms while 100×100 solves": { value: longTasks },
  "Stop on 100×100 (ms)": { value: stop },
  "zooming a 500×500 level (frames/s)": { value: await levelFrameRate() },
});
await browser.close();
