// Names may be in any case, and one that is unknown is an error that gives nothing away.
import { expect, test } from "vitest";
import { headline, openApp, textOf } from "../support/browser.js";
import { hostSite, puzzle } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const SPY = `<script>
  var heard = [];
  for (const type of ["solved", "error"]) addEventListener(type, ({ detail }) => heard.push({ type, ...detail }), true);
  addEventListener("message", ({ data }) => ["solved", "error"].includes(data.type) && heard.push({ type: data.type, ...data.detail }));
</script><script src="${cdn}/fewest.js"></script>`;
const heard = (page) => expect.poll(() => page.evaluate(() => globalThis.heard));
const SECRET = "Reach the goal in the fewest moves";
const frame = (more) =>
  `<iframe width="800" src="${cdn}/embed.html#puzzle=tiles&start=123456078&${more}"></iframe>`;

test("an exercise is one in any case: in an attribute, a link or a message", async () => {
  const page = await host(`${SPY}${frame("Mode=EXERCISE")}${puzzle('mode=" Exercise"')}`);
  const framed = page.frameLocator("iframe");
  for (const board of [page, framed]) await textOf(board, ".detail").toBe(SECRET);
  await page.evaluate(() => frames[0].postMessage({ fewest: 1, type: "set", detail: { MODE: "Play" } }, "*"));
  await textOf(framed, ".detail").toBe("The fewest possible is 2");
  await heard(page).toEqual([]);
  await textOf(await openApp({ puzzle: "tiles", mode: "Exercise" }), ".detail").toBe(SECRET);
});

test("a misspelt mode is an error, until it is put right", async () => {
  const page = await host(`${SPY}${frame("mode=exercize")}${puzzle('mode="exercize"')}`);
  const error = { type: "error", code: "choice-unknown", field: "mode" };
  await heard(page).toMatchObject([error, error]);
  for (const board of [page, page.frameLocator("iframe")])
    await textOf(board, ".detail").toMatch(
      /^For the view: “exercize” is not one of: solution, play, exercise, /,
    );
  await page.locator("fewest-puzzle").evaluate((element) => element.setAttribute("mode", ""));
  await headline(page).toBe("2 moves");
});

test("on the page, a link's misspelt mode is named and hides the answer", async () => {
  const page = await openApp({ puzzle: "tiles", mode: "exercize" });
  await page.getByText("For the view: “exercize” is not one of").waitFor();
  await textOf(page, ".detail").toBe(SECRET);
});

test.each([
  ["lab", "quick", "choice-unknown", "algorithm"],
  ["lab", "astar:psychic", "choice-unknown", "heuristic"],
  ["lab", "astar::heavy", "number-too-low", "weight"],
  ["race", "bfs quick slow", "choice-unknown", "algorithm"],
])("in %s, algorithms=%j is one error", async (mode, algorithms, code, field) => {
  const page = await host(`${SPY}${puzzle(`mode="${mode}" algorithms="${algorithms}"`)}`);
  await heard(page).toMatchObject([{ type: "error", code, field }]);
});
