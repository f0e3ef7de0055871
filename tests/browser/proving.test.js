// Proving on the page, and helpers under each kind of host.
import { expect, test } from "vitest";
import { headline, newPage, openApp, press, textOf } from "../support/browser.js";
import { ENDLESS, HARD, HARD_STEPS } from "../support/hard-boards.js";
import { hostSite } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true });
const numberIn = async (page, selector, pattern) =>
  Number(pattern.exec(await page.locator(selector).textContent())?.[1].replaceAll(",", "") ?? 0);
const bound = (page) => numberIn(page, ".detail", /at least (\d+)/);
const PROVEN = /^The fewest possible$/;

test("Prove it runs past the time limit until the route is proven", async () => {
  const page = await openApp({ puzzle: "tiles", start: HARD.start, "max-seconds": 0.1 });
  // On a busy machine, that time can run out before there is a route to prove.
  const offer = page.getByRole("button", { name: /^(Prove it|Keep searching)$/ });
  while ((await offer.textContent()) !== "Prove it") await offer.click();
  await press(page, "Prove it");
  await expect.poll(() => page.locator(".detail").textContent(), { timeout: 100_000 }).toMatch(PROVEN);
  await headline(page).toBe(`${HARD_STEPS} moves`);
  expect(await buttonNamed(page, "Prove it").count()).toBe(0);
});

test("a proof says how it is going, and carries on after Stop, another language and a reload", async () => {
  const page = await openApp({ ...ENDLESS, "max-seconds": 0.3, "max-megabytes": 64 });
  await press(page, "Prove it");
  await textOf(page, ".cause").toMatch(/^Proving/);
  await expect
    .poll(() => page.locator(".cause").textContent(), { timeout: 100_000 })
    .toMatch(/^At this rate/);
  await press(page, "Stop");
  await textOf(page, ".cause").toBe("Stopped.");
  const [reached, effort] = [await bound(page), () => numberIn(page, ".effort", /([\d,]{5,})/)];
  const expanded = await effort();
  expect(expanded).toBeGreaterThan(0);
  await press(page, "Prove it");
  await buttonNamed(page, "Stop").waitFor();
  expect(await effort()).toBeGreaterThanOrEqual(expanded);
  await press(page, "中文");
  await textOf(page, ".cause").toMatch(/^正在证明/);
  await press(page, "English");
  await page.reload();
  await textOf(page, ".cause").toMatch(/^Proving/);
  expect(await bound(page)).toBeGreaterThanOrEqual(reached);
});

test("a chosen algorithm is not offered a proof", async () => {
  const page = await openApp({ ...ENDLESS, algorithm: "idastar", "max-seconds": 0.1 });
  await page.locator('.verdict[data-state="limit"]').waitFor();
  expect(await buttonNamed(page, "Prove it").count()).toBe(0);
});

const FIELDS = { puzzle: "tiles", start: HARD.start, threads: 2, "max-seconds": 100, "max-megabytes": 64 };
const attributes = Object.entries(FIELDS).map(([name, value]) => `${name}="${value}"`);
const ELEMENT = `<script src="/fewest.js"></script><fewest-puzzle ${attributes.join(" ")}></fewest-puzzle>`;
const frame = (more) =>
  `<iframe ${more} width="600" height="500" src="${cdn}/embed.html#${new URLSearchParams(FIELDS)}"></iframe>`;
const POLICY = "script-src 'self' 'wasm-unsafe-eval'";

async function fromFile() {
  const page = await newPage();
  await page.goto(`file://${root}dist/embed.html#${new URLSearchParams(FIELDS)}`);
  return page;
}

test.each([
  ["a cross-origin iframe", 2, () => host(frame(""))],
  ["a sandboxed iframe", 2, () => host(frame('sandbox="allow-scripts"'))],
  ["a file", 2, fromFile],
  ["a policy that allows blob workers", 2, () => host(ELEMENT, { policy: `${POLICY}; worker-src blob:` })],
  [
    "a policy that bans them",
    0,
    () => host(ELEMENT, { policy: POLICY, tolerate: /Content Security Policy/ }),
  ],
])("under %s, a hard board is proven by %i workers, and the helper goes", async (_, workers, open) => {
  const page = await open();
  let most = 0;
  const detail = () => {
    most = Math.max(most, page.workers().length);
    return page.frames().at(-1).locator(".detail").textContent();
  };
  await expect.poll(detail, { timeout: 100_000 }).toMatch(PROVEN);
  expect(await page.frames().at(-1).locator(".figure").textContent()).toBe(`${HARD_STEPS}`);
  if (workers > 0) expect(most).toBe(workers);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(Math.min(workers, 1));
});
