// A route that is not proven says so and why, and is neither lost nor swapped under the reader.
import { expect, test } from "vitest";
import { openApp, position, press, textOf } from "../support/browser.js";
import { boardText, ordered } from "../support/oracles.js";
import { reloadOnWorkClock } from "../support/work-clock.js";

const SEVEN = { puzzle: "tiles", start: boardText([...ordered(49).slice(0, -1).reverse(), 0], 7) };
const cause = (page) => textOf(page, ".cause");
const figure = async (page) => Number(await page.locator(".figure").textContent());

/** A 7×7 whose search has run out of time with a route that more time would beat. */
async function hurried() {
  const page = await openApp({ ...SEVEN, "max-seconds": 0.5 });
  await reloadOnWorkClock(page);
  await page.getByRole("button", { name: "Keep improving" }).waitFor();
  return page;
}

async function improveUntil(page, improved) {
  while (!(await improved())) {
    await press(page, "Keep improving");
    await page.getByRole("button", { name: "Keep improving" }).waitFor();
  }
}

test("it says whether the search is running, stopped or out of time", async () => {
  const page = await openApp({ ...SEVEN, "max-seconds": 100 });
  await textOf(page, ".detail").toMatch(/^Not proven shortest: at least \d+ are needed$/);
  await cause(page).toBe("Still searching…");
  await press(page, "Stop");
  await cause(page).toBe("Stopped.");
  await cause(await hurried()).toBe("Out of time.");
});

test.each([
  [{ algorithm: "greedy" }, "Greedy"],
  [{ algorithm: "dfs" }, "Depth-first"],
  [{ algorithm: "astar", weight: 9 }, "A* · w = 9"],
])("it names the option %j that gave up the proof", async (options, name) => {
  const page = await openApp({ puzzle: "tiles", start: "867254301", ...options });
  await textOf(page, ".detail").toContain("Not proven shortest");
  await cause(page).toBe(`The algorithm is set to ${name}.`);
});

test("the headline is the length of the route in the player, at every moment", async () => {
  const page = await hurried();
  const first = await figure(page);
  await page.locator(".layout").evaluate((layout) => {
    const read = (part) => layout.querySelector(part).textContent.replace(/\D/g, "");
    globalThis.differences = new Set();
    setInterval(() => globalThis.differences.add(read(".figure") - read(".total")));
  });
  await improveUntil(page, async () => (await figure(page)) < first);
  expect(await page.evaluate(() => [...globalThis.differences])).toEqual([0]);
});

test("a route that is being watched stays until the reader asks for the shorter", async () => {
  const page = await hurried();
  const first = await figure(page);
  const offer = page.getByRole("button", { name: /^Show a shorter route: \d+ moves$/ });
  await press(page, "Step forward");
  await improveUntil(page, async () => (await offer.isVisible()) || (await figure(page)) < first);
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await position(page).toContain("Move 1:");
    await offer.waitFor();
    expect(await figure(page)).toBe(first);
  }
  const shorter = /\d+/.exec(await offer.textContent());
  await offer.click();
  await textOf(page, ".total").toBe(`/ ${shorter}`);
  await textOf(page, ".figure").toBe(`${shorter}`);
});

test("an improved route outlasts another view, another language and a reload, and improves further", async () => {
  const page = await hurried();
  const first = await figure(page);
  await improveUntil(page, async () => (await figure(page)) < first);
  const improved = await figure(page);
  for (const names of [["Play it", "Solution"], ["中文", "English"], []]) {
    for (const name of names) await press(page, name);
    if (names.length === 0) await page.reload();
    await page.getByRole("button", { name: "Keep improving" }).waitFor();
    expect(await figure(page)).toBe(improved);
  }
  await improveUntil(page, async () => (await figure(page)) !== improved);
  expect(await figure(page)).toBeLessThan(improved);
});
