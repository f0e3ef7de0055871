// Marking on the page. The puzzles are fixed, so that the scores can be worked out by eye.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeCode } from "../../web/state/worksheet/submission.ts";
import { expectAccessible } from "../support/accessibility.js";
import { position, press, textOf } from "../support/browser.js";
import { card, goToStep, openSheet, setFields } from "../support/builder.js";
import { dropPaths, pasteCodes, pickFiles, pickFolder, rowsOn, savedCsv } from "../support/marking.js";
import { cli, root } from "../support/product.js";
import { scratch } from "../support/scratch.js";
import { serve } from "../support/serve.js";

const SHEET = {
  fewest: 1,
  title: "Week 3",
  questions: [
    { ask: "route", puzzle: "tiles", start: "123456078", points: 2 },
    { ask: "count", puzzle: "plane", start: "U 0 3", text: "<i>Roll</i> it home" },
  ],
};
const work = (student, ...attempts) => ({ fewest: 1, student, attempts });
const json = (...given) => JSON.stringify(work(...given));
const NAME = '=<img src=x onerror="alert(1)">';

const { folder, file } = scratch();
const classFolder = join(folder, "class");
mkdirSync(join(classFolder, "late"), { recursive: true });
for (const [name, contents] of Object.entries({
  "s10.json": json("Bo", ["RUDR"], ["3"]),
  "s9.json": `\ufeff${json("Ann", ["U", "RR"], ["2"])}`,
  "late/s1.json": Buffer.from(`\ufeff${json("李雷", ["RR"], [])}`, "utf16le"),
  "t-name.json": json(NAME, [], ["5", "2"]),
  "u-again.json": json(" ANN", ["RR"], ["7"]),
  "v-cut.json": json("Cy", ["RR"], ["2"]).slice(0, -9),
  "w-other.json": json("Di", ["RR"]),
  "x-photo.png": Buffer.from([137, 80, 78, 71, 0, 0, 0, 1, 2, 3]),
  ".DS_Store": Buffer.from([0, 0, 0, 1, 66]),
  "sheet.json": JSON.stringify(SHEET),
}))
  file(`class/${name}`, contents);

const CLASS = [
  ["李雷", 2, 2, 0],
  ["Ann", 3, 2, 1],
  ["Bo", 1, 1, 0],
  [NAME, 1, 0, 1],
];
const status = (page) => textOf(page, ".marking-status");

async function openMarking(sheet = SHEET, options = {}) {
  const page = await openSheet(sheet, options);
  await goToStep(page, "Mark");
  return page;
}

async function markedClass(options) {
  const page = await openMarking(SHEET, options);
  await pickFolder(page, classFolder);
  await rowsOn(page).toEqual(CLASS);
  return page;
}

test.each(["disk", "a server"])(
  "on a page from %s, a dropped folder gives the command's CSV, and names what it leaves out",
  async (from) => {
    const page = await openMarking();
    if (from !== "disk") {
      await page.goto(
        `${await serve(`${root}dist`)}/#${new URLSearchParams({ v: 1, build: JSON.stringify(SHEET) })}`,
      );
      await goToStep(page, "Mark");
    }
    await dropPaths(page, [classFolder]);
    await rowsOn(page).toEqual(CLASS);
    await status(page).toBe("4 students marked. The mean is 1.75 out of 3.");
    expect(await page.locator(".refused li").allTextContents()).toEqual([
      expect.stringMatching(/^class\/u-again.json “Ann” is marked already, from class\/s9.json/),
      expect.stringMatching(/^class\/v-cut.json .*cut short/),
      expect.stringMatching(/^class\/w-other.json .*another sheet/),
      expect.stringMatching(/^class\/x-photo.png .*not a submission/),
    ]);
    await textOf(page, ".inbox li .hint").toBe("Passed over: class/.DS_Store, class/sheet.json");
    expect(await page.locator(".worst li").allTextContents()).toEqual([
      "Question 2<i>Roll</i> it home50% of the points2 in full, 1 unanswered",
      "Question 1Find a route62% of the points2 in full, 1 unanswered",
    ]);

    await press(page, "Total");
    const output = join(folder, "marks.csv");
    cli(["worksheet", "mark", join(classFolder, "sheet.json"), classFolder, "--output", output]);
    expect(await savedCsv(page)).toBe(readFileSync(output, "utf8"));
  },
);

test("the table is sorted and searched, and a score opens that answer on the board", async () => {
  const page = await markedClass();
  const [lei, ann, bo, odd] = CLASS;
  await press(page, "Total");
  await rowsOn(page).toEqual([bo, odd, lei, ann]);
  await press(page, "Total");
  await rowsOn(page).toEqual([ann, lei, bo, odd]);
  await press(page, "Question 1");
  await rowsOn(page).toEqual([odd, bo, lei, ann]);

  await page.getByRole("row", { name: "Bo" }).getByRole("cell").nth(1).click();
  const dialog = page.getByRole("dialog");
  await dialog.locator(".record button").filter({ hasText: "RUDR" }).click();
  await dialog.locator(".stage canvas").press("End");
  await position(dialog).toMatch(/Move 4.*7 8 0/);
  await dialog.getByRole("navigation").getByRole("button").nth(1).click();
  await press(dialog, "Next student");
  await textOf(dialog, "h2").toBe("李雷");
  await textOf(dialog, ".asked .title").toContain("Question 2");
  await page.keyboard.press("Escape");
  await textOf(page, ".marks :focus").toBe("Bo");

  await page.getByLabel("Find a student").fill("aN");
  await rowsOn(page).toEqual([ann]);
});

test("more is added later, and a wrong lot is removed and brought back", async () => {
  const page = await markedClass();
  await pasteCodes(page, "see attached");
  await textOf(page, ".inbox [role=alert]").toContain("There is no code in this");
  const [eve, flo] = await Promise.all(["Eve", "Flo"].map((name) => writeCode(work(name, ["RR"], ["2"]))));
  await pasteCodes(page, `Eve,${eve}\nFlo,${flo.slice(0, -12)}`);
  await rowsOn(page).toEqual([...CLASS, ["Eve", 3, 2, 1]]);
  await textOf(page, ".refused ul").toContain("Pasted text 2:2 A code has been cut short");
  await pickFiles(page, [file("all.zip", "PK"), file("form.csv", `student,q1\nFlo,${flo}\n`)]);
  const more = [
    ["Eve", 3, 2, 1],
    ["Flo", 3, 2, 1],
  ];
  await rowsOn(page).toEqual([...CLASS, ...more]);
  await textOf(page, ".refused ul").toContain("all.zip This is a zip");

  await page.getByText("What was added").click();
  await press(page, "Remove class");
  await rowsOn(page).toEqual(more);
  await press(page, "Clear all");
  await rowsOn(page).toEqual([]);
  for (const _ of [1, 2]) await press(page, "Undo removing");
  await rowsOn(page).toEqual([...CLASS, ...more]);
});

test("other points, another language and a reload keep the work", async () => {
  const page = await markedClass();
  await goToStep(page, "Questions");
  await setFields(card(page, 2), { points: 10 });
  await goToStep(page, "Mark");
  const repointed = CLASS.map(([name, , first, second]) => [name, first + 10 * second, first, 10 * second]);
  await rowsOn(page).toEqual(repointed);
  await page.getByLabel("Or paste codes").fill("FEWEST1.half");
  await press(page, "中文");
  await status(page).toContain("已批改 4 名学生");
  expect(await page.getByLabel("或粘贴答卷码").inputValue()).toBe("FEWEST1.half");
  await page.reload();
  await rowsOn(page).toEqual(repointed);
});

test("a large class can be stopped and continued, and is shown a page at a time", async () => {
  const page = await openMarking({ questions: [{ ask: "solvable", puzzle: "tiles", size: "3x3" }] });
  const students = Array.from({ length: 150 }, (_, at) => `s${at + 1}`);
  const codes = await Promise.all(students.map((student) => writeCode(work(student, []))));
  // Stop is pressed part of the way through, however fast the machine.
  await page.locator(".running").evaluate((running) => {
    const [bar, stop] = running.querySelectorAll("progress, button");
    const watcher = new MutationObserver(() => {
      if (bar.value < 20) return;
      watcher.disconnect();
      stop.click();
    });
    watcher.observe(bar, { attributes: true });
  });
  await pasteCodes(page, codes.join("\n"));
  await status(page).toBe("Stopped at 20 of 150.");
  expect(await page.getByRole("button", { name: "Download CSV" }).count()).toBe(0);
  await press(page, "Continue");
  await rowsOn(page).toEqual(students.slice(0, 100).map((student) => [student, 0, 0]));
  await page.locator(".marks .pager button").last().click();
  await rowsOn(page).toEqual(students.slice(100).map((student) => [student, 0, 0]));
  expect((await savedCsv(page)).trim().split("\n")).toHaveLength(151);
});

test.each([{}, { colorScheme: "dark", viewport: { width: 360, height: 640 } }])(
  "with %j, axe finds nothing in the marks or in a replay",
  async (options) => {
    const page = await markedClass(options);
    await page.getByText("What was added").click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await press(page, "Ann");
    await position(page.getByRole("dialog")).not.toBe("");
    await expectAccessible(page);
  },
);
