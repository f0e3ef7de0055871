// A student's work through reloads, tabs, names and devices.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { position, press, textOf } from "../support/browser.js";
import { hostSite } from "../support/host-site.js";
import { fewest, root } from "../support/product.js";
import {
  answer,
  enter,
  giveName,
  giveUp,
  goToHandIn,
  goToQuestion,
  handInCode,
  handInFile,
  heard,
  standing,
  worksheetHtml,
} from "../support/worksheet.js";

const { host } = await hostSite(`${root}dist`);

const QUESTIONS = [
  { ask: "count", puzzle: "plane", start: "U -3 0" },
  { ask: "route", puzzle: "tiles", start: "1 2 3/4 5 6/0 7 8" },
];
const open = (attributes = 'student="Ann"', options) => host(worksheetHtml(QUESTIONS, attributes), options);
const box = (page) => expect.poll(() => page.locator(".reply").getByRole("textbox").inputValue());
const attempts = (page) => page.locator("fewest-worksheet").evaluate(({ submission }) => submission.attempts);

async function anotherTab(page, prepare) {
  const tab = await page.context().newPage();
  if (prepare) await tab.addInitScript(prepare);
  await tab.goto(page.url());
  return tab;
}

test("a reload, another language and a move in the page lose nothing, and restore no attempt", async () => {
  const page = await open("");
  await giveName(page, "Ann");
  await answer(page, 1, 5);
  await enter(page, "4");
  await goToQuestion(page, 2);
  for (const name of ["Up", "Right", "Undo"]) await press(page, name);
  await page.reload();
  await box(page).toBe("U");
  expect((await heard(page, "score"))[0].submission.attempts).toEqual([["5"], []]);
  await page.locator("fewest-worksheet").evaluate((element) => {
    element.lang = "zh";
    document.body.append(element);
  });
  await press(page, "重做");
  await position(page).toMatch(/1 2 3; 5 0 6; 4 7 8/);
  await page.evaluate(() => document.querySelector("fewest-worksheet").removeAttribute("lang"));
  await goToQuestion(page, 1);
  await box(page).toBe("4");
  await standing(page).toMatch(/2 attempts left/);
  expect(await heard(page, "ready")).toHaveLength(1);
});

test("work goes with the name, and a shared computer only offers the last one", async () => {
  const page = await open("");
  await press(page, "Start");
  await textOf(page, ".error").toBe("Give a name or a number.");
  await giveName(page, "Ann Lee");
  await answer(page, 1, 5);
  await press(page, "Ann Lee");
  await giveName(page, "Bo");
  await standing(page).toMatch(/3 attempts left/);
  await press(page, "Bo");
  await giveName(page, " ann  LEE");
  await standing(page).toMatch(/2 attempts left/);

  const next = await anotherTab(page);
  await next.getByRole("button", { name: "Continue as ann LEE" }).click();
  await standing(next).toMatch(/2 attempts left/);
  await next.locator(".student").click();
  await press(next, "Sign out");
  await next.reload();
  await next.getByRole("textbox").waitFor();
  expect(await next.getByRole("button").allTextContents()).toEqual(["Start"]);
});

test("two tabs share their attempts, even if one has not heard of the other's", async () => {
  const page = await open();
  const deaf = await anotherTab(page, () =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await enter(deaf, "2");
  for (const guess of [5, 6]) await answer(page, 1, guess);
  await press(deaf, "Submit");
  await standing(deaf).toMatch(/1 attempt left/);
  await box(deaf).toBe("2");
  await answer(deaf, 2, "UDRR");
  await expect.poll(() => attempts(page)).toEqual([["5", "6"], ["UDRR"]]);
  await goToQuestion(deaf, 1);
  await giveUp(page, 1);
  await press(deaf, "Submit");
  await standing(deaf).toBe("Question 1 · 0 of 1 point");
  expect(await attempts(deaf)).toEqual([["5", "6"], ["UDRR"]]);
});

test("full storage is owned up to, and a change of name and back restores no attempt", async () => {
  const page = await open("");
  await giveName(page, "Ann");
  const warning = page.getByText("This browser is not saving your work.");
  expect(await warning.count()).toBe(0);
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`f${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await answer(page, 1, 123456789);
  await warning.waitFor();
  for (const [from, to] of [
    ["Ann", "Bo"],
    ["Bo", "Ann"],
  ]) {
    await press(page, from);
    await giveName(page, to);
  }
  await standing(page).toMatch(/2 attempts left/);
});

test("the file and the code are marked as the page was, and bring the work to another device", async () => {
  const page = await open();
  await answer(page, 1, 2);
  await answer(page, 2, "UDRR");
  const [download, code] = [await handInFile(page), await handInCode(page)];
  expect(download.suggestedFilename()).toBe("Week-3-Ann.json");
  await page.getByRole("heading", { name: "1.5 of 2 points" }).waitFor();
  const file = await download.path();
  const sheet = { fewest: 1, seed: 7, questions: QUESTIONS };
  expect(fewest.mark(sheet, [readFileSync(file, "utf8")]).rows[0].total).toBe(1.5);

  async function bringIn(student, text) {
    const device = await open(`student="${student}"`);
    await goToHandIn(device);
    await device.locator("summary").click();
    await device.getByLabel("Paste your code").fill(text);
    await press(device, "Bring it in");
    return device;
  }
  await (await bringIn("ann", `Here it is: ${code}`))
    .getByRole("heading", { name: "1.5 of 2 points" })
    .waitFor();
  await (await bringIn("Bo", code)).getByText("This work was done under another name: “Ann”.").waitFor();
  const device = await bringIn("Ann", code.slice(0, -12));
  await device.getByText("A code has been cut short or altered.").waitFor();
  await device.locator("[type=file]").setInputFiles(file);
  await device.getByText("Your work has been brought in.").waitFor();
  await device.reload();
  await device.getByRole("heading", { name: "1.5 of 2 points" }).waitFor();
});

// What students have stored must open in every later release. Add to this; never change it.
test("work that was stored in version 1 comes back, and a damaged draft is passed over", async () => {
  const page = await open("");
  await page.evaluate(() => {
    const key = 'fewest.worksheet.1 ["10e7jz5ukon","ann"]';
    localStorage.setItem(
      `${key} submission`,
      '{"fewest":1,"sheet":"10e7jz5ukon","student":"Ann","attempts":[["5"],[]]}',
    );
    localStorage.setItem(`${key} place`, "1");
    localStorage.setItem(`${key} 0`, '{"line":7');
    localStorage.setItem(`${key} 1`, '{"line":{"history":"UR","cursor":1,"step":1},"answer":"up"}');
    sessionStorage.setItem("fewest.worksheet.1 10e7jz5ukon", "Ann");
  });
  await page.reload();
  await box(page).toBe("up");
  await position(page).toMatch(/1 2 3; 0 5 6; 4 7 8/);
  await goToQuestion(page, 1);
  await standing(page).toMatch(/2 attempts left/);
});
