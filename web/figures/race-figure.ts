import { entrantName, lineUp } from "../elements/lab/entrant.js";
import { isLogarithmic } from "../elements/lab/looks.js";
import { raceLanes, raceRows } from "../elements/lab/race-table.js";
import { watch } from "../engine/errands.js";
import { DEFAULT_REQUEST } from "../engine/request.js";
import type { Snapshot } from "../engine/trace.js";
import { type Drawing, textStyle } from "../views/drawing.js";
import { spanOf } from "../views/lab/depth-bars.js";
import { drawRace } from "../views/lab/race-lanes.js";
import { Wave } from "../views/lab/wave.js";
import { searchPictureOn } from "./search-figures.js";
import { Sheet } from "./sheet.js";
import { onStage } from "./stage.js";
import type { Composing, Subject } from "./subject.js";

const WIDTH = 1040;
const PUZZLE = { width: 340, height: 230 };
const [ROW, COLUMN] = [34, 92];
/** The name, the route's two columns and the three counts. Time is left out, as no two runs agree on it. */
const COLUMNS = 6;

function drawTable(drawing: Drawing, rows: string[][]): void {
  const { context, palette, width } = drawing;
  for (const [index, row] of rows.entries()) {
    context.fillStyle = index === 0 ? palette.ink : palette.line;
    context.fillRect(0, (index + 1) * ROW - 1, width, 1);
    for (const [column, cell] of row.entries()) {
      const style = { size: 14, colour: palette.ink, weight: index === 0 ? 700 : 500 };
      const x = width - (COLUMNS - 1 - column) * COLUMN;
      textStyle(drawing, { ...style, align: column === 0 ? "left" : "right" });
      if (cell)
        context.fillText(cell, column === 0 ? 0 : x, (index + 0.5) * ROW, column === 0 ? x : COLUMN - 6);
    }
  }
}

/** The puzzle, the table and the lanes. With answers hidden, the table is there to be filled in. */
export function* raceFigure(subject: Subject): Composing {
  const { core, kind, request, hideAnswers, style, text, words } = subject;
  const entrants = lineUp(core, kind, request.algorithms);
  const names = entrants.map((entrant) => entrantName(entrant, kind, text));
  const maxMegabytes = (request.maxMegabytes ?? DEFAULT_REQUEST.maxMegabytes) / entrants.length;
  const snapshots: Snapshot[] = [];
  for (const entrant of entrants) {
    const snapshot = hideAnswers ? {} : yield* watch({ ...request, ...entrant, maxMegabytes }, subject.steps);
    // A search that does not suit the puzzle is a result of the race, but a misspelt one is not.
    if (snapshot.result?.status === "invalid" && /^(choice|number|order)-/.test(snapshot.result.error.code))
      return snapshot.result.error;
    snapshots.push(snapshot);
  }
  const rows = raceRows(names, snapshots, text).map((row) =>
    row.slice(0, COLUMNS).map((value) => (typeof value === "number" ? text.number(value) : value)),
  );
  const lanes = raceLanes(names, snapshots, text);
  return onStage(subject, (stage) => {
    const sheet = new Sheet(style, WIDTH, words.race(names.length));
    const [x, height] = [PUZZLE.width + 20, rows.length * ROW];
    sheet.place({ x: 0, y: sheet.y, ...PUZZLE }, stage.paint(stage.newView()));
    sheet.place({ x, y: sheet.y + (PUZZLE.height - height) / 2, width: WIDTH - x, height }, (drawing) =>
      drawTable(drawing, rows),
    );
    sheet.y += PUZZLE.height + 12;
    for (const row of rows) sheet.describe(row.join("; "));
    const picture = searchPictureOn(stage);
    const wave = picture.kind === "wave" ? new Wave(picture) : undefined;
    const scale = { span: spanOf(snapshots), logarithmic: isLogarithmic(request, true), wave };
    const searched = snapshots.some(({ trace }) => trace);
    if (searched)
      sheet.add({ width: WIDTH, height: lanes.length === 4 ? 620 : 360 }, (drawing) =>
        drawRace(drawing, lanes, scale, text),
      );
    stage.explain(sheet);
    sheet.note(
      ...new Set(lanes.map(({ snapshot, outcome }) => !snapshot.trace && outcome)),
      searched && (wave ? text.lab.legends.wave : text.lab.legends.bars),
      searched && !wave && scale.logarithmic && words.logarithmic,
    );
    return sheet;
  });
}
