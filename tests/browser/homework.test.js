// One piece of homework all the way: built on the page, answered in an LMS, handed in and marked.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  addQuestion,
  exportAs,
  goToStep,
  newSheet,
  openBuilder,
  saveSheet,
  settled,
} from "../support/builder.js";
import { bestFirst, manhattan } from "../support/heuristics.js";
import { lmsWith } from "../support/lms.js";
import { pasteCodes, pickFiles, rowsOn, savedCsv } from "../support/marking.js";
import { boardText, ordered, planeDistances, slide } from "../support/oracles.js";
import { cli } from "../support/product.js";
import { scratch } from "../support/scratch.js";
import { canReach, fewestSlides } from "../support/tile-oracle.js";
import { answerAll, giveUp, handInCode, handInFile } from "../support/worksheet.js";

const { folder, file } = scratch();
const GOAL = ordered(9);
const tilesOf = (text) => text.match(/\d/g).map(Number);
const estimateOf = (text) => manhattan({ tiles: tilesOf(text), goal: GOAL, columns: 3 });
const slidesFrom = (board) =>
  [..."UDLR"].map((letter) => [letter, slide(board, 3, letter)]).filter(([, next]) => next);

function shortestRoute(board, left = fewestSlides(board, GOAL, 3)) {
  if (left === 0) return "";
  const [letter, next] = slidesFrom(board).find(([, each]) => fewestSlides(each, GOAL, 3) < left);
  return letter + shortestRoute(next, left - 1);
}

/** The right answers to a student's puzzles. Only the puzzles come from the product. */
function keyFor(sheetPath, student) {
  const hand = JSON.parse(cli(["worksheet", "deal", sheetPath, "--student", student]).stdout);
  const starts = hand.map(({ request }) => request.start);
  const [route, count, solvable, estimate, expansions] = starts;
  const expanded = bestFirst({
    start: boardText(tilesOf(expansions), 3),
    isGoal: (text) => text === boardText(GOAL, 3),
    edges: (text) => slidesFrom(tilesOf(text)).map(([letter, next]) => [letter, boardText(next, 3)]),
    h: estimateOf,
  });
  return {
    starts,
    route: shortestRoute(tilesOf(route)),
    count: planeDistances(30).get(count),
    solvable: canReach(tilesOf(solvable), GOAL, 3),
    estimate: estimateOf(estimate),
    picks: expanded.slice(1, 3).map(({ position }) => position),
  };
}

test("SCORM, the page and the command line give two students the same totals", async () => {
  const teacher = await openBuilder();
  await newSheet(teacher, "Week 3: <search> & more");
  await addQuestion(teacher, "route", { puzzle: "tiles", least: 8, most: 12, points: 3 });
  await addQuestion(teacher, "count", { puzzle: "plane", least: 5, most: 9, points: 2 });
  await addQuestion(teacher, "solvable", { puzzle: "tiles" });
  await addQuestion(teacher, "estimate", { puzzle: "tiles", heuristic: "manhattan", least: 8, most: 14 });
  await addQuestion(teacher, "expansions", {
    puzzle: "tiles",
    heuristic: "manhattan",
    least: 8,
    most: 14,
    count: 2,
  });
  await settled(teacher);
  const sheetPath = file("sheet.json", (await saveSheet(teacher)).bytes);
  const lms = await lmsWith((await exportAs(teacher, "scorm")).bytes);
  const [ann, bo] = ["ann", "bo"].map((student) => keyFor(sheetPath, student));
  expect(ann.starts).not.toEqual(bo.starts);

  // Ann mends a wrong count on another machine, and misses only the estimate.
  const first = await lms.launch("ann");
  await answerAll(first.frame, [[ann.route], [ann.count + 1]]);
  await first.leave();
  const second = await lms.launch("ann");
  await answerAll(second.frame, [
    [],
    [ann.count],
    [ann.solvable ? "yes" : "no"],
    [ann.estimate + 1],
    ann.picks,
  ]);
  await giveUp(second.frame, 4);
  const annsFile = join(folder, "ann.json");
  await (await handInFile(second.page, second.frame)).saveAs(annsFile);
  await second.leave();

  // Bo goes a step back and forth, skips the count, guesses wrong, and stops after one pick.
  const back = { U: "D", D: "U", L: "R", R: "L" }[bo.route[0]];
  const visit = await lms.launch("bo");
  const detour = bo.route[0] + back + bo.route;
  await answerAll(visit.frame, [[detour], [], [bo.solvable ? "no" : "yes"], [bo.estimate], [bo.picks[0]]]);
  const bosCode = await handInCode(visit.frame);
  await visit.leave();

  const scores = { ann: [3, 2, 1, 0, 1], bo: [1.5, 0, 0, 1, 0.5] };
  const [totals, possible] = [{ ann: 7, bo: 3 }, 8];
  const students = Object.keys(scores);
  for (const student of students)
    expect((Number(lms.records[student].core.score.raw) / 100) * possible).toBe(totals[student]);

  await goToStep(teacher, "Mark");
  await pickFiles(teacher, [annsFile]);
  await rowsOn(teacher).toHaveLength(1);
  await pasteCodes(teacher, bosCode);
  await rowsOn(teacher).toEqual(students.map((student) => [student, totals[student], ...scores[student]]));

  const output = join(folder, "marks.csv");
  const handedIn = [annsFile, file("bo.txt", bosCode)];
  expect(cli(["worksheet", "mark", sheetPath, ...handedIn, "--output", output]).status).toBe(0);
  const table = readFileSync(output, "utf8");
  expect(table.trim().split("\r\n").slice(1)).toEqual(
    students.map((student) => String([`"${student}"`, ...scores[student], totals[student], possible])),
  );
  expect(await savedCsv(teacher)).toBe(table);
});
