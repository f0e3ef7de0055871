import { expect, test } from "vitest";
import {
  addressOf,
  drag,
  headline,
  onCanvas,
  openApp,
  picture,
  position,
  press,
  textOf,
} from "../support/browser.js";

const near = { puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8" };

test("it opens from disk on a solved example, and solves in a worker", async () => {
  const page = await openApp();
  await headline(page).toBe("12 moves");
  await expect.poll(() => page.workers()).toHaveLength(1);
  await textOf(page, ".comparison").toMatch(/Breadth-first1,044Bidirectional BFS96/);
});

test("the player plays, steps, scrubs and follows the move list", async () => {
  const page = await openApp(near);
  await press(page, "Play");
  await position(page).toContain("7 8 0");
  await press(page, "Step back");
  await position(page).toContain("7 0 8");
  await page.getByRole("slider").fill("0");
  await position(page).toContain("0 7 8");
  await press(page, "Move 2: right");
  await position(page).toContain("7 8 0");
  for (const [key, row] of [
    ["Home", "0 7 8"],
    ["ArrowRight", "7 0 8"],
    ["Space", "7 8 0"],
  ]) {
    await page.locator("canvas").press(key);
    await position(page).toContain(row);
  }
});

test("the address holds what is typed, even when it is wrong", async () => {
  const page = await openApp(near);
  await page.locator("[name=start]").fill("1 2 3\n4 <b> 6");
  await textOf(page, "#start-error").toContain("line 2, column 3: “<b>” is not a tile");
  await addressOf(page).toEqual({ v: "1", puzzle: "tiles", start: "1 2 3\n4 <b> 6" });
  await page.reload();
  await headline(page).toBe("Check the input");
  expect(await page.locator("[name=start]").inputValue()).toBe("1 2 3\n4 <b> 6");
});

test("swapping two tiles edits the start or the goal, and parity is explained", async () => {
  const page = await openApp(near);
  await headline(page).toBe("2 moves");
  await page.mouse.click(...(await onCanvas(page, 0.15, 0.3)));
  await page.mouse.click(...(await onCanvas(page, 0.36, 0.3)));
  await headline(page).toBe("No solution");
  await textOf(page, ".detail").toContain("parity");
  await addressOf(page).toMatchObject({ start: "2 1 3\n4 5 6\n0 7 8" });
  await drag(page, await onCanvas(page, 0.75, 0.61), await onCanvas(page, 0.82, 0.61));
  await headline(page).toBe("2 moves");
  await addressOf(page).toMatchObject({ goal: "2 1 3\n4 5 6\n7 8 0" });
});

test("shuffling gives a board that can reach the goal", async () => {
  const page = await openApp({ ...near, goal: "213456780" });
  await headline(page).toBe("No solution");
  await press(page, "Shuffle");
  await headline(page).toMatch(/^\d+ moves?$/);
});

test("any move of the longest route is in reach, and looks the same as one near home", async () => {
  const pictures = [];
  for (const [start, move, block] of [
    ["U 0 -999999999999999", "101", "H 0 -999999999999848"],
    ["U 0 -999", "101", "H 0 -848"],
  ]) {
    const page = await openApp({ puzzle: "plane", start });
    await headline(page).toMatch(/666/);
    await page.getByLabel("Move number").fill(move);
    await page.keyboard.press("Enter");
    await position(page).toContain(block);
    const [x, y] = await onCanvas(page, 0.3, 0.3);
    await drag(page, [x, y], [x - 13, y + 7]);
    await picture(page);
    pictures.push(await page.screenshot({ clip: { x: x + 130, y, width: 200, height: 250 } }));
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test("the block can be dragged and turned, and the overlays explain the count", async () => {
  const page = await openApp({ puzzle: "plane", start: "U 0 300" });
  await headline(page).toBe("200 moves");
  await picture(page);
  const [x, y] = await onCanvas(page, 0.5, 0.5);
  await drag(page, [x, y], [x + 56, y]);
  await addressOf(page).toMatchObject({ start: "U 0 301" });
  await page.mouse.click(x + 56, y);
  await addressOf(page).toMatchObject({ start: "H 0 301" });
  await press(page, "Lattice");
  await textOf(page, ".caption").toBe("1 move to the lattice + 2 for every 3 of 300 cells = 201");
  const plain = await picture(page);
  await press(page, "Distances");
  await textOf(page, ".caption").toContain("from each cell, standing.");
  expect(await picture(page)).not.toBe(plain);
});

test("a long search can be stopped and taken up again", async () => {
  const page = await openApp({
    puzzle: "plane",
    start: "U 900000 0",
    algorithm: "bfs",
    "max-megabytes": 1500,
  });
  await press(page, "Stop");
  await headline(page).toBe("Stopped");
  await press(page, "Keep searching");
  await headline(page).toBe("Searching…");
});

test("Back returns to the tab before, and keeps what was typed on the other", async () => {
  const page = await openApp(near);
  await headline(page).toBe("2 moves");
  await press(page, "Endless plane");
  await page.locator("[name=start]").fill("U 9 0");
  await addressOf(page).toMatchObject({ start: "U 9 0" });
  await press(page, "Lessons");
  await addressOf(page).toMatchObject({ lesson: "bfs" });
  await page.evaluate(() => history.go(-2));
  await headline(page).toBe("2 moves");
  await press(page, "Endless plane");
  await headline(page).toBe("6 moves");
});

test("edits that come faster than their answers all count", async () => {
  const burst = async (page, keys) => {
    await expect.poll(() => page.workers()).toHaveLength(1);
    await picture(page);
    await page.locator("canvas").evaluate(async (canvas, pressed) => {
      for (const key of pressed) {
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
        await Promise.resolve();
      }
    }, keys);
  };
  const plane = await openApp({ puzzle: "plane", start: "H 4 7" });
  await burst(plane, ["ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowRight"]);
  await addressOf(plane).toMatchObject({ start: "V 7 8" });
  const tiles = await openApp({ puzzle: "tiles", start: "123456780" });
  await burst(tiles, ["Enter", "Enter", "ArrowRight", "Enter", "Enter", "ArrowDown", "Enter"]);
  await addressOf(tiles).toMatchObject({ start: "2 5 3\n4 1 6\n7 8 0" });
});

test("Back undoes picking a level, and a contest's input taking the board", async () => {
  const page = await openApp({ puzzle: "level" });
  await headline(page).toBe("13 moves");
  await press(page, "Next level");
  await headline(page).toBe("17 moves");
  await page.getByText("Contest input").click();
  await page.locator("[name=cases]").pressSequentially("U 3 30");
  await addressOf(page).toMatchObject({ start: "U 3 30" });
  for (const before of ["17 moves", "13 moves"]) {
    await page.goBack();
    await headline(page).toBe(before);
  }
});

test("a change of language keeps the move on show", async () => {
  const page = await openApp(near);
  await press(page, "Step forward");
  await position(page).toContain("Move 1");
  await press(page, "中文");
  await position(page).toContain("第 1 步");
});

test("each tab offers only the options that its puzzle takes, as the engine read them", async () => {
  const page = await openApp({
    puzzle: "TILES",
    algorithm: "AStar",
    heuristic: "Linear-Conflict",
    mover: "Tile",
  });
  const chosen = () =>
    expect.poll(() =>
      page
        .locator("details[open] select:visible:not([name=ties], [name=order])")
        .evaluateAll((selects) => selects.map(({ value }) => value)),
    );
  await page.getByText("Search options").click();
  await chosen().toEqual(["astar", "linear-conflict", "tile"]);
  await press(page, "Endless plane");
  await page.locator("[name=algorithm]").selectOption("astar");
  await chosen().toEqual(["astar"]);
  await press(page, "Sliding tiles");
  await page.locator("[name=heuristic]").selectOption("manhattan");
  await chosen().toEqual(["astar", "manhattan", "tile"]);
  await addressOf(page).not.toHaveProperty("heuristic");
});

test.each([
  ["blank", "L", "Moves of the blank", "the tile"],
  ["Tile", "R", "Moves of the tiles", "the blank"],
])("with mover=%s, the words say whose way the letters name", async (mover, reversed, title, other) => {
  const page = await openApp({ puzzle: "tiles", start: "123456708", mover });
  await textOf(page, ".route .title span").toBe(title);
  await press(page, "Play it");
  await page.getByLabel("Your answer").fill(reversed);
  await press(page, "Check");
  await textOf(page, ".remark").toContain(`They do work if the letters follow ${other}.`);
});
