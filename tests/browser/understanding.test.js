// The page says how it read what people paste, names the goal, and shows where a route fails.
import { describe, expect, test } from "vitest";
import {
  addressOf,
  box,
  dropFile,
  headline,
  onCanvas,
  openApp,
  paste,
  picture,
  position,
  press,
  textOf,
} from "../support/browser.js";
import { hostSite } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const NEAR = { puzzle: "tiles", start: "123456078" };
const POJ = "2 3 4 1 5 x 7 6 8";
/** As Korf lists them: a number, and then a board that is 1, 2 or 3 moves from the blank-first goal. */
const KORF = ["1 0 2 3", "1 2 0 3", "1 2 3 0"].map((row) => `${row} 4 5 6 7 8 9 10 11 12 13 14 15`);

const WORDS = {
  "en-US": {
    blank: "Read as 3×3, with 9 as the blank.",
    pair: "Read as a start and its goal.",
    tiles: "the tiles to move",
    last: "Goal: blank last.",
    first: "Goal: blank first.",
    snail: "snail",
    useFirst: "blank first",
    useLast: "blank last",
    count: "Read as a count of 7.",
    top: "Illegal at move 3 (U). The blank is in the top row",
    far: "Tile 3 is not beside the blank.",
    optimal: "Optimal: 1 move.",
    undo: "Undo the change to the puzzle",
    shuffle: "Shuffle",
    next: "Next",
    one: "only the first case, and that answer is right",
    binary: "picture",
  },
  "zh-CN": {
    blank: "已识别为 3×3，9 表示空格。",
    pair: "已识别为初始状态和目标状态。",
    tiles: "依次移动的方块",
    last: "目标状态：空格在末尾。",
    first: "目标状态：空格在开头。",
    snail: "螺旋",
    useFirst: "空格在开头",
    useLast: "空格在末尾",
    count: "7",
    top: "第 3 步（U）不合法。 空格在第一行",
    far: "方块 3 与空格不相邻。",
    optimal: "最优：1 步。",
    undo: "撤销对题目的修改",
    shuffle: "打乱",
    next: "下一页",
    one: "只回答了第一组数据，答案正确",
    binary: "图片",
  },
};
const SCREENS = Object.keys(WORDS).flatMap((locale) => [
  [locale, 1280, 800],
  [locale, 360, 640],
]);

const steps = (page) => textOf(page, ".figure");
const answers = (page) => expect.poll(() => page.locator(".cases tbody td:last-child").allTextContents());
const take = (page, goal) => page.locator(".verdict button", { hasText: goal }).click();

async function check(page, answer) {
  await page.locator(".answer textarea").fill(answer);
  await page.keyboard.press("Enter");
}

/** How many of the canvas's pixels have the colour of a fault. */
async function faultPixels(page) {
  await picture(page);
  return page.locator(".stage canvas").evaluate((canvas) => {
    const probe = new OffscreenCanvas(1, 1).getContext("2d");
    probe.fillStyle = getComputedStyle(canvas).getPropertyValue("--_danger");
    probe.fillRect(0, 0, 1, 1);
    const [danger] = new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === danger).length;
  });
}

describe.each(SCREENS)("in %s at %i px", (locale, width, height) => {
  const words = WORDS[locale];
  const open = (request) => openApp(request, { locale, viewport: { width, height } });

  test("a guess is told by its own box, and an exercise keeps its secret", async () => {
    const page = await open({ ...NEAR, mode: "exercise" });
    await paste(page, "start", "+-------+\n| 1 2 3 |\n| 4 5 6 |\n| 9 7 8 |\n+-------+");
    await textOf(page, "#start-understood").toBe(words.blank);
    await textOf(page, "#goal-understood").toBe("");
    await paste(page, "goal", "1 2 3 4 5 6 7 8 9");
    await textOf(page, "#goal-understood").toBe(words.blank);
    await box(page, "cases").toBe("");
    await check(page, "Minimum number of moves = 7");
    await textOf(page, ".understood").toContain(words.count);
    expect(await page.locator(".verdict").textContent()).not.toContain("2");
    await check(page, "7 8");
    await textOf(page, ".understood").toContain(words.tiles);
    await check(page, "1 2 3\n4 5 6\n0 7 8\n\n1 2 3\n4 5 6\n7 0 8");
    await steps(page).toBe("1");
    await check(page, "RR");
    await textOf(page, ".understood").toBe("");
  });

  test("another goal is one click away, and is not left over for the next board", async () => {
    const page = await open();
    await paste(page, "start", "283104765");
    await textOf(page, ".goal").toContain(words.last);
    await take(page, words.snail);
    await steps(page).toBe("4");
    await press(page, words.undo);
    await take(page, words.snail);
    await paste(page, "start", "283164705");
    await steps(page).toBe("5");
    await page.reload();
    await paste(page, "start", POJ);
    await steps(page).toBe("19");
    await paste(page, "start", KORF[2]);
    await take(page, words.useFirst);
    await steps(page).toBe("3");
  });

  test("a goal that the user set stays, and the one in reach is offered", async () => {
    const page = await open();
    await paste(page, "goal", "123804765");
    await paste(page, "start", POJ);
    await take(page, words.useLast);
    await steps(page).toBe("19");
  });

  test("moves that end at another goal are judged against it in one click", async () => {
    const page = await open({ puzzle: "tiles", start: "102345678", goal: "123456780", mode: "exercise" });
    await check(page, "['Left']");
    await textOf(page, ".remark").toContain(words.last);
    expect(
      await page.locator(".remark").evaluate((line) => line.scrollHeight - line.clientHeight),
    ).toBeLessThan(2);
    await take(page, words.useFirst);
    await textOf(page, ".remark").toContain(words.optimal);
    await press(page, words.undo);
    await addressOf(page).toMatchObject({ goal: "123456780", moves: "L" });
  });

  test("an illegal move is named, explained and marked", async () => {
    const page = await open({ ...NEAR, mode: "play" });
    await steps(page).toBe("0");
    expect(await faultPixels(page)).toBe(0);
    for (const [answer, why] of [
      ["UUU", words.top],
      ["[7, 3]", words.far],
    ]) {
      await check(page, answer);
      await textOf(page, ".remark").toContain(why);
      expect(await faultPixels(page)).toBeGreaterThan(100);
    }
    await page.locator(".stage canvas").press("ArrowRight");
    expect(await faultPixels(page)).toBe(0);
  });

  test("two boards are a start and its goal, typed or pasted", async () => {
    const page = await open();
    await page.locator("[name=start]").selectText();
    await page.keyboard.type("12345678.\n123.46758");
    await steps(page).toBe("3");
    await textOf(page, "#start-understood").toBe(words.pair);
    await press(page, words.shuffle);
    await addressOf(page).toMatchObject({ goal: "1 2 3\n0 4 6\n7 5 8" });
    await paste(page, "start", POJ);
    await steps(page).toBe("19");
    await paste(page, "start", "12345678.\n123.46758");
    await box(page, "start").toBe("1 2 3\n4 5 6\n7 8 0");
    await box(page, "goal").toBe("1 2 3\n0 4 6\n7 5 8");
    await box(page, "cases").toBe("");
  });

  test("a batch gets a table, and another goal for all at once", async () => {
    const page = await open();
    await paste(page, "start", KORF.map((board, index) => `${index + 1} ${board}`).join("\n"));
    await textOf(page, ".batch-goal").toContain(words.last);
    await page.locator(".batch-goal button").click();
    await answers(page).toEqual(["1", "2", "3"]);
    await textOf(page, ".batch-goal").toBe(words.first);
    await press(page, words.undo);
    await textOf(page, ".batch-goal").toContain(words.last);
  });

  test("the table keeps its numbers whole, and its page through a reload", async () => {
    const page = await open();
    await paste(
      page,
      "start",
      Array.from({ length: 150 }, (_, row) => `U ${999_999_000 + 3 * row} -999999999`).join("\n"),
    );
    await press(page, words.next);
    await page.reload();
    await textOf(page, ".cases tbody td").toBe("101");
    await page.locator("[name=output]").fill("1234567890123\n".repeat(150));
    await textOf(page, ".cases .found").toBe("1234567890123");
    const lines = await page
      .locator(".cases .number")
      .evaluateAll((all) => all.map((each) => each.getClientRects().length));
    expect(new Set(lines)).toEqual(new Set([1]));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  test("an output for the first case alone is explained", async () => {
    const page = await open();
    await paste(page, "start", "283104765\n123804765\n283164705");
    await page.locator("[name=output]").fill("4\n");
    await textOf(page, ".contest [role=status]").toContain(words.one);
    await answers(page).toEqual(["4", "0", "5"]);
  });

  test("a binary file is refused in sight, and the puzzle stays", async () => {
    const page = await open(NEAR);
    const buffer = await page.screenshot();
    await page.locator("[type=file]").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await textOf(page, ".side > .error").toContain(words.binary);
    await paste(page, "start", "123456708");
    await textOf(page, ".side > .error").toBe("");
    await dropFile(page.locator("[name=goal]"), "task.pdf", "%PDF-1.7");
    await textOf(page, ".side > .error").toContain(words.binary);
    const { y } = await page.locator(".side > .error").boundingBox();
    expect(y > -1 && y < height).toBe(true);
    await steps(page).toBe("1");
  });

  test("a wrong route opens where it fails, the second time too", async () => {
    const page = await open();
    await paste(page, "start", "1 2 3 4 5 6 x 7 8\n1 2 3 4 5 6 7 x 8\n1 2 3 x 5 6 4 7 8");
    await page.locator("[name=output]").fill(`uuu\n${"lr".repeat(150)}u\ndrr`);
    await textOf(page, ".cases .note").toContain(words.top);
    for (const [row, made] of [
      [0, "2"],
      [1, "301"],
      [0, "2"],
    ]) {
      await page.locator(".cases button").nth(row).click();
      await steps(page).toBe(made);
    }
    await textOf(page, ".remark").toContain(words.top);
    await position(page).toContain("0 2 3; 1 5 6; 4 7 8");
    expect(await faultPixels(page)).toBeGreaterThan(100);
  });
});

test("an embed names both goals, and changes neither", async () => {
  const element = (more) => `<fewest-puzzle puzzle="tiles" start="283164705" ${more}></fewest-puzzle>`;
  const page = await host(
    `<script src="${cdn}/fewest.js"></script>${element("")}${element('mode="exercise"')}`,
  );
  await textOf(page, ".goal").toBe("Goal: blank last. The snail goal can be reached.");
  expect(await page.locator(".goal button").count()).toBe(0);
  await check(page, "5");
  await textOf(page, ".remark").toBe("That is not the fewest. Try again. Goal: blank last.");
  await check(page, "UULDR");
  await textOf(page, ".remark").toContain("The moves end at the snail goal.");
  expect(await page.locator(".remark button").count()).toBe(0);
});

test("a swap keeps a goal that came in the start: of a link, a file or an element", async () => {
  const start = "123456078\n123456708";
  const opened = await openApp();
  await dropFile(opened.locator("main"), "in.txt", start);
  const embedded = await host(
    `<script src="${cdn}/fewest.js"></script><fewest-puzzle editable puzzle="tiles" start="${start}" style="width:916px;height:680px"></fewest-puzzle>`,
  );
  for (const page of [opened, await openApp({ puzzle: "tiles", start }), embedded]) {
    await headline(page).toBe("1 move");
    await picture(page);
    for (const across of [0.15, 0.36]) await page.mouse.click(...(await onCanvas(page, across, 0.3)));
    await headline(page).toBe("No solution");
    expect(await page.locator("fewest-puzzle").getAttribute("goal")).toBe("1 2 3\n4 5 6\n7 0 8");
  }
});

test("a count and two boards are a contest, and a list goes to the goal that the user set", async () => {
  const page = await openApp();
  await paste(
    page,
    "start",
    "2\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15",
  );
  await answers(page).toEqual(["1", "2"]);
  await paste(page, "goal", "blank-first");
  await paste(page, "start", "102345678\n120345678\n012345678");
  await answers(page).toEqual(["1", "2", "0"]);
  await answers(await openApp({ puzzle: "tiles", start: KORF.join("\n"), goal: "blank-first" })).toEqual([
    "1",
    "2",
    "3",
  ]);
});
