// Whatever becomes of the worker, the page carries on.
import { expect, test } from "vitest";
import { headline, press, textOf } from "../support/browser.js";
import { hostSite } from "../support/host-site.js";
import { boardText, ordered } from "../support/oracles.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const SCRIPT = `<script src="${cdn}/fewest.js"></script>`;
const NEAR = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
const reversed = (side) =>
  boardText(
    [
      ...ordered(side * side)
        .slice(0, -1)
        .reverse(),
      0,
    ],
    side,
  );
const element = (start, more = "") =>
  `<fewest-puzzle puzzle="tiles" start="${start}" max-seconds="9999" ${more}></fewest-puzzle>`;
const setStart = (page, start) =>
  page
    .locator("fewest-puzzle")
    .first()
    .evaluate((puzzle, text) => puzzle.setAttribute("start", text), start);

const DEATHS = {
  "is killed without a word": () => void setTimeout(close),
  throws: () =>
    void setTimeout(() => {
      throw new Error("on purpose");
    }),
  traps: () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("on purpose");
    };
  },
};

test.each(Object.keys(DEATHS))(
  "a worker that %s is replaced: Stop works, and so does the next puzzle",
  async (death) => {
    const page = await host(`${SCRIPT}${element(reversed(5), 'threads="1"')}`, { tolerate: /on purpose/ });
    await headline(page).toMatch(/\d+ moves/);
    await expect.poll(() => page.workers()).toHaveLength(1);
    await page.workers()[0].evaluate(DEATHS[death]);
    await press(page, "Stop");
    await page.getByRole("button", { name: "Stop", exact: true }).waitFor({ state: "hidden" });
    await setStart(page, NEAR);
    await headline(page).toBe("3 moves");
    await expect.poll(() => page.workers()).toHaveLength(1);
  },
);

test("a puzzle that kills every worker gets an error, and the next one an answer", async () => {
  const sabotage = `<script>
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      post.call(this, JSON.stringify(call).includes("24 23") ? { method: "none" } : call);
    };
  </script>`;
  const page = await host(`${sabotage}${SCRIPT}${element(reversed(5))}`);
  await textOf(page, ".detail").toContain("keeps stopping");
  await setStart(page, NEAR);
  await headline(page).toBe("3 moves");
});

test("nine hungry elements each run out of memory, and the page goes on", async () => {
  const style = "<style>fewest-puzzle { position: fixed; inset: 0 }</style>";
  const page = await host(`${style}${SCRIPT}${element(reversed(21), 'algorithm="bfs"').repeat(9)}`);
  await expect
    .poll(() => page.getByText(/out of memory/i).count(), { timeout: 100_000 })
    .toBeGreaterThanOrEqual(9);
  await setStart(page, NEAR);
  await headline(page).toBe("3 moves");
});
