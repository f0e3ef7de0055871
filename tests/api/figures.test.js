import fc from "fast-check";
import { expect, test } from "vitest";
import { escaped, tag } from "../../web/figures/markup.ts";
import { boardText, ordered, slide } from "../support/oracles.js";
import { cli, fewest } from "../support/product.js";
import "../support/seed.js";
import { boardOf, elementsIn, framesOf, textsIn, wordsIn } from "../support/svg.js";
import { fewestSlides, wander } from "../support/tile-oracle.js";
import { parseXml } from "../support/xml.js";

const tiles = { puzzle: "tiles", start: "4 1 3/7 2 6/0 5 8" };
const plane = { puzzle: "plane", start: "H 4 7" };
const far = { puzzle: "plane", start: "U 999999999 1000000000" };
const level = { puzzle: "level", start: "X..s#.../.E..-..O/....=...\n1,4: toggle 2,5" };
const SHARED = ["board", "strip", "animation", "tree", "search", "race"];
const ALL = [
  ...[tiles, plane, level].flatMap((puzzle) => SHARED.map((figure) => ({ ...puzzle, figure }))),
  ...["board", "strip", "animation", "distances", "distances-h", "lattice"].map((figure) => ({
    ...far,
    figure,
  })),
];

function drawn(request) {
  const result = fewest.draw(request);
  expect(result.error).toBeUndefined();
  return parseXml(result.svg);
}
const prose = (request) => wordsIn(drawn(request)).join(" ");

test.each([
  ...ALL,
  { ...level, figure: "heuristics" },
  { puzzle: "tiles", figure: "experiments", depths: "2,4", sample: 2 },
])("the $figure of $puzzle is plain, titled SVG, and has no colour in black and white", (request) => {
  const { svg, width, height, title } = fewest.draw({ ...request, blackAndWhite: true, lang: "zh" });
  const root = parseXml(svg);
  const plain = ["title", "desc", "svg", "g", "path", "rect", "ellipse", "text", "animate"];
  expect(root.attributes.viewBox).toBe(`0 0 ${width} ${height}`);
  expect(root.children[0]).toMatchObject({ name: "title", text: title });
  expect(title).toMatch(/\p{Script=Han}/u);
  expect(elementsIn(root).filter(({ name }) => !plain.includes(name))).toEqual([]);
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  expect(svg.length).toBeLessThan(300_000);
  const inks = new Set(svg.match(/(?<=(fill|stroke)=")[^"]+/g));
  expect([...inks].filter((ink) => !/^(none|#(\w\w?)\2\2)$/.test(ink))).toEqual([]);
});

test("any text stays text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
      const read = parseXml(tag("text", {}, escaped(text)));
      expect([read.children, read.text]).toEqual([[], text.replace(/[^\n -~]/g, " ")]);
    }),
  );
});

test("a strip's frames are a shortest route on an independent board", () => {
  const letters = fc.array(fc.constantFrom(..."UDLR"), { minLength: 10, maxLength: 30 });
  const opposite = { U: "D", D: "U", L: "R", R: "L" };
  const property = fc.property(fc.constantFrom(2, 3, 4), letters, fc.boolean(), (columns, walk, byTile) => {
    const goal = ordered(3 * columns);
    let board = wander(goal, columns, walk);
    const steps = fewestSlides(board, goal, columns);
    fc.pre(steps > 0);
    const request = { puzzle: "tiles", start: boardText(board, columns), mover: byTile ? "tile" : "blank" };
    const frames = framesOf(drawn({ ...request, figure: "strip" }));
    expect(frames).toHaveLength(steps + 1);
    for (const [step, { label, picture }] of frames.entries()) {
      const [number, letter] = label.split(": ");
      if (step > 0) board = slide(board, columns, byTile ? opposite[letter] : letter);
      expect([number, boardOf(textsIn(picture))]).toEqual([step ? String(step) : "Start", board]);
    }
    expect(board).toEqual(goal);
  });
  fc.assert(property, { numRuns: 25 });
});

test("an animation shows each position in turn, and nothing of the others", () => {
  const root = drawn({ ...tiles, figure: "animation" });
  const [, board, counter] = root.children.filter(({ name }) => name === "svg");
  const seen = new Set();
  for (let time = 0; time < 1; time += 0.005) {
    const texts = textsIn(board, time);
    const largest = Math.max(...texts.map(({ attributes }) => attributes["font-size"]));
    const shown = boardOf(texts.filter(({ attributes }) => +attributes["font-size"] === largest));
    expect(texts).toHaveLength(17);
    // A tile that is sliding makes a row or a column of its own.
    if (shown.length === 9) seen.add(`${wordsIn(counter, time)} ${shown}`);
  }
  const after = (made) => slide([4, 1, 3, 7, 2, 6, 0, 5, 8], 3, "UURDDR".slice(0, made));
  expect([...seen]).toEqual([
    `Start ${after(0)}`,
    ...[..."UURDDR"].map((letter, index) => `${index + 1}: ${letter} ${after(index + 1)}`),
  ]);
});

test.each(ALL)("with answers hidden, the $figure of $puzzle has no trace of one", (request) => {
  const { svg, ...rest } = fewest.draw({ ...request, hideAnswers: true });
  expect(svg + JSON.stringify(rest)).not.toMatch(
    /\d moves?\b|shortest|expanded|<animate|: [UDLR]\b|×|dasharray="0\.01/,
  );
  if (["tree", "search", "race"].includes(request.figure)) return;
  // Whatever the route, and however long it would take to find.
  expect(svg).toBe(fewest.draw({ ...request, figure: "board", hideAnswers: true, maxSeconds: 1e-9 }).svg);
});

test("with answers hidden, an unsolvable board reads like any other", () => {
  const words = (start) =>
    wordsIn(drawn({ puzzle: "tiles", start, figure: "strip", hideAnswers: true })).sort();
  expect(words("213456780")).toEqual(words("867254301"));
});

test("a long route is summarised from its start to its end, and says so", () => {
  const { steps } = fewest.solve(far);
  const labels = framesOf(drawn({ ...far, figure: "strip" })).map(({ label }) => label);
  expect([labels.length, labels[0], labels[11].split(":")[0]]).toEqual([
    12,
    "Start",
    steps.toLocaleString("en"),
  ]);
  expect(prose({ ...far, figure: "strip" })).toMatch(/A summary.* 12 of its 1,333,333,334 positions/);
  expect(prose({ ...far, figure: "animation" })).toMatch(/A summary.* 25 of its/);
  const lap = (moves) => ({ ...tiles, figure: "strip", moves: "URDL".repeat(21).slice(0, moves) });
  expect([80, 81].map((moves) => framesOf(drawn(lap(moves))).length)).toEqual([81, 12]);
  expect(prose(lap(80))).not.toContain("summary");
});

test("only a proven route is called shortest", () => {
  const title = (more) => fewest.draw({ puzzle: "tiles", start: "867254301", ...more }).title;
  expect(title({})).toBe("31 moves, proven shortest");
  expect(title({ algorithm: "greedy" })).toMatch(/^\d+ moves, not proven shortest$/);
  expect(title({ moves: "UD" })).toBe("Not at the goal after 2 moves.");
  expect(title({ heuristic: () => 0, start: tiles.start, figure: "tree" })).toMatch(/^A\* · /);
  const starved = fewest.draw({ puzzle: "tiles", start: "867254301", algorithm: "bfs", maxMegabytes: 1 });
  expect(starved).toMatchObject({
    limit: "memory",
    title: expect.stringMatching(/^Out of memory: at least/),
  });
});

test.each(["board", "strip", "animation", "race"])(
  "the %s of an unsolvable puzzle gives the reason",
  (figure) => {
    const request = { puzzle: "tiles", start: "213456780" };
    expect(prose({ ...request, figure })).toContain(fewest.solve(request).reason);
  },
);

test("a tree has every node, or says that it has not", () => {
  const request = { ...tiles, figure: "tree", algorithm: "astar" };
  const turns = (root) => wordsIn(root).filter((word) => word.startsWith("#"));
  expect(turns(drawn(request))).toHaveLength(fewest.solve(request).stats.expanded);
  expect(turns(drawn({ ...request, expanded: 2 }))).toEqual(["#1", "#2"]);
  expect(prose(request)).not.toContain("too large");
  const cut = drawn({ ...request, start: "867254301" });
  expect(wordsIn(cut).join(" ")).toContain(
    `too large to draw. This is the part after ${turns(cut).length} exp`,
  );
});

test("a race has its puzzle, its axes and the solver's own counts", () => {
  const words = wordsIn(drawn({ ...tiles, figure: "race", algorithms: "bfs astar" }));
  const { expanded, generated, peakStored } = fewest.solve({ ...tiles, algorithm: "bfs" }).stats;
  expect(words.join("|")).toContain(`Breadth-first|6|yes|${expanded}|${generated}|${peakStored}|`);
  expect(words).toEqual(expect.arrayContaining(["Goal", "Moves from the start"]));
});

test("the command, draw and drawAsync give the same text", async () => {
  const request = {
    ...tiles,
    figure: "tree",
    algorithm: "astar",
    blackAndWhite: true,
    lang: "zh",
    expanded: 3,
  };
  const flags = "--figure tree --algorithm astar --black-and-white --lang zh --expanded 3".split(" ");
  const result = fewest.draw(request);
  expect(cli(["draw", "tiles", tiles.start, ...flags])).toEqual({
    status: 0,
    stdout: result.svg,
    stderr: "",
  });
  expect(await fewest.drawAsync(request)).toEqual(result);
  expect(JSON.parse(cli(["draw", "level", "--hide-answers", "--json"], level.start).stdout)).toEqual(
    fewest.draw({ ...level, hideAnswers: true }),
  );
  const endless = fewest.drawAsync({ ...far, figure: "race" }, { signal: AbortSignal.timeout(20) });
  await expect(endless).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each([
  [{ figure: "pie" }, "choice-unknown", "figure"],
  [{ figure: "constructor" }, "choice-unknown", "figure"],
  [{ figure: "lattice" }, "figure-of-another", "figure"],
  [{ figure: "tree", start: [...ordered(49).slice(0, 47), 0, 48] }, "tree-of-large-boards", "figure"],
  [{ figure: "race", algorithms: "bfs quick" }, "choice-unknown", "algorithm"],
  [{ hide_answers: true }, "field-misspelt", "hide_answers"],
  [{ hideAnswers: "no" }, "boolean-expected", "hideAnswers"],
  [{ expanded: -1 }, "whole-number-range", "expanded"],
  [{ moves: "D" }, "move-illegal", "moves"],
  [{ start: "112345670", hideAnswers: true }, "tile-repeated", "start"],
  [{ start: undefined }, "field-missing", "start"],
])("%j is refused as %s", (fields, code, field) => {
  expect(fewest.draw({ ...tiles, ...fields }).error).toMatchObject({ code, field });
});

test("a route by a method, which proves no bound, claims none", () => {
  const { svg } = fewest.draw({
    puzzle: "tiles",
    start: "867254301",
    algorithm: "row-by-row",
    figure: "strip",
  });
  expect(svg).toContain("not proven shortest");
  expect(svg).not.toContain("fewer than 0");
});
