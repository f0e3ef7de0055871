import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { dropFile, newPage, press, textOf } from "../support/browser.js";
import { copyShared, exportAs, goToStep, openSheet, saveSheet, setFields } from "../support/builder.js";
import { scratch } from "../support/scratch.js";
import { giveName } from "../support/worksheet.js";

const SHEET = {
  fewest: 1,
  title: '</script> "周" & <b>',
  seed: 7,
  questions: [
    { ask: "route", puzzle: "tiles", steps: [10, 16] },
    { ask: "count", puzzle: "plane", start: "U -3 0" },
  ],
};

const { file } = scratch();
const pageOf = (name, html) => pathToFileURL(file(name, html)).href;

test("the link, the iframe, the snippet and the offline file each show the sheet", async () => {
  const page = await openSheet(SHEET);
  const places = [
    await copyShared(page, "link"),
    pageOf("frame.html", await copyShared(page, "iframe")),
    pageOf("script.html", await copyShared(page, "script")),
    pageOf("offline.html", (await exportAs(page, "html")).bytes),
  ];
  for (const place of places) {
    const student = await newPage();
    await student.goto(place);
    const scope = place.endsWith("frame.html") ? student.frameLocator("iframe") : student;
    await giveName(scope, "s1");
    expect(await scope.getByRole("heading", { level: 2 }).first().textContent()).toBe(SHEET.title);
    await student.close();
  }
});

test("in another browser, a colleague's link opens a copy, and the teacher's own address says why it cannot", async () => {
  const page = await openSheet(SHEET);
  const link = await copyShared(page, "colleague");
  const colleague = await newPage();
  await colleague.goto(page.url());
  await textOf(colleague, ".notice").toContain("not in this browser");
  await colleague.goto(link);
  expect((await saveSheet(colleague)).sheet).toMatchObject(SHEET);
});

test("the files for a gradebook and for paper", async () => {
  const page = await openSheet(SHEET);
  expect(Object.keys(unzipSync((await exportAs(page, "scorm")).bytes))).toContain("imsmanifest.xml");
  expect(String((await exportAs(page, "moodle")).bytes)).toContain('<question type="numerical">');
  await textOf(page, ".left-out").toMatch(/question 1\.$/);
  await setFields(page, { variants: "many" });
  await press(page, "Printable variants");
  await textOf(page, "[data-name=variants] .error").toContain("whole number");
  await setFields(page, { names: "Ann\n\nBob\n" });
  const paper = String((await exportAs(page, "paper")).bytes);
  expect(paper.match(/<article class="copy"/g)).toHaveLength(2);
  expect(paper).toContain("Bob");
});

test("a long export shows its progress, and stops", async () => {
  const page = await openSheet({
    questions: [{ ask: "route", puzzle: "tiles", size: "4x4", steps: [44, 46] }],
  });
  await goToStep(page, "Share");
  await setFields(page, { variants: 500 });
  await press(page, "Printable variants");
  await expect.poll(() => page.locator(".making progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await press(page, "Stop");
  await textOf(page, "[data-as=paper] ~ [role=status]").toBe("Stopped.");
  await setFields(page, { variants: 1 });
  expect(String((await exportAs(page, "paper")).bytes).match(/<article class="copy"/g)).toHaveLength(1);
});

test("a submission that is dropped on a sheet is marked", async () => {
  const page = await openSheet(SHEET);
  const submission = { fewest: 1, student: "Ann", attempts: [[], ["2"]] };
  await dropFile(page.locator("header"), "ann.json", JSON.stringify(submission));
  await textOf(page, ".marks tbody tr").toContain("Ann");
});
