import { expect, test } from "vitest";
import { fileNameOf, isClutter } from "../../web/state/worksheet/files.ts";

test.each([
  [["Week 3: a/b", "marks"], "Week-3-a-b-marks.json"],
  [["", "s1"], "worksheet-s1.json"],
  [["第 3 周", "?"], "第-3-周.json"],
  [[`a${"𠮷".repeat(50)}`], `a${"𠮷".repeat(39)}.json`],
])("%j is saved as %s", (parts, name) => {
  expect(fileNameOf(parts, "json")).toBe(name);
});

test("clutter is known by its name, or by its path", () => {
  const clutter = ["~$week.docx", "class/.DS_Store", "__MACOSX", "class/__MACOSX/s1.json", "Thumbs.db"];
  expect([...clutter, "s1.json", "class/s.1.json", "my__MACOSX.json"].filter(isClutter)).toEqual(clutter);
});
