// Someone with a real toy and a phone. They know only what the screen says.

import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { addressOf, headline, openApp, press, textOf } from "../support/browser.js";
import { obey } from "../support/hand.js";
import { boardText, ordered } from "../support/oracles.js";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
const SCRAMBLE = [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12];
const fifteen = { puzzle: "tiles", start: boardText(SCRAMBLE, 4) };
const instruction = (page) => textOf(page, ".instruction");
const count = (page) => textOf(page, ".step-count");
const rowByRow = (page) => page.getByRole("checkbox", { name: "Row by row" });

/** Taps Next as fast as it can, and gives what was on screen before each tap. */
const tapThrough = (page, most = Infinity) =>
  page.locator(".follow:has(.instruction strong)").evaluate((view, taps) => {
    const [said, next] = [[], view.querySelector(".walk-buttons .primary")];
    for (; next.ariaDisabled !== "true" && said.length < taps; next.click())
      said.push(view.querySelector(".instruction").textContent);
    return said;
  }, most);

function carriedOut(start, columns, sentences) {
  const board = [...start];
  for (const sentence of sentences) obey(board, columns, sentence);
  return board;
}

test("the way in is on the first screen, and taps and keys go on and back", async () => {
  const page = await openApp(fifteen, phone);
  await headline(page).toBe("15 moves");
  const way = await page.getByRole("button", { name: "Follow step by step" }).boundingBox();
  expect(way.y + way.height).toBeLessThanOrEqual(640);
  await press(page, "Follow step by step");
  await instruction(page).toBe("Slide 5 down");
  await textOf(page, ".card .note").toBe("9, 13 go with it");
  await page.locator(".instruction").tap();
  await page.keyboard.press("Space");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowLeft");
  await count(page).toBe("Step 3 of 7");
  await page.locator(".stage canvas").click({ position: { x: 50, y: 100 }, clickCount: 2 });
  await press(page, "List");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^6 / }).dblclick();
  await count(page).toBe("Step 6 of 7");
  await press(page, "Start again");
  await press(page, "Return to step 6");
  await press(page, "Back");
  await count(page).toBe("Step 5 of 7");
  await page.keyboard.press("Home");
  expect(carriedOut(SCRAMBLE, 4, await tapThrough(page))).toEqual(ordered(16));
  await textOf(page, ".card .note").toBe("15 moves, the fewest possible");
  await textOf(page, "#position").toContain("13 14 15 0");
});

test("an unproven route, and the place in it, outlast a reload, Back, another method and another language", async () => {
  const board = [...Array(25).keys()].reverse();
  const page = await openApp({ puzzle: "tiles", start: boardText(board, 5) }, phone);
  await press(page, "Follow step by step");
  const early = page.getByRole("button", { name: "Start now" });
  await early.or(page.locator(".instruction strong")).first().waitFor();
  if (await early.isVisible()) await early.click();
  const said = await tapThrough(page, 10);
  const place = await page.locator(".step-count").textContent();
  await addressOf(page).toMatchObject({ mode: "follow" });
  await page.reload();
  await count(page).toBe(place);
  said.push(...(await tapThrough(page, 10)));
  await page.goBack();
  await textOf(page, ".detail").toContain("Not proven");
  await page.goForward();
  await count(page).toMatch(/^Step 21 /);
  await rowByRow(page).check();
  await count(page).toMatch(/^Step 1 /);
  await rowByRow(page).uncheck();
  await count(page).toBe(place.replace("11", "21"));
  await press(page, "中文");
  await instruction(page).toMatch(/^把 \d+ 向.推$/);
  said.push(...(await tapThrough(page)));
  expect(carriedOut(board, 5, said)).toEqual(ordered(25));
  await textOf(page, ".card .note").toMatch(/^共 \d+ 步$/);
});

test("the screen is kept awake while Follow is on show, and a refusal is harmless", async () => {
  const page = await openApp({ puzzle: "plane", start: "U -900000000 0" });
  await page.evaluate(() => {
    Object.assign(globalThis, { asked: 0, held: new Set() });
    navigator.wakeLock.request = async () => {
      if (++globalThis.asked === 1) throw new DOMException("Low battery", "NotAllowedError");
      const lock = { release: async () => globalThis.held.delete(lock) };
      globalThis.held.add(lock);
      return lock;
    };
  });
  const locks = () => expect.poll(() => page.evaluate(() => [globalThis.asked, globalThis.held.size]));
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Follow step by step");
  await instruction(page).toBe("Roll down 600,000,000 times");
  await locks().toEqual([1, 0]);
  await comeBack();
  await comeBack();
  await locks().toEqual([3, 1]);
  await press(page, "Back to the solution");
  await comeBack();
  await locks().toEqual([3, 0]);
});

test("row by row names its stages, prints, shares as a page, and leaves the other views working", async () => {
  const page = await openApp(fifteen);
  await rowByRow(page).check();
  await textOf(page, ".detail").toBe("Easy to learn; there may be a shorter way");
  await textOf(page, ".stage-line").toMatch(/^Row 1 · stage 1 of \d+ Bring 1 home$/);
  await press(page, "Next stage");
  await textOf(page, ".stage-line strong").toBe("Bring 2 home");
  await press(page, "Lab");
  await press(page, "Step forward");
  await page.getByText("1 expanded").waitFor();
  await press(page, "Race");
  await page.locator(".race tbody tr").first().waitFor();
  expect(await page.getByText(/Cannot run|not a search/).count()).toBe(0);
  await press(page, "Solution");
  await press(page, "Follow step by step");
  await textOf(page, ".stage-line strong").toBe("Bring 1 home");

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  expect(
    await page.locator("body > :visible").evaluateAll((all) => all.map((part) => part.className)),
  ).toEqual(["fewest-steps fewest-paper"]);
  const ways = { "↑": "up", "↓": "down", "←": "left", "→": "right" };
  const items = await page.locator(".fewest-steps li").allTextContents();
  const printed = items.map((item) => item.split(" ")).map(([, tile, arrow]) => `${tile} ${ways[arrow]}`);
  expect(carriedOut(SCRAMBLE, 4, printed)).toEqual(ordered(16));
  await page.emulateMedia({ media: "screen" });

  await press(page, "Share");
  const link = expect.poll(() => page.locator("[name=link]").inputValue());
  await link.toMatch(/index\.html#.*algorithm=row-by-row.*mode=follow/);
  expect(await page.locator("[name=iframe]").isVisible()).toBe(false);
  await page.locator("dialog [name=mode]").selectOption("play");
  await expect.poll(() => page.locator("[name=link]").inputValue()).toMatch(/embed\.html#(?!.*row-by-row)/);
});

test("an unsolvable toy is offered a swap beside another goal, and Undo takes it back", async () => {
  const start = "1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12";
  const page = await openApp({ puzzle: "tiles", start }, phone);
  await textOf(page, ".repair strong").toBe("Lift out 14 and 15 and swap them.");
  await page.getByRole("button", { name: "Use the blank first goal" }).waitFor();
  await press(page, "Swap and solve");
  await headline(page).toBe("1 move");
  expect(await page.locator(".repair").isVisible()).toBe(false);
  await press(page, "Undo the change to the puzzle");
  await addressOf(page).toMatchObject({ start });
  await press(page, "Follow step by step");
  await page.locator(".follow .repair button").click();
  await instruction(page).toBe("Slide 12 up");
});

test("a route past the limit is refused", async () => {
  const page = await openApp({ puzzle: "tiles", start: "867254301", mode: "follow", algorithm: "dfs" });
  await headline(page).toBe("Too long to follow");
});

test("on a phone, the letters are explained wherever they are used", async () => {
  const page = await openApp({ puzzle: "tiles" }, phone);
  for (const view of ["Solution", "Play it", "Exercise"]) {
    await press(page, view);
    await page.getByText("U D L R: the blank goes up, down, left, right.").waitFor();
  }
  await press(page, "Play it");
  await press(page, "Hint");
  await textOf(page, ".remark").toBe("Next: blank left (tap 6). 12 moves to go.");
  expect(await page.locator(".pad .primary").getAttribute("aria-label")).toBe("Left");
  const level = await openApp(
    { puzzle: "level", start: "X..t.../......./......O\n1,4: split 3,1 1,7" },
    phone,
  );
  await level.getByText("S (⇄): swap to the other cube").waitFor();
});
