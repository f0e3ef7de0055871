import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { inlineScript } from "../../web/exports/page.ts";
import { AWKWARD, exported, UNWRITABLE } from "../support/exported.js";
import { lettersOf, ordered, slide, tileDistances } from "../support/oracles.js";
import { wordsIn } from "../support/svg.js";
import { find, findAll, parseXml } from "../support/xml.js";

const DISTANCES = tileDistances(ordered(9), 3);
const TILES = { puzzle: "tiles", size: "3x3", steps: [8, 14] };
const apart = (a, b) => Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3));
const manhattan = (tiles) => tiles.reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1) : 0), 0);
const decoded = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

/** The questions by category, read by the paths that Moodle's importer reads. */
function imported(bytes) {
  const categories = new Map();
  let category;
  for (const question of findAll(parseXml(bytes.toString()), "question")) {
    const text = (path) => find(question, path)?.text;
    if (question.attributes.type === "category") {
      const names = text("category/text").split(/(?<!\/)\/(?!\/)/);
      category = [];
      categories.set(
        names.map((name) => name.replaceAll("//", "/").trim()),
        category,
      );
      continue;
    }
    const [html, file] = [text("questiontext/text"), find(question, "questiontext/file")];
    const right = findAll(question, "answer").filter(({ attributes }) => attributes.fraction === "100");
    category.push({
      type: question.attributes.type,
      name: text("name/text"),
      html,
      board: decoded(html.match(/<pre>(.*)<\/pre>/s)[1])
        .match(/\d+/g)
        .map(Number),
      file: { ...file.attributes, svg: parseXml(Buffer.from(file.text, "base64").toString().trim()) },
      right: right.map((answer) => find(answer, "text").text),
      feedback: text("generalfeedback/text"),
      marks: [Number(text("defaultgrade")), findAll(question, "hint").length + 1, text("penalty")],
    });
  }
  return categories;
}

test("Moodle gets 20 different variants of each question that it can mark, with the right answers", () => {
  const questions = [
    { ask: "route", ...TILES },
    { ask: "count", ...TILES, points: 2.5 },
    { ask: "estimate", ...TILES, attempts: 1 },
    { ask: "solvable", puzzle: "tiles", size: "3x3" },
    { ask: "expansions", ...TILES },
  ];
  const { bytes, stderr } = exported({ title: "Week 3", questions }, "moodle");
  expect(stderr).toMatch(/left out questions 1 \(route\), 5 \(expansions\)/);
  const categories = imported(bytes);
  expect([...categories.keys()]).toEqual([2, 3, 4].map((number) => ["top", "Week 3", `Question ${number}`]));
  const expected = [
    ["numerical", (board) => DISTANCES.get(String(board)), [2.5, 3, "0"]],
    ["numerical", manhattan, [1, 1, "0"]],
    ["truefalse", (board) => DISTANCES.has(String(board)), [1, 1, "1"]],
  ];
  for (const [index, variants] of [...categories.values()].entries()) {
    const [type, answerTo, marks] = expected[index];
    expect(new Set(variants.map(({ board }) => String(board))).size).toBe(20);
    expect(new Set(variants.map(({ right }) => String(right))).size).toBeGreaterThan(1);
    for (const { board, file, html, ...variant } of variants) {
      expect(variant).toMatchObject({ type, marks, right: [String(answerTo(board))] });
      expect(html).toContain(`<img src="@@PLUGINFILE@@${file.path}${file.name}"`);
      const tiles = [...board.filter(Boolean), ...ordered(9).filter(Boolean)];
      expect(wordsIn(file.svg).sort()).toEqual([...tiles.map(String), "Goal"].sort());
      expect(decoded(html)).toContain(`${board.slice(0, 3).join(" ")}; ${board.slice(3, 6).join(" ")}`);
    }
  }
  for (const { board, feedback, right } of [...categories.values()][0]) {
    const route = lettersOf(feedback.match(/route is (\w+)/)[1]);
    expect([slide(board, 3, route), String(route.length)]).toEqual([ordered(9), right[0]]);
  }
});

test("a narrow range is repeated, and a fixed puzzle comes once", () => {
  const questions = [
    { ask: "count", ...TILES, steps: 4 },
    { ask: "count", puzzle: "tiles", start: "213456780" },
    { ask: "count", puzzle: "tiles", start: "123456780" },
  ];
  const [narrow, ...fixed] = imported(exported({ questions }, "moodle", "--lang", "zh").bytes).values();
  const boards = [...DISTANCES.values()].filter((distance) => distance === 4).length;
  expect([narrow.length, new Set(narrow.map(({ board }) => String(board))).size]).toEqual([20, boards]);
  expect(fixed.map((variants) => variants.map(({ right }) => right))).toEqual([[["-1"]], [["0"]]]);
  for (const [{ html }] of fixed) expect(decoded(html)).toContain("如果无法到达目标，请回答 -1");
});

const awkward = {
  title: `/${AWKWARD}${UNWRITABLE}/`,
  questions: [{ ask: "count", puzzle: "plane", start: "U -3 0", text: `${AWKWARD}\r\n${UNWRITABLE}.` }],
};

test("a title and wording stay text in Moodle, and set off none of its filters", () => {
  const [[names, [{ html, name }]]] = imported(exported(awkward, "moodle").bytes);
  const plain = AWKWARD.replaceAll("<", "＜").replaceAll(">", "＞");
  expect(names).toEqual(["top", expect.stringContaining(`/${plain}`), "Question 1"]);
  expect(name).toContain(plain);
  const [, wording] = html.match(/<p>(.*?)<br>/);
  expect(decoded(wording)).toBe(AWKWARD);
  expect(wording).not.toMatch(/[<>$\\_{@]/);
});

test("a SCORM package's manifest is at its root, and lists every other file", () => {
  const files = unzipSync(exported(awkward, "scorm").bytes);
  const manifest = parseXml(strFromU8(files["imsmanifest.xml"]));
  const [organization, resource] = ["organizations/organization", "resources/resource"].map((path) =>
    find(manifest, path),
  );
  expect(manifest.namespace).toBe("http://www.imsproject.org/xsd/imscp_rootv1p1p2");
  expect(find(manifest, "metadata").children.map(({ text }) => text)).toEqual(["ADL SCORM", "1.2"]);
  expect(find(manifest, "organizations").attributes.default).toBe(organization.attributes.identifier);
  for (const path of ["title", "item/title"]) expect(find(organization, path).text).toContain(AWKWARD);
  expect(resource.attributes).toMatchObject({
    identifier: find(organization, "item").attributes.identifierref,
    type: "webcontent",
    "adlcp:scormtype": "sco",
  });
  const listed = resource.children.map(({ attributes }) => attributes.href);
  expect(["imsmanifest.xml", ...listed]).toEqual(Object.keys(files));
  expect(listed).toContain(resource.attributes.href);
});

test("an inline script means what it did, and cannot end early or late", () => {
  const source = '["</script>", `<!--<SCRIPT></ScRiPt >`, /<!--/.test("<!--")]';
  const inside = inlineScript(source).slice("<script>".length, -"</script>".length);
  expect(inside).not.toMatch(/<\/script|<!--/i);
  expect(new Function(`return ${inside}`)()).toEqual(["</script>", "<!--<SCRIPT></ScRiPt >", true]);
});
