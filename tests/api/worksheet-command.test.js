import { linkSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { cli, fewest } from "../support/product.js";
import { scratch } from "../support/scratch.js";

const { folder, file } = scratch();
const SHEET = {
  fewest: 1,
  seed: 7,
  questions: [
    { ask: "route", puzzle: "plane", start: "U -3 0", points: 2, text: "Roll it." },
    { ask: "count", puzzle: "tiles", size: "3x3", steps: 9 },
  ],
};
const sheet = file("sheet.json", JSON.stringify(SHEET));
const worksheet = (...args) => cli(["worksheet", ...args]);

const submission = (student, route, count) =>
  JSON.stringify({ fewest: 1, student, attempts: [[route], [count]] });
const code = (...work) => `FEWEST1.${deflateSync(submission(...work)).toString("base64url")}.END`;
const HEADINGS = '"student","q1","q2","total","possible"';
const linesOf = (text) => text.trimEnd().split(/\r?\n/);

test("deal prints the questions without their answers", () => {
  const { status, stdout, stderr } = worksheet("deal", sheet, "--student", " Ada ");
  const [route, count] = JSON.parse(stdout);
  expect([status, stderr]).toEqual([0, ""]);
  expect(route).toEqual({
    ask: "route",
    points: 2,
    text: "Roll it.",
    request: { puzzle: "plane", start: "U -3 0" },
  });
  expect(count).toEqual(fewest.deal(SHEET, "ada").questions[1]);
  expect(stdout).not.toMatch(/key|best|steps/);
});

test("mark reads files, folders and codes, and names what it leaves out", () => {
  mkdirSync(join(folder, "class/late"), { recursive: true });
  file("class/10.json", submission("=1+1", "DD", "8"));
  file("class/9.json", Buffer.from(`\ufeff${submission("李雷", "DD", "9")}`, "utf16le"));
  file("class/.DS_Store", "\0\0\0\0");
  file("class/cut.json", submission("cut", "DD", "9").slice(0, -5));
  file("class/late/again\x1b[2J.json", submission("李雷", "UDDD", "9"));
  file("class/other.json", JSON.stringify({ fewest: 1, student: "other", attempts: [["DD"]] }));
  file("class/photo.png", "\x89PNG\0\0\0\0");
  const form = file(
    "form.csv",
    `name,code\nBo,${code("bo", "UDDD", "7")}\nCy,${code("cy", "DD", "9").slice(0, 40)}\n`,
  );
  const { status, stdout, stderr } = worksheet("mark", sheet, join(folder, "class"), "nowhere.json", form);
  expect(linesOf(stdout)).toEqual([HEADINGS, '"李雷",2,1,3,3', `"'=1+1",2,0,2,3`, '"bo",1,0,1,3']);
  expect(linesOf(stderr)).toEqual([
    "fewest: nowhere.json: It cannot be read: there is no such file",
    expect.stringMatching(/cut\.json: .*cut short/),
    expect.stringMatching(/again \[2J\.json: “李雷” is marked already, from .*9\.json/),
    expect.stringMatching(/other\.json: This answers another sheet/),
    expect.stringMatching(/photo\.png: This is not a submission/),
    expect.stringMatching(/form\.csv:3: A code has been cut short/),
    "fewest: marked 3 students; left out 6; the lowest mean scores: q2 (33%), q1 (83%)",
  ]);
  expect(status).toBe(2);
});

test("mark takes standard input, and gives JSON", () => {
  const { status, stdout } = cli(["worksheet", "mark", sheet, "--json"], code("ada", "DD", "8"));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    rows: [{ source: "standard input", student: "ada", scores: [2, 0], total: 2 }],
    refused: [],
    possible: 3,
    worst: [2],
  });
});

test("a folder that holds the sheet and the last marks can be marked again", () => {
  mkdirSync(join(folder, "week"));
  const [own, handed] = [
    file("week/sheet.json", JSON.stringify(SHEET)),
    file("week/a.json", submission("a", "DD", "9")),
  ];
  const mark = (output) => worksheet("mark", own, join(folder, "week"), "--output", output);
  const marks = join(folder, "week/marks.csv");
  expect([mark(marks).status, mark(marks).status]).toEqual([0, 0]);
  expect(linesOf(readFileSync(marks, "utf8"))).toEqual([`\ufeff${HEADINGS}`, '"a",2,1,3,3']);
  const copy = file("week/copy.json", JSON.stringify(SHEET));
  file("week/~$notes.docx", "lock");
  expect(mark(join(folder, "later.csv")).status).toBe(0);
  expect(worksheet("mark", own, copy).status).toBe(2);
  expect(mark(handed).stderr).toMatch(/would write over .*a\.json/);
  expect(readFileSync(handed, "utf8")).toBe(submission("a", "DD", "9"));
});

test("export never writes over the sheet, under any name", () => {
  const alias = join(folder, "alias.html");
  linkSync(sheet, alias);
  const { status, stderr } = worksheet("export", sheet, "--as", "html", "--output", alias);
  expect([status, stderr]).toEqual([2, expect.stringContaining("would write over")]);
  expect(JSON.parse(readFileSync(sheet, "utf8"))).toEqual(SHEET);
});

const output = ["--output", join(folder, "out")];
const sheetWith = (name, question) =>
  file(name, JSON.stringify({ ...SHEET, questions: [SHEET.questions[0], question] }));
const tooFar = sheetWith("far.json", { ask: "count", puzzle: "tiles", size: "2x2", steps: [3, 9] });

test.each([
  [["grade", sheet], /deal, mark or export/],
  [["deal", sheet], /name one student/],
  [["deal", sheet, "--student", " "], /--student: Give a name/],
  [["deal", file("empty.json", ""), "--student", "a"], /empty\.json: This is not a worksheet/],
  [
    ["deal", sheetWith("typo.json", { ask: "count", pionts: 1 }), "--student", "a"],
    /typo\.json: In question 2, “pionts”/,
  ],
  [["mark", sheet], /no submissions|not a submission/],
  [["export", sheet, "--as", "html"], /--output FILE/],
  [["export", sheet, "--as", "pdf", ...output], /html, scorm, moodle, paper/],
  [["export", sheet, "--as", "paper", "--variants", "501", ...output], /--variants: .* 1 to 500/],
  [["export", sheet, "--as", "paper", "--students", file("none.txt", "\n"), ...output], /has no names/],
  [["export", sheet, "--as", "html", "--output", join(folder, "no/out")], /no such folder/],
  [["export", tooFar, "--as", "scorm", ...output], /In question 2, the number of moves/],
  [
    ["export", sheetWith("routes.json", SHEET.questions[0]), "--as", "moodle", ...output],
    /Moodle marks only/,
  ],
])("bad input %# is refused with its cause", (args, cause) => {
  expect(worksheet(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test("a flag that an action has no use for gets a warning", () => {
  expect(worksheet("deal", sheet, "extra", "--student", "a", "--seed", "1").stderr).toBe(
    'fewest: worksheet deal ignores --seed\nfewest: worksheet deal ignores "extra"\n',
  );
  expect(worksheet("export", sheet, "--as", "html", "--variants", "2", ...output)).toMatchObject({
    status: 0,
    stderr: "fewest: worksheet export ignores --variants\n",
  });
});
