// The custom-elements manifest, which editors and catalogues read. tests/api/types.test.js holds it to the elements.

/** @typedef {Record<string, [type: string, description: string]>} Described */

const NUMBER = "string | number";
/** @param {string} words */
const oneOf = (words) => `"${words.replaceAll(" ", '" | "')}"`;

/** @type {Described} */
const LOOKS = {
  theme: [oneOf("light dark"), "Without it, the reader's system decides."],
  lang: ["string", "`zh` for Simplified Chinese. It is inherited from the page, or else the browser."],
};

/** @type {Described} */
const PUZZLE_ATTRIBUTES = {
  puzzle: [oneOf("tiles plane level"), "The kind of puzzle."],
  start: ["string", "The board, the block's place on the plane, or the level's text."],
  goal: ["string", "For tiles: a board, `blank-last` (default), `blank-first` or `snail`."],
  mover: [oneOf("blank tile"), "For tiles: whose way the letters name; the blank's by default."],
  moves: ["string", "For `play` and `exercise`: the moves made so far."],
  mode: [oneOf("solution play exercise lab race heuristics experiments"), "The view; `solution` by default."],
  algorithm: [
    oneOf("auto bfs bidirectional dfs iddfs greedy astar idastar row-by-row"),
    "The search; `auto` by default.",
  ],
  heuristic: [
    oneOf("misplaced manhattan linear-conflict pattern-database own"),
    "For `greedy`, `astar` and `idastar`. `own` stands for `code`.",
  ],
  weight: [NUMBER, "For `astar`, which orders nodes by g + weight × h."],
  order: ["string", "The order in which neighbours are listed; `UDLR` by default."],
  ties: [oneOf("deepest newest oldest"), "Which of equal nodes goes first."],
  "max-seconds": [NUMBER, "Computing time; 10 by default."],
  "max-megabytes": [NUMBER, "Memory for the search and its tables; 256 by default."],
  threads: [NUMBER, "The most threads for a search; one for each core by default."],
  algorithms: ["string", "For `race` and `experiments`: entries of `algorithm:heuristic:weight`."],
  expanded: [NUMBER, "For `lab` and `race`: how many steps to open on, or `all`."],
  scale: [oneOf("log linear"), "The scale of bars."],
  list: [oneOf("code frontier reached"), "For `lab`: what is beside the picture."],
  code: ["string", "The JavaScript of the heuristic `own`."],
  experiment: ["string", "For `experiments`: settings such as `depths: 2-12/2; sample: 50`."],
  ask: [oneOf("route count solvable estimate expansions"), "For `exercise`: the kind of answer."],
  attempts: [NUMBER, "For `exercise`: how many answers count."],
  editable: ["boolean", "Lets the reader change the puzzle."],
  remember: ["string", "Keeps the reader's work through a reload."],
  ...LOOKS,
};

/** @type {Described} */
const WORKSHEET_ATTRIBUTES = {
  sheet: ["string", "The sheet's JSON, in place of a child script."],
  student: ["string", "Fixes the name. Without it, the student is asked."],
  question: [NUMBER, "The question on show, from 1."],
  notice: ["string", "A line of your own over the question."],
  preview: ["boolean", "Nothing is stored, and the sheet can be begun again."],
  review: ["boolean", "Read-only, with every answer on show."],
  lms: ["boolean", "Tells the student that marks reach the gradebook by themselves."],
  ...LOOKS,
};

const CSS_PROPERTIES = Object.entries({
  accent: "The accent colour.",
  "on-accent": "The colour of text on the accent.",
  surface: "The colour behind the controls.",
  board: "The colour behind the board.",
  tile: "The colour of a tile.",
  text: "The colour of text.",
  muted: "The colour of lesser text.",
  line: "The colour of borders.",
  font: "The font family.",
  radius: "The radius of the corners.",
}).map(([name, description]) => ({ name: `--fewest-${name}`, description }));

/** @type {(name: string, text: string, description: string, more?: object) => object} */
const field = (name, text, description, more) => ({
  kind: "field",
  name,
  type: { text },
  description,
  ...more,
});

/** @type {(name: string, description: string, takes?: Record<string, string>) => object} */
const method = (name, description, takes = {}) => ({
  kind: "method",
  name,
  description,
  parameters: Object.entries(takes).map(([name, text]) => ({ name, type: { text } })),
});

/**
 * @param {Described} described
 * @param {object[]} others The members that stand for no attribute.
 */
function attributesAndMembers(described, others) {
  const attributes = Object.entries(described).map(([name, [text, description]]) => {
    const reflected = name !== "lang" && name !== "editable";
    const fieldName = reflected ? name.replace(/-./g, (part) => part.slice(1).toUpperCase()) : undefined;
    return { name, type: { text }, description, fieldName };
  });
  const fields = attributes.flatMap(({ name, type: { text }, description, fieldName }) => {
    const type = text === "boolean" ? text : `${text} | null`;
    return fieldName ? [field(fieldName, type, description, { attribute: name, reflects: true })] : [];
  });
  return { attributes, members: [...fields, ...others], cssProperties: CSS_PROPERTIES };
}

/** @type {(map: string, described: Record<string, string>) => object[]} */
const events = (map, described) =>
  Object.entries(described).map(([name, description]) => ({
    name,
    description,
    type: { text: `CustomEvent<${map}["${name}"]>` },
  }));

const PUZZLE = {
  name: "PuzzleElement",
  tagName: "fewest-puzzle",
  description: "A puzzle: its solution, a game, an exercise, or a search to watch.",
  ...attributesAndMembers(PUZZLE_ATTRIBUTES, [
    field("step", "number", "The move on show; in the lab, the expansions made.", { readonly: true }),
    field("place", "number | undefined", "What `seek()` takes to come back here.", { readonly: true }),
    method("play", "Plays the route or the search."),
    method("pause", "Pauses it."),
    method("seek", "Goes to a step.", { step: "number" }),
    method("move", "In `play` and `exercise`: makes moves as the reader would.", { moves: "string" }),
    method("focus", "Gives the board the keys."),
  ]),
  events: events("PuzzleEvents", {
    move: "The board has come to another move.",
    place: "The lab or a race has come to another step.",
    solved: "The solver has a route, or the reader has reached the goal or claimed the right count.",
    attempt: "An exercise has judged an answer.",
    giveup: "The reader gave an exercise up.",
    error: "An attribute is at fault, or the solver cannot start.",
    edit: "The reader changed attributes.",
  }),
};

const WORKSHEET = {
  name: "WorksheetElement",
  tagName: "fewest-worksheet",
  description: "A worksheet, as one student has it.",
  ...attributesAndMembers(WORKSHEET_ATTRIBUTES, [
    field("submission", "Submission | undefined", "The student's work. Setting it adds to that work."),
    method("focus", "Gives the question the keys."),
  ]),
  events: events("WorksheetEvents", {
    ready: "The student's questions are dealt.",
    attempt: "An attempt is spent.",
    giveup: "A question is given up.",
    score: "An attempt is spent, a question is given up, or earlier work is taken up.",
    error: "The sheet or a submission is at fault, or the solver cannot start.",
  }),
};

const FRAME = {
  name: "FrameElement",
  tagName: "fewest-frame",
  description: "Fills an iframe's page with the puzzle in its address, and speaks for it to the parent page.",
};

/** @type {(path: string, elements: { name: string, tagName: string }[]) => object} */
const moduleOf = (path, elements) => ({
  kind: "javascript-module",
  path,
  declarations: elements.map((element) => ({
    kind: "class",
    customElement: true,
    superclass: { name: "HTMLElement", package: "global:" },
    ...element,
  })),
  exports: elements.flatMap(({ name, tagName }) => [
    ...(name === FRAME.name ? [] : [{ kind: "js", name, declaration: { name, module: path } }]),
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ]),
});

export const MANIFEST = {
  schemaVersion: "1.0.0",
  modules: [moduleOf("dist/elements.js", [PUZZLE, FRAME]), moduleOf("dist/course.js", [WORKSHEET])],
};
