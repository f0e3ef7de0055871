import { measure, report, scratchFile } from "./measure.js";

const EIGHT = { puzzle: "tiles", steps: [12, 20] };
const SHEETS = {
  "The 8-puzzle and the plane": [
    ...["route", "route", "count", "count", "estimate", "solvable", "expansions"].map((ask) => ({
      ask,
      ...EIGHT,
    })),
    ...["route", "count", "expansions"].map((ask) => ({ ask, puzzle: "plane", steps: [10, 40] })),
  ],
  "15-puzzles and levels": ["route", "route", "count", "count", "expansions"].flatMap((ask) => [
    { ask, puzzle: "tiles", size: "4x4", steps: [20, 32] },
    { ask, puzzle: "level", steps: [12, 30] },
  ]),
};

/** Three attempts at each question. What they are worth does not change the time. */
const ATTEMPTS = { route: ["UDUD", "LRLR", "ULDRULDR"], solvable: ["yes"], expansions: ["", "", ""] };

function marking(questions) {
  const sheet = { fewest: 1, seed: 1, questions };
  const attempts = questions.map(({ ask }) => ATTEMPTS[ask] ?? ["13", "14", "15"]);
  const files = Array.from({ length: 1000 }, (_, index) =>
    scratchFile(`${index}.json`, JSON.stringify({ fewest: 1, student: `s${index}`, attempts })),
  );
  return measure(["worksheet", "mark", scratchFile("sheet.json", JSON.stringify(sheet)), ...files], "", 1);
}

report(
  "Marking 1,000 submissions of ten generated questions, as whole processes",
  Object.fromEntries(Object.entries(SHEETS).map(([name, questions]) => [name, marking(questions)])),
);
