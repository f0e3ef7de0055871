import { expect, test } from "vitest";
import { headline, newPage, openApp, press, textOf } from "../support/browser.js";

const tiles = { puzzle: "tiles", start: "182603475" };

async function share(page) {
  await press(page, "Share");
  return page.locator("dialog");
}

const linkIn = (dialog) => dialog.locator("[name=link]").inputValue();
const linked = (dialog) =>
  expect.poll(async () => Object.fromEntries(new URLSearchParams((await linkIn(dialog)).split("#")[1])));

test("every way of sharing follows the preview, through a change of language", async () => {
  const dialog = await share(await openApp({ ...tiles, mode: "lab" }));
  await dialog.getByLabel("Algorithm").selectOption("astar");
  await dialog.getByLabel("Heuristic", { exact: true }).selectOption("misplaced");
  await dialog.locator("[name=lang]").selectOption("zh-Hans");
  await linked(dialog).toMatchObject({ algorithm: "astar", heuristic: "misplaced", lang: "zh-Hans" });
  expect(await dialog.locator("[name=script]").inputValue()).toContain('heuristic="misplaced"');
  expect(await dialog.locator("[name=iframe]").inputValue()).toContain("heuristic=misplaced");
  expect(await dialog.locator(".entrant select").first().inputValue()).toBe("astar");
});

test.each([
  ["lab", { algorithm: "astar" }],
  ["race", { algorithms: "astar greedy" }],
])("the %s is shared at the page's step, and then at the preview's", async (mode, search) => {
  const page = await openApp({ ...tiles, mode, ...search, expanded: 1 });
  await textOf(page, ".clock").toBe("1 expanded");
  await press(page, "Step forward");
  const dialog = await share(page);
  await textOf(dialog, ".clock").toBe("2 expanded");
  await linked(dialog).toMatchObject({ expanded: "2" });
  await press(dialog, "Step forward");
  await linked(dialog).toMatchObject({ expanded: "3" });
  await dialog.locator("[name=theme]").selectOption("dark");
  await textOf(dialog, ".clock").toBe("3 expanded");

  await press(dialog, "Go to the end");
  const ending = mode === "lab" ? ".outcome" : "tbody";
  const ended = mode === "lab" ? /proven shortest/ : /yes.*no/;
  await textOf(dialog, ending).toMatch(ended);
  const opened = await newPage();
  await opened.goto(await linkIn(dialog));
  await textOf(opened, ending).toMatch(ended);
  await dialog.locator("[name=mode]").selectOption("solution");
  await linked(dialog).not.toHaveProperty("expanded");
});

test("moves made in the preview are shared in Play, and never in an exercise", async () => {
  const dialog = await share(await openApp({ ...tiles, mode: "play", moves: "D" }));
  await headline(dialog).toBe("0 moves made");
  await dialog.locator(".stage canvas").press("ArrowUp");
  await linked(dialog).toMatchObject({ mode: "play", moves: "U" });
  await dialog.locator("[name=mode]").selectOption("exercise");
  await headline(dialog).toBe("0 moves made");
  await dialog.locator(".stage canvas").press("ArrowUp");
  await press(dialog, "Give up");
  await dialog.locator("[name=theme]").selectOption("dark");
  await linked(dialog).toMatchObject({ mode: "exercise", theme: "dark" });
  const page = await newPage();
  await page.goto(await linkIn(dialog));
  await headline(page).toBe("0 moves made");
  expect(await page.getByRole("button", { name: "Give up" }).isVisible()).toBe(true);
});

test.each([
  { puzzle: "tiles", start: "113456780", mode: "heuristics" },
  { puzzle: "plane", algorithm: "dfs", mode: "lab" },
  { ...tiles, algorithms: "bfs psychic", mode: "race" },
])("nothing is offered for %j", async (request) => {
  const dialog = await share(await openApp(request));
  await textOf(dialog, "[role=alert]").toContain("This puzzle has an error");
  expect(await dialog.locator("[name=link]").count()).toBe(0);
});

test("an error that is made in the preview takes the offer away until it is mended", async () => {
  const dialog = await share(await openApp({ puzzle: "plane", mode: "lab" }));
  await dialog.getByLabel("Algorithm").selectOption("dfs");
  await textOf(dialog, "[role=alert]").toContain("This puzzle has an error");
  await dialog.getByLabel("Algorithm").selectOption("astar");
  await linked(dialog).toMatchObject({ algorithm: "astar" });
  expect(await dialog.locator("[role=alert]").count()).toBe(0);
});

test("the preview has Save and the count of routes only where what is shared has them", async () => {
  const page = await openApp(tiles);
  await page.locator(".route-stepper:visible").waitFor();
  const dialog = await share(page);
  await headline(dialog).toBe("12 moves");
  expect(await dialog.locator("button.save:visible, .route-stepper:visible").count()).toBe(0);
  for (const mode of ["experiments", "follow"]) {
    await dialog.locator("[name=mode]").selectOption(mode);
    await expect.poll(() => dialog.locator("button.save:visible").count()).toBe(1);
  }
});
