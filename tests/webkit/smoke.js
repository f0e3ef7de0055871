// Each way of loading Fewest, and each kind of view, in WebKit. `npm run test:webkit` runs it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ENDLESS, HARD, HARD_STEPS } from "../support/hard-boards.js";
import { serve } from "../support/serve.js";
import { eventually, startWebKit } from "./driver.js";

const root = new URL("../../", import.meta.url);
const HARDEST = "puzzle=tiles&start=867254301";
const ELEMENT = '<fewest-puzzle puzzle="tiles" start="867254301"></fewest-puzzle>';
const SHEET = { fewest: 1, questions: [{ ask: "count", puzzle: "plane", start: "U -3 0" }] };
const ARROW_RIGHT = "\uE014";

const site = await serve(fileURLToPath(new URL("dist", root)), {
  "/script": [`<script src="/fewest.js"></script>${ELEMENT}`],
  "/strict": [
    `<script src="/fewest.js"></script>${ELEMENT}`,
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
  ],
  "/module": [`<script type="module" src="/elements.js"></script>${ELEMENT}`],
  "/game": [
    `<output></output><script type="module">
      import { loadWorker } from "/index.js";
      const say = (text) => document.querySelector("output").append(text, " ");
      const solver = await loadWorker();
      say((await solver.solve(${JSON.stringify({ ...HARD, threads: 2 })})).steps);
      const closed = solver.solve(${JSON.stringify(ENDLESS)}).catch(({ name }) => name);
      solver.close();
      say(await closed);
    </script>`,
  ],
  "/sandbox": [
    `<iframe sandbox="allow-scripts" width="700" height="480" src="/embed.html#v=1&${HARDEST}"></iframe>`,
  ],
});
const webkit = await startWebKit();
console.log(`WebKitGTK ${webkit.version}`);
after(() => webkit.close());

/** In the page: the text of what matches, through shadow roots; for a canvas, how many colours it has. */
function read(selector) {
  const find = (within) => [
    ...within.querySelectorAll(selector),
    ...[...within.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? find(shadowRoot) : [])),
  ];
  const colours = (canvas) =>
    new Set(
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    ).size;
  return find(document).map((each) => (each.getContext ? colours(each) : each.textContent));
}

const shows = (selector, pattern) =>
  eventually(async () => assert.match((await webkit.evaluate(read, selector)).join("\n"), pattern));
const draws = () => eventually(async () => assert.ok((await webkit.evaluate(read, ".stage canvas"))[0] > 20));

for (const [name, address, selector, pattern] of [
  ["the page solves tiles", `${site}/#${HARDEST}`, ".headline", /^31 moves$/],
  ["the page solves the plane", `${site}/#puzzle=plane&start=U+9+0`, ".headline", /^6 moves$/],
  ["the page runs from disk", `${new URL("dist/index.html", root)}#${HARDEST}`, ".headline", /^31 moves$/],
  ["the script solves", `${site}/script`, ".headline", /^31 moves$/],
  ["the script solves under a strict policy", `${site}/strict`, ".headline", /^31 moves$/],
  ["the module solves", `${site}/module`, ".headline", /^31 moves$/],
  ["a race ends", `${site}/embed.html#v=1&${HARDEST}&mode=race&algorithms=astar&expanded=all`, "td", /^31$/m],
  [
    "a worksheet is dealt",
    `${site}/embed-course.html#v=1&student=Ann&sheet=${encodeURIComponent(JSON.stringify(SHEET))}`,
    "#asked",
    /number of moves/,
  ],
  ["the page solves a level", `${site}/#puzzle=level`, ".headline", /^\d+ moves$/],
]) {
  test(name, async () => {
    await webkit.open(address);
    await shows(selector, pattern);
    await draws();
    writeFileSync(new URL("build/webkit.png", root), await webkit.screenshot());
  });
}

test("a game takes the arrow keys", async () => {
  await webkit.open(`${site}/embed.html#v=1&puzzle=plane&start=U+0+-3&mode=play`);
  await shows(".headline", /^0 moves made$/);
  await webkit.evaluate(() => document.querySelector("fewest-puzzle").focus());
  await webkit.press(ARROW_RIGHT, ARROW_RIGHT);
  await shows(".verdict", /Solved!/);
});

test("loadWorker proves a hard board, and closes", async () => {
  await webkit.open(`${site}/game`);
  await shows("output", new RegExp(`^${HARD_STEPS} AbortError $`));
});

test("a sandboxed frame solves", async () => {
  await webkit.open(`${site}/sandbox`);
  await webkit.enterFrame();
  await shows(".headline", /^31 moves$/);
});
