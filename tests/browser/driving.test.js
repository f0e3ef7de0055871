// A host page's calls on <fewest-puzzle>, and the events that it hears.
import { expect, test } from "vitest";
import { headline, picture, position, press, textOf } from "../support/browser.js";
import { hostSite, puzzle } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const SCRIPT = `<script src="${cdn}/fewest.js"></script>`;

test("properties drive it, text stays text, and errors follow the page's language", async () => {
  const page = await host(`${SCRIPT}${puzzle()}`);
  await headline(page).toBe("2 moves");
  const error = await page.locator("fewest-puzzle").evaluate((element) => {
    document.documentElement.lang = "zh-CN";
    Object.assign(element, { puzzle: "plane", start: "<img/src=x> 1 2" });
    return new Promise((done) => element.addEventListener("error", ({ detail }) => done(detail)));
  });
  expect(error).toMatchObject({
    code: "pose-unknown",
    line: 1,
    message: expect.stringMatching(/第 1 行.*<img\/src=x>/),
  });
  expect(await page.locator("img").count()).toBe(0);
});

test("calls wait for the puzzle that the attributes name", async () => {
  const calls = `<script>
    const [watched, played] = document.querySelectorAll("fewest-puzzle");
    watched.start = "867254301";
    watched.seek(30);
    for (const letter of "RUDR") played.move(letter);
  </script>`;
  const page = await host(`${SCRIPT}${puzzle()}${puzzle('mode="play"')}${calls}`);
  await position(page).toContain("Move 30");
  await textOf(page, ".remark").toContain("4 against 2");
});

/** Runs a function on a loaded element, with a list of the details of its `solved` events. */
async function drive(attributes, script) {
  const page = await host(`${SCRIPT}${puzzle(attributes)}`);
  await picture(page);
  const board = page.locator("fewest-puzzle");
  await board.evaluate((element) => {
    globalThis.solved = [];
    element.addEventListener("solved", ({ detail }) => globalThis.solved.push(detail));
  });
  await board.evaluate(script);
  return { page, board, solved: () => expect.poll(() => page.evaluate(() => globalThis.solved)) };
}

test("calls that are still waiting do not land on the next puzzle", async () => {
  const { page, board } = await drive('mode="play"', (element) => {
    for (const letter of "UR") element.move(letter);
    Object.assign(element, { start: "867254301", moves: "" });
  });
  await textOf(page, ".detail").toBe("The fewest possible is 31");
  expect(await board.getAttribute("moves")).toBe("");
});

test("a host that sets the next puzzle when one is solved gets a fresh game", async () => {
  const { page } = await drive('mode="exercise"', (element) => {
    element.addEventListener("solved", () => element.setAttribute("start", "023156478"));
    element.move("RR");
  });
  await position(page).toContain("0 2 3; 1 5 6; 4 7 8");
  await headline(page).toBe("0 moves made");
  await textOf(page, ".detail").toBe("Reach the goal in the fewest moves");
});

test("a listener can pause on the move that it hears of", async () => {
  const { page, board } = await drive("", (element) => {
    element.start = "867254301";
    element.addEventListener("move", ({ detail }) => detail.step >= 1 && element.pause());
    element.play();
  });
  await position(page).toContain("Move 1");
  await picture(page);
  expect(await board.evaluate((element) => element.step)).toBe(1);
});

test("reaching the goal is reported, however soon the next move comes", async () => {
  const { solved } = await drive('mode="play"', (element) =>
    [..."RRL"].map((letter) => element.move(letter)),
  );
  await solved().toMatchObject([{ moves: "RR" }]);
});

test("a change of language or of place keeps the focus, the help taken and the one `solved`", async () => {
  const { page, board, solved } = await drive('mode="exercise"', () => {});
  await press(page, "Give up");
  await position(page).toContain("7 8 0");
  await board.evaluate((element) => element.setAttribute("lang", "zh"));
  await textOf(page, ".detail").toBe("最少 2 步");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await solved().toMatchObject([{ helped: true }]);
  await board.evaluate((element) => document.body.prepend(element));
  await textOf(page, ".remark").toContain("最优");
  await solved().toHaveLength(1);
});
