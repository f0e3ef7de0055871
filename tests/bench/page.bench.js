import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { root } from "../support/product.js";
import { serve } from "../support/serve.js";
import { report } from "./measure.js";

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
  while (times.length < 5) times.push(await firstAnswer(path));
  return Math.round(times.sort((a, b) => a - b)[2]);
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

report("In Chromium, on loopback", {
  "fewest.js, gzipped (KB)": {
    value: Math.round(gzipSync(readFileSync(`${root}dist/fewest.js`)).length / 1000),
  },
  "first answer, embed (ms)": { value: await median("/embed.html#puzzle=tiles&start=867254301") },
  "first answer, page (ms)": { value: await median("/") },
  "tasks over 50 ms while 100×100 solves": { value: longTasks },
  "Stop on 100×100 (ms)": { value: stop },
});
await browser.close();
