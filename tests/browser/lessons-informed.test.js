import { expect, test } from "vitest";
import { addressOf, openApp, press, textOf } from "../support/browser.js";
import { ordered, slide, tileDistances } from "../support/oracles.js";
import { fewest } from "../support/product.js";
import { fewestSlides } from "../support/tile-oracle.js";

const numbersIn = (text) =>
  (text.match(/\d[\d,]*\d|\d/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
const quoted = async (page, paragraph) =>
  numbersIn(await page.locator("article > p").nth(paragraph).textContent());
const holding = (...numbers) => expect.arrayContaining(numbers);
const LANGUAGES = ["en-US", "zh-CN"];

const [START, B, GOAL] = [[2, 5, 4, 1, 0, 3], [2, 0, 4, 1, 5, 3], ordered(6)];

/** A* on the lesson's detour: the deepest first among equals, and then the newest. */
function detourSearch(estimate, reopens = true) {
  const f = ({ tiles, g }) => g + (String(tiles) === String(B) ? estimate : 0);
  const nodes = new Map([[String(START), { tiles: START, g: 0, age: 0, open: true, taken: 0 }]]);
  for (;;) {
    const all = [...nodes.values()];
    const [node] = all.filter(({ open }) => open).sort((a, b) => f(a) - f(b) || b.g - a.g || b.age - a.age);
    if (String(node.tiles) === String(GOAL))
      return { steps: node.g, reopened: all.filter(({ taken }) => taken > 1).length };
    Object.assign(node, { open: false, taken: node.taken + 1 });
    for (const tiles of [..."UDLR"].map((letter) => slide(node.tiles, 3, letter)).filter(Boolean)) {
      const child = nodes.get(String(tiles)) ?? { tiles, g: Infinity, age: nodes.size, taken: 0 };
      nodes.set(String(tiles), child);
      if (node.g + 1 < child.g && (reopens || !child.taken))
        Object.assign(child, { g: node.g + 1, open: true });
    }
  }
}

test("each estimate for B does what an A* written apart from the engine does", async () => {
  const page = await openApp({ lesson: "astar" });
  const figure = page.locator("article figure").first();
  const distance = tileDistances(GOAL, 3).get(String(B));
  for (let estimate = 0; estimate <= 14; estimate++) {
    await figure.getByRole("slider").fill(String(estimate));
    const { steps, reopened } = detourSearch(estimate);
    const kind =
      estimate <= 1 ? "Admissible and" : estimate <= distance ? "Admissible, but" : "Not admissible";
    expect(await figure.getByRole("status").textContent()).toMatch(
      new RegExp(`^${kind}.* finds ${steps} moves.* reopens ${reopened || "no"} board`),
    );
  }
});

test.each(LANGUAGES)("the A* lesson in %s opens on a longer route, and on a reopening", async (locale) => {
  const page = await openApp({ lesson: "astar" }, { locale });
  await page.locator(".onward").waitFor();
  const [high, exact] = await page
    .locator("figure input")
    .evaluateAll((all) => all.map((each) => each.valueAsNumber));
  const distances = tileDistances(GOAL, 3);
  const best = distances.get(String(START));
  expect(exact).toBe(distances.get(String(B)));
  expect(detourSearch(high).steps).toBeGreaterThan(best);
  expect(detourSearch(exact).reopened).toBeGreaterThan(0);
  expect(await quoted(page, 3)).toEqual(holding(exact, high, detourSearch(high).steps, best));
  expect((await quoted(page, 4)).at(-1)).toBe(detourSearch(exact, false).steps);
});

test.each(LANGUAGES)("the 15-puzzle lesson in %s quotes the searches of its figures", async (locale) => {
  const page = await openApp({ lesson: "idastar" }, { locale });
  await page.locator(".onward").waitFor();
  const starts = await page
    .locator("article fewest-puzzle")
    .evaluateAll((all) => all.map(({ start }) => start));
  const [small, middling, shuffled] = starts.map((start) => ({ puzzle: "tiles", start }));
  const statsOf = (fields) => fewest.solve({ ...middling, algorithm: "idastar", ...fields }).stats;
  const rounds = fewest
    .trace({ ...small, algorithm: "idastar" })
    .expansions.map(({ threshold }) => threshold);
  const steps = fewestSlides(numbersIn(middling.start), ordered(16), 4);
  expect(await quoted(page, 0)).toEqual(holding(10_461_394_944_000, ...rounds));
  expect(await quoted(page, 1)).toEqual([
    steps,
    statsOf({ algorithm: "astar" }).peakStored,
    statsOf().peakStored,
  ]);
  expect(await quoted(page, 4)).toEqual(
    holding(statsOf().expanded, statsOf({ heuristic: "pattern-database" }).expanded),
  );

  const board = page.locator("figure fewest-puzzle");
  const estimates = () => expect.poll(async () => numbersIn(await page.locator(".dial p").textContent()));
  await board.scrollIntoViewIfNeeded();
  await estimates().toEqual((await quoted(page, 3)).slice(-3));
  await estimates().toContain(fewest.solve(shuffled).steps);
  // Another shortest route starts afresh, and the estimates are of its boards.
  const manhattans = async () => {
    const letters = (await board.locator(".moves button").allTextContents()).join("");
    return [...letters].map((_, made) => {
      const start = fewest.positionAfter({ ...shuffled, moves: letters.slice(0, made) }).position;
      return fewest.trace({ puzzle: "tiles", start, algorithm: "astar", count: 1 }).expansions[0].h;
    });
  };
  const before = await manhattans();
  await board.evaluate((element) => element.seek(9));
  await board.locator(".route-stepper button").first().click();
  await expect.poll(manhattans).not.toEqual(before);
  await estimates().toEqual((await quoted(page, 3)).slice(-3));
  const after = await manhattans();
  const parting = after.findIndex((estimate, made) => estimate !== before[made]);
  await board.evaluate((element, step) => element.seek(step), parting);
  await estimates().toEqual([after[parting], expect.any(Number), after.length - parting]);
  await board.evaluate((element) => element.seek(Infinity));
  await estimates().toEqual([0, 0, 0]);
  await page.locator(".dial button").click();
  await estimates().toEqual(Array(3).fill(expect.toSatisfy((value) => value > 0)));
});

test("the inversions follow the board as it is played, swapped and resized", async () => {
  const page = await openApp({ lesson: "parity" });
  const board = page.locator("figure fewest-puzzle");
  const count = () => textOf(page, "figure > [role=status]");
  await board.scrollIntoViewIfNeeded();
  await count().toBe("8 inversions: even, so it can be solved.");
  await board.evaluate((element) => element.seek(Infinity));
  await count().toContain("0 inversions");
  await press(page, "4×4");
  await count().toBe("9 inversions + 3 rows from the blank's home = 12: even, so it can be solved.");
  await textOf(page, "figure .headline").toContain("moves");
  for (const key of ["Enter", "Enter", "Shift+ArrowRight", "Enter"]) await board.locator("canvas").press(key);
  await count().toBe("10 inversions + 3 rows from the blank's home = 13: odd, so it cannot be solved.");
  await textOf(page, "figure .headline").toBe("No solution");
});

test("a lesson leads on to the next, the workbench, the lab and an experiment, and Back returns", async () => {
  const page = await openApp({ lesson: "formula" });
  await press(page, "Next: A*");
  for (const [label, address] of [
    ["Test your own heuristic", { mode: "heuristics", heuristic: "own" }],
    ["Step through A* in the lab", { mode: "lab", algorithm: "astar", heuristic: "manhattan" }],
  ]) {
    await press(page, label);
    await addressOf(page).toMatchObject(address);
    await page.goBack();
    await addressOf(page).toMatchObject({ lesson: "astar" });
  }
  await press(page, "Next: The 15-puzzle");
  await press(page, "Measure it on many boards");
  await press(page, "Run");
  await textOf(page, ".results thead").toContain("IDA* · Pattern database");
});
