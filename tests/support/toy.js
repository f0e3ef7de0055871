// Using the page as someone with a phone and a real toy does.
import { expect } from "vitest";
import { openApp } from "./browser.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const openOnPhone = (request, options) => openApp(request, { ...PHONE, ...options });

export const sheet = (page) => page.locator("dialog.sheet");
export const tap = (within, name) => within.getByRole("button", { name, exact: true }).tap();

export async function openSheet(page) {
  await page.locator(".way-in").tap();
  await sheet(page).waitFor();
}

export const sheetIsOpen = (page) => expect.poll(() => sheet(page).isVisible());

/** Whether all of it is on screen, with no scrolling. */
export const inView = (locator) =>
  locator.evaluate((element) => {
    const { top, left, bottom, right, width } = element.getBoundingClientRect();
    return width > 0 && top >= 0 && left >= 0 && bottom <= innerHeight + 0.5 && right <= innerWidth + 0.5;
  });

export async function expectSheetFits(page) {
  const spare = (dialog) => [
    dialog.clientWidth - dialog.scrollWidth,
    dialog.clientHeight - dialog.scrollHeight,
  ];
  expect(await sheet(page).evaluate(spare)).toEqual([0, 0]);
  expect(await inView(sheet(page))).toBe(true);
}
