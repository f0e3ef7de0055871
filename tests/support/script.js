// Worksheets on the real engine, with no page and no worker.
import { runErrands } from "../../web/engine/errands.ts";
import { Dealer } from "../../web/state/worksheet/deal.ts";
import { markAll } from "../../web/state/worksheet/marks.ts";
import { readSheet } from "../../web/state/worksheet/read-sheet.ts";
import { Script } from "../../web/state/worksheet/script.ts";
import { core } from "./game.js";

export const sheetOf = (questions, more) => readSheet(core, { fewest: 1, seed: 7, questions, ...more });
export const deal = (sheet, student) => runErrands(core, new Dealer(core, sheet).deal(student));
export const scriptOf = (sheet, student = "s1") => new Script(core, sheet, student, deal(sheet, student));
export const mark = (sheet, handedIn) => runErrands(core, markAll(core, sheet, handedIn));
export const tilesOf = (text) => text.match(/\d+/g).map(Number);
