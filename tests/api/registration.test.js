// What the type checker cannot see: that the lists in web/puzzles agree with the engine, and stay in their bundles.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { english as pageMessages } from "../../web/app/messages/english.ts";
import { sharedSentences } from "../../web/engine/diagnostics/english.ts";
import { DEFINITIONS, PUZZLE_HELP } from "../../web/puzzles/definitions.ts";
import { DISPLAYS } from "../../web/puzzles/displays.ts";
import { TABS } from "../../web/puzzles/tabs.ts";
import { fewest, root } from "../support/product.js";

/** The choices that the engine lists when it refuses one; none if it refuses the field itself. */
const choicesIn = ({ error }) =>
  error.message
    .match(/one of: (.*)\.$/)?.[1]
    .split(", ")
    .sort() ?? [];
const keysOf = (names = {}) => Object.keys(names).sort();
const puzzles = keysOf(DEFINITIONS);

test("the engine and the web side have the same puzzles", () => {
  expect(choicesIn(fewest.solve({ puzzle: "?", start: "" }))).toEqual(puzzles);
});

test.each(puzzles)("%s has an example that solves, and names for its heuristics and movers", (puzzle) => {
  const example = { puzzle, ...TABS[puzzle].example };
  const choicesFor = (field) => choicesIn(fewest.solve({ ...example, [field]: "?" }));
  expect(fewest.solve(example).status).toBe("solved");
  for (const language of ["en", "zh-Hans"]) {
    expect(keysOf(DISPLAYS[puzzle].messages[language].heuristics)).toEqual(choicesFor("heuristic"));
    expect(keysOf(TABS[puzzle].messages[language].movers)).toEqual(choicesFor("mover"));
  }
});

test("every contest format is in the help, and on the page under its first name", () => {
  const rows = puzzles.flatMap((puzzle) => keysOf(PUZZLE_HELP[puzzle].formats).map((row) => row.split(", ")));
  expect(rows.flat().sort()).toEqual(choicesIn(fewest.grade({ format: "?", input: "", output: "" })));
  expect(puzzles.flatMap((puzzle) => keysOf(TABS[puzzle].messages.en.formats))).toEqual(
    rows.map(([name]) => name),
  );
});

test("no puzzle's sentence hides another of the same code", () => {
  const tables = [sharedSentences, ...puzzles.map((puzzle) => DEFINITIONS[puzzle].diagnostics.english)];
  const codes = tables.flatMap(Object.keys);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test("puzzles that share a trait's name share its words", () => {
  const traits = Object.values(PUZZLE_HELP).map((help) => help.traits ?? {});
  for (const own of traits) expect(Object.assign({}, ...traits)).toMatchObject(own);
});

test("a bundle carries only its own strings", () => {
  const bundles = ["cli.cjs", "index.js", "fewest.js", "app.js"];
  const sources = bundles.map((name) => readFileSync(`${root}dist/${name}`, "utf8"));
  const copiesOf = (text) => sources.map((source) => source.split(text).length - 1);
  // The package has the API twice: as code, and as its worker's source.
  expect(copiesOf(DEFINITIONS.tiles.diagnostics.english["goal-missing"])).toEqual([1, 2, 1, 1]);
  expect(copiesOf(DEFINITIONS.plane.diagnostics.english["plane-has-no-size"])).toEqual([1, 2, 0, 1]);
  expect(copiesOf(PUZZLE_HELP.plane.traits.negative[0])).toEqual([1, 0, 0, 0]);
  expect(copiesOf(PUZZLE_HELP.tiles.formats.p1379)).toEqual([1, 0, 0, 0]);
  expect(copiesOf(DISPLAYS.tiles.messages.en.howToPlay)).toEqual([0, 2, 1, 1]);
  expect(copiesOf(TABS.tiles.messages.en.rules)).toEqual([0, 0, 0, 1]);
  expect(copiesOf(pageMessages.app.tagline)).toEqual([0, 0, 0, 1]);
});
