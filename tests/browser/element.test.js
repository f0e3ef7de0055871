// How <fewest-puzzle> behaves in someone else's page.
import { expect, test } from "vitest";
import { headline, newPage, picture, position, press } from "../support/browser.js";
import { hostSite, puzzle } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const SCRIPT = `<script src="${cdn}/fewest.js"></script>`;

test("it is a good guest", async () => {
  const hostile =
    "<style>* { color: red; font-size: 40px; letter-spacing: 9px } button { display: none }</style>";
  const page = await host(
    `${hostile}${SCRIPT}${SCRIPT}<input autofocus><button>mine</button>${puzzle().repeat(20)}`,
  );
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await headline(page).toBe("2 moves");
  expect(
    await page
      .locator(".detail")
      .first()
      .evaluate((text) => [getComputedStyle(text).color, getComputedStyle(text).letterSpacing]),
  ).toEqual(["rgb(27, 33, 48)", "normal"]);
  expect(
    await page.evaluate(() => [document.activeElement.localName, document.adoptedStyleSheets.length]),
  ).toEqual(["input", 0]);
  expect(await page.locator("canvas").count()).toBeLessThan(5);
  await page.locator("canvas").first().press("End");
  await position(page).toContain("7 8 0");
  expect(
    await page.locator("fewest-puzzle").evaluateAll((all) => all.slice(0, 2).map((element) => element.step)),
  ).toEqual([2, 0]);
  await page.locator("canvas").first().hover();
  await page.mouse.wheel(0, 99999);
  await page.locator("fewest-puzzle").last().getByText("The fewest possible").waitFor();
  await expect.poll(() => page.workers()).toHaveLength(1);
  await page.locator("fewest-puzzle").evaluateAll((all) => all.map((element) => element.remove()));
  await expect.poll(() => page.workers()).toEqual([]);
  expect(requests.filter((url) => url.startsWith("http") && !url.endsWith("favicon.ico"))).toEqual([]);
});

test("the host's shortcuts get only the keys that it has no use for", async () => {
  const spy = '<script>var heard = []; addEventListener("keydown", ({ key }) => heard.push(key));</script>';
  const page = await host(`${spy}${SCRIPT}${puzzle('mode="play"')}`);
  await picture(page);
  for (const key of ["ArrowRight", "n"]) await page.locator("canvas").press(key);
  for (const key of ["s", "ArrowLeft", "Escape"]) await page.getByLabel("Your answer").press(key);
  expect(await page.evaluate(() => globalThis.heard)).toEqual(["n", "Escape"]);
});

test("the host picks the theme, and a change of colour repaints the board", async () => {
  const page = await host(`${SCRIPT}${puzzle('theme="light"')}`, { colorScheme: "dark" });
  const corner = () =>
    expect.poll(() =>
      page
        .locator("canvas")
        .evaluate((canvas) => String(canvas.getContext("2d").getImageData(0, 0, 1, 1).data)),
    );
  await corner().toBe("245,244,240,255");
  await page.locator("fewest-puzzle").evaluate((element) => element.removeAttribute("theme"));
  await corner().toBe("18,21,29,255");
  await page.evaluate(() => document.body.style.setProperty("--fewest-board", "rgb(1 2 3)"));
  await corner().toBe("1,2,3,255");
});

test("it fills the screen when asked, and comes back", async () => {
  const page = await host(`${SCRIPT}${puzzle()}`);
  const height = () => expect.poll(async () => (await page.locator(".layout").boundingBox()).height);
  await press(page, "Full screen");
  await height().toBeGreaterThan(460);
  await press(page, "Leave full screen");
  await height().toBe(460);
});

test.each(["solution", "play", "exercise", "lab", "race", "heuristics"])(
  "%s keeps its controls inside 410×300 and a phone",
  async (mode) => {
    for (const [width, height] of [
      [410, 300],
      [360, 460],
    ]) {
      const page = await newPage({ viewport: { width, height } });
      await page.goto(`${cdn}/embed.html#puzzle=tiles&start=867254301&algorithms=astar&mode=${mode}`);
      await page.locator(":is(.player, .choices) button:visible").last().waitFor();
      await picture(page);
      const outside = await page
        .locator(":is(.player, .verdict, .coaching, .choices) :is(button, select, input, textarea):visible")
        .evaluateAll((all) =>
          all
            .filter((control) => {
              const { right, bottom } = control.getBoundingClientRect();
              return right > innerWidth || bottom > innerHeight;
            })
            .map((control) => control.outerHTML),
        );
      expect(outside).toEqual([]);
    }
  },
);

test.each([340, 600])("at %i px, the corner's buttons are inside and cover nothing", async (width) => {
  const views = [
    "mode=solution",
    "mode=lab algorithm=astar",
    "mode=race",
    "mode=heuristics",
    "mode=misspelt",
  ];
  const page = await host(
    `<script src="${cdn}/fewest-course.js"></script><div style="width: ${width}px">${views.map((view) => puzzle(view)).join("")}</div>`,
    { viewport: { width: 900, height: 2400 } },
  );
  await expect.poll(() => page.locator("button.full-screen").count()).toBe(views.length);
  const misplaced = await page.locator("button.corner").evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const root = button.getRootNode();
      const { x, y, width, height } = button.getBoundingClientRect();
      const under = root.elementsFromPoint(x + width / 2, y + height / 2);
      const fits =
        under.includes(root.firstChild) && !under.some((each) => each.matches("canvas, select, input"));
      return fits ? [] : `${root.host.mode}: ${button.title}`;
    }),
  );
  expect(misplaced).toEqual([]);
  const [heuristic, weight] = await Promise.all(
    ["Heuristic", "Weight"].map((name) =>
      page.locator(".lab").getByLabel(name, { exact: true }).boundingBox(),
    ),
  );
  expect(weight.y).toBe(heuristic.y);
  expect(heuristic.width).toBeGreaterThan(120);
});

test("an element that is removed frees its replay and its search", async () => {
  const spy = `<script>
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      globalThis.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
      return instance;
    };
  </script>`;
  // With workers banned, the searches use the memory that the page can see.
  const page = await host(`${spy}${SCRIPT}${puzzle()}`, { policy: "worker-src 'none'", tolerate: /worker/ });
  const sizes = await page.evaluate(async () => {
    const bytes = [];
    while (bytes.length < 8) {
      const element = document.createElement("fewest-puzzle");
      Object.assign(element, {
        puzzle: "level",
        start: `X${".".repeat(1997)}O${`/${".".repeat(1999)}`.repeat(99)}`,
        mode: "lab",
        expanded: 50_000,
      });
      document.body.prepend(element);
      while (element.step < 50_000) await new Promise(requestAnimationFrame);
      element.remove();
      bytes.push(globalThis.memory.buffer.byteLength);
    }
    return bytes;
  });
  expect(sizes.at(-1)).toBeLessThan(1.5 * sizes[2]);
});

test("an upright swipe scrolls the host page only until play has begun", async () => {
  const page = await host(`${SCRIPT}${puzzle('mode="play"')}`);
  const swipes = () =>
    expect.poll(() => page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).touchAction));
  await swipes().toBe("pan-y");
  await press(page, "Right");
  await swipes().toBe("none");
});
