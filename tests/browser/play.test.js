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

const near = { puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8", mode: "play" };
const remark = (page) => textOf(page, ".remark");

async function keys(page, ...pressed) {
  await textOf(page, "#position").not.toBe("");
  for (const key of pressed) await page.locator("canvas").press(key);
}

async function check(page, answer) {
  await page.getByLabel("Your answer").fill(answer);
  await press(page, "Check");
}

test.each([
  [near, ["ArrowLeft", "ArrowRight", "ArrowRight"], "Optimal: 2 moves."],
  [
    { puzzle: "plane", start: "U 0 3" },
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowLeft"],
    "4 against 2; move 1 is the first wasted.",
  ],
  [
    { puzzle: "level", start: "X..t#....O/1,4: split 1,9 1,6" },
    ["ArrowRight", "ArrowRight", "Space", "ArrowRight", "ArrowRight", "ArrowRight"],
    "Optimal: 5 moves.",
  ],
])("%j is played with keys, and judged at the goal", async (request, pressed, verdict) => {
  const page = await openApp({ ...request, mode: "play" });
  await keys(page, ...pressed);
  await remark(page).toBe(verdict);
});

test("clicks and swipes move tiles; undo, redo and a reload keep the game", async () => {
  const page = await openApp(near);
  await textOf(page, ".detail").toBe("The fewest possible is 2");
  await picture(page);
  await page.mouse.click(...(await onCanvas(page, 0.15, 0.3)));
  await position(page).toContain("0 2 3; 1 5 6; 4 7 8");
  await drag(page, await onCanvas(page, 0.5, 0.5), await onCanvas(page, 0.3, 0.5));
  await position(page).toContain("2 0 3");
  await press(page, "Undo");
  await headline(page).toBe("2 moves made");
  await press(page, "Redo");
  await page.reload();
  await position(page).toContain("2 0 3");
  await press(page, "Restart");
  await headline(page).toBe("0 moves made");
});

test("hints, marks and solving from here", async () => {
  const page = await openApp(near);
  await page.getByLabel("Mark each move").check();
  await keys(page, "ArrowRight", "ArrowUp");
  await expect
    .poll(() => page.locator(".moves button").evaluateAll((chips) => chips.map((chip) => chip.dataset.mark)))
    .toEqual(["✓", "✗"]);
  await press(page, "Hint");
  await remark(page).toBe("Next: down. 2 moves to go.");
  await press(page, "Solve from here");
  await position(page).toContain("7 8 0");
});

test("a block falls off a level, and play goes on from before the fall", async () => {
  const page = await openApp({ puzzle: "level", start: "X..O", mode: "play" });
  await keys(page, "ArrowRight", "ArrowDown");
  await position(page).toContain("The block fell.");
  await keys(page, "ArrowRight");
  await remark(page).toBe("Optimal: 2 moves.");
});

test.each([
  [near, "R U D R", "4 against 2; move 2 is the first wasted.", "4 0 6"],
  [
    { puzzle: "plane", start: "U 0 -900000000" },
    "R600000002L2",
    "600,000,004 against 600,000,000; move 600,000,001 is the first wasted.",
    "H 0 1",
  ],
  [{ puzzle: "level", start: "X..E..O" }, "RRRR", "Illegal at move 2.", "fell"],
])("%j checks %j, and the verdict shows the move", async (request, answer, verdict, shown) => {
  const page = await openApp({ ...request, mode: "play" });
  await check(page, answer);
  await press(page, verdict);
  await position(page).toContain(shown);
});

test("an exercise hides the optimum until it is finished or given up", async () => {
  const page = await openApp({ puzzle: "tiles", start: "867254301", mode: "exercise" });
  await check(page, "L");
  await remark(page).toBe("Not at the goal after 1 move.");
  expect(
    await page
      .getByText(/\b31\b/)
      .filter({ visible: true })
      .count(),
  ).toBe(0);
  expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(0);
  await press(page, "Give up");
  await textOf(page, ".detail").toBe("The fewest possible is 31");
});

test.each(["tiles", "plane", "level"])("a %s is made to order", async (puzzle) => {
  const page = await openApp({ puzzle });
  await page.getByText("Make a puzzle").click();
  await page.getByLabel("Fewest moves").fill("17");
  await press(page, "Make");
  await headline(page).toBe("17 moves");
});

test("a dropped UTF-16 file and a program's output give the wrong cases, which open on the board", async () => {
  const page = await openApp();
  await headline(page).toBe("12 moves");
  await page.locator("main").evaluate(
    (main, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "in.txt"));
      main.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [...Buffer.from("\ufeffU 3 0\r\nU -6 0\r\n", "utf16le")],
  );
  await textOf(page, ".contest [role=status]").toContain("2 cases");
  await page.getByLabel("Your program's output").fill("2\n9\n");
  await textOf(page, ".contest [role=status]").toContain("1 of 2 wrong");
  await textOf(page, "tbody td:last-child").toBe("9, not 4");
  await page.locator("tbody tr").click();
  await addressOf(page).toMatchObject({ start: "U -6 0" });
});
