// Builds and shares a worksheet on the page, as a teacher would. The page is in English.
import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { openApp, press } from "./browser.js";

/** The page at the list of sheets. */
export async function openBuilder(options) {
  const page = await openApp({ v: 1, worksheets: "list" }, options);
  await page.locator(".sheet-list").waitFor();
  return page;
}

/** The page at this sheet's questions, as by a colleague's link. */
export async function openSheet(sheet, options) {
  const page = await openApp({ v: 1, build: JSON.stringify({ fewest: 1, ...sheet }) }, options);
  await page.locator(".adders").waitFor();
  return page;
}

export async function newSheet(page, title) {
  await press(page, "New sheet");
  await page.getByLabel("Title").fill(title);
}

/** From 1. */
export const card = (page, question) => page.locator(".question-card").nth(question - 1);

/** By the controls' names, in order: `{ puzzle: "plane", source: "fixed", start: "U -3 0", least: 8, most: 14 }`. */
export async function setFields(scope, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const control = scope.locator(`[name=${name}]`);
    const isList = await control.evaluate(({ localName }) => localName === "select");
    await (isList ? control.selectOption(value) : control.fill(String(value)));
  }
}

export async function addQuestion(page, ask, fields = {}) {
  await page.locator(`.adders [data-ask=${ask}]`).click();
  await setFields(page.locator(".question-card").last(), fields);
}

/** Until every question has been tried out, so that all its faults and warnings are on show. */
export const settled = (page) =>
  expect.poll(() => page.locator(".question-card[aria-busy=true]").count(), { timeout: 40_000 }).toBe(0);

/** Questions, Preview, Share or Mark. */
export const goToStep = (page, name) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/** Gives the file's `name`, `path` and `bytes`, and the `sheet` that it holds. */
export async function saveSheet(page) {
  const file = await downloaded(page, page.getByRole("button", { name: "Save to a file" }));
  return { ...file, sheet: JSON.parse(file.bytes) };
}

/** `as` is html, scorm, moodle or paper. Gives the file's `name`, `path` and `bytes`. */
export async function exportAs(page, as) {
  await goToStep(page, "Share");
  return downloaded(page, page.locator(`[data-as=${as}]`));
}

/** Copies the link, iframe, script or colleague's link, and gives it. */
export async function copyShared(page, way) {
  await goToStep(page, "Share");
  const box = page.locator(`.worksheets [name=${way}]`);
  await expect.poll(() => box.inputValue()).not.toBe("");
  await page.locator(`.worksheets .snippet:has([name=${way}]) button`).click();
  return box.inputValue();
}
