// Marks submissions on the page, as a teacher would. The page is in English, and at its Mark step.
import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { press } from "./browser.js";

/** Paths, or Playwright's `{ name, mimeType, buffer }`. */
export const pickFiles = (page, files) =>
  page.locator(".inbox input[type=file]:not([webkitdirectory])").setInputFiles(files);

export const pickFolder = (page, path) => page.locator(".inbox input[webkitdirectory]").setInputFiles(path);

/** A real drag from the desktop, as no event made by a script can hold a folder. */
export async function dropPaths(page, files) {
  const { x, y } = await page.locator(".inbox .drop").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 8, y: y + 8, data });
}

export async function pasteCodes(page, text) {
  await page.getByLabel("Or paste codes").fill(text);
  await press(page, "Add codes");
}

/** Each row on show, as `[student, total, ...scores]`. */
export const rowsOn = (page) =>
  expect.poll(() =>
    page
      .locator(".marks tbody tr")
      .evaluateAll((rows) =>
        rows.map(({ cells }) =>
          [...cells].map(({ textContent }, at) => (at ? Number(textContent) : textContent)),
        ),
      ),
  );

export async function savedCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  return readFile(await download.path(), "utf8");
}
