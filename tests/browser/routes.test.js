import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { headline, openApp, paste, press, textOf } from "../support/browser.js";
import { lettersOf } from "../support/oracles.js";
import { fewest } from "../support/product.js";

const HARDEST_EIGHT = { puzzle: "tiles", start: "867254301" };
const ROUTES = fewest.routes({ ...HARDEST_EIGHT, list: 40 }).routes.map((route) => lettersOf(route).join(""));
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

const sentence = (page) => textOf(page, ".route-stepper:not([hidden]) p");
const place = (page) => textOf(page, ".route-stepper:not([hidden]) .route-place");
const listed = (page) =>
  expect.poll(async () => (await page.locator(".route [title^='Move ']").allTextContents()).join(""));

test("the page steps round the shortest routes, and keeps the one chosen", async () => {
  const page = await openApp(HARDEST_EIGHT);
  await sentence(page).toBe("One of 40 shortest routes");
  await place(page).toBe("1");
  await press(page, "Previous shortest route");
  await listed(page).toBe(ROUTES[39]);
  await page.getByRole("button", { name: "Next shortest route" }).click({ clickCount: 3 });
  await page.getByRole("button", { name: "Next shortest route" }).press("Space");
  await place(page).toBe("4");
  await listed(page).toBe(ROUTES[3]);
  await expectAccessible(page);
  await page.reload();
  await listed(page).toBe(ROUTES[3]);
  await place(page).toBe("4");
  await press(page, "中文");
  await sentence(page).toBe("40 条最短路径之一");
  await place(page).toBe("4");
  await paste(page, "start", "123456078");
  await sentence(page).toBe("唯一的最短路径");
  expect(await page.locator(".route-stepper button:visible").count()).toBe(0);
});

test("Follow takes the route that was chosen, and loses no place in another", async () => {
  const page = await openApp(HARDEST_EIGHT);
  const follow = async (step) => {
    await press(page, "Follow step by step");
    await textOf(page, ".step-count").toContain(`Step ${step} of`);
    return page.locator(".instruction").textContent();
  };
  const choose = async (way) => {
    await page.getByText("Solution", { exact: true }).click();
    await press(page, `${way} shortest route`);
  };
  const first = await follow(1);
  await page.locator(".walk-buttons .primary").click();
  await choose("Previous");
  expect(await follow(1)).not.toBe(first);
  await choose("Next");
  await follow(2);
});

test("on a phone, a huge count is rounded and moves nothing", async () => {
  const page = await openApp({ puzzle: "plane", start: "U 300 300" }, phone);
  await headline(page).toBe("400 moves");
  const stage = await page.locator(".stage").first().boundingBox();
  await sentence(page).toMatch(/^One of about 9\.1\s×\s10⁵⁸ shortest routes$/);
  expect(await page.locator(".stage").first().boundingBox()).toEqual(stage);
  await paste(page, "start", "U 9000 9000");
  await headline(page).toBe("12,000 moves");
  expect(await page.locator(".route-stepper").isVisible()).toBe(false);
});
