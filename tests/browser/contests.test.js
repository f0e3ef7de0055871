import { expect, test } from "vitest";
import { addressOf, headline, openApp, paste, press, textOf } from "../support/browser.js";
import { cli } from "../support/product.js";

test("either contest's input can be pasted on either tab, and a row opens its solution", async () => {
  const page = await openApp();
  await paste(page, "start", "U -3 0\r\nH 0 0\r\nU 0 900000000\r\n");
  await expect
    .poll(() => page.locator("tbody td:last-child").allTextContents())
    .toEqual(["2", "4", "600,000,000"]);
  await page.locator("tbody tr").nth(2).click();
  await headline(page).toBe("600,000,000 moves");
  await addressOf(page).toMatchObject({ puzzle: "plane", start: "U 0 900000000" });
  await paste(page, "start", "12345678.\n123.46758");
  await headline(page).toBe("3 moves");

  await paste(page, "start", "U -3 0\nH 0 0");
  await press(page, "Bloxorz");
  expect(await page.locator("[name=cases]").isVisible()).toBe(false);
  expect(await page.locator(".side").evaluate((side) => side.scrollTop)).toBe(0);
});

test("a long paste is paged, and its bad line is named", async () => {
  const page = await openApp();
  await paste(page, "start", `${Array.from({ length: 250 }, (_, row) => `U ${3 * row} 0\n`).join("")}U x 1`);
  await textOf(page, ".contest [role=alert]").toContain("line 251");
  await press(page, "Next");
  await textOf(page, "tbody td:last-child").toBe("200");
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
  expect(await page.locator("tbody td").allTextContents()).toEqual(["2", "U -6 0", "9", "4"]);
  await page.locator("tbody tr").click();
  await addressOf(page).toMatchObject({ start: "U -6 0" });
  await paste(page, "start", "U 9 0\nU 0 0");
  await expect.poll(() => page.locator("tbody td:last-child").allTextContents()).toEqual(["6", "0"]);
});

test.each([
  ["poj3323", "POJ 3323"],
  ["poj3322", "POJ 3322"],
  ["lanqiao", "Lanqiao"],
  ["poj1077", "POJ 1077"],
  ["p1379", "P1379"],
  ["hdu3567", "HDU 3567"],
  ["uva10181", "UVa 10181"],
  ["acwing845", "AcWing 845"],
  ["uva652", "UVa 652"],
  ["alds1_13_b", "ALDS1_13_B"],
  ["alds1_13_c", "ALDS1_13_C"],
  ["uva652", "UVa 652"],
  ["alds1_13_b", "ALDS1_13_B"],
  ["alds1_13_c", "ALDS1_13_C"],
])("%s is told from the other formats, so right answers are marked right", async (format, name) => {
  const page = await openApp();
  await page.getByText("Contest input").click();
  for (const count of [1, 2, 3, 4]) {
    const input = cli(["cases", format, "--count", String(count)]).stdout;
    await page.locator("[name=cases]").fill(input);
    const output = cli(["judge", format], input).stdout;
    await page.getByLabel("Your program's output").fill(output);
    await textOf(page, ".contest [role=status]").toContain(name);
    // The route of a solved board is an empty line, which is no output to grade.
    if (output.trim()) await textOf(page, ".contest [role=status]").toContain(`All ${count} right`);
  }
});
