// Real Chromium, which scripts/test.js finds, or Firefox under scripts/firefox.js.
// A test fails if its page throws or logs an error.
import { chromium } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { launchFirefox } from "./firefox.js";

const root = new URL("../..", import.meta.url);
const PAGE = new URL("dist/index.html", root).href;

const browser = process.env.FEWEST_FIREFOX
  ? await launchFirefox(process.env.FEWEST_FIREFOX)
  : await chromium.launch({ executablePath: process.env.CHROME_BIN });
let faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});
afterAll(() => browser.close());

export async function newPage({ tolerate, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const note = (text) => tolerate?.test(text) || faults.push(text);
  page.on("pageerror", (error) => note(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  return page;
}

/** The built page, straight from disk, on this request. */
export async function openApp(request = {}, options = {}) {
  const page = await newPage(options);
  await page.goto(`${PAGE}#${new URLSearchParams(request)}`);
  await page.locator("main").waitFor();
  return page;
}

export const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).first().textContent()).trim());
export const headline = (page) => textOf(page, ".headline");
export const position = (page) => textOf(page, "#position");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const addressOf = (page) =>
  expect.poll(() => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))));

/** The canvas once it has come to rest. */
export async function picture(page) {
  const read = () =>
    page
      .locator(".stage canvas")
      .first()
      .evaluate(async (canvas) => {
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      });
  for (let [before, now] = [await read(), await read()]; ; [before, now] = [now, await read()]) {
    if (before === now) return now;
  }
}

/** The page point at these fractions of the canvas's width and height. */
export async function onCanvas(page, across, down) {
  const { x, y, width, height } = await page.locator(".stage canvas").first().boundingBox();
  return [x + width * across, y + height * down];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  await page.mouse.up();
}

export const box = (page, name) => expect.poll(() => page.locator(`[name=${name}]`).inputValue());

/** Replaces all that a box holds, as a paste does. */
export async function paste(page, name, text) {
  await page.locator(`[name=${name}]`).selectText();
  await page.keyboard.insertText(text);
}

export const dropFile = (target, name, text) =>
  target.evaluate(
    (element, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );
