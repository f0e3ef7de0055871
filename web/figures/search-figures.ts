// The lab's figures: one search as a tree, or as its wave or its bars.
import { entrantName, labEntrant } from "../elements/lab/entrant.js";
import { isLogarithmic } from "../elements/lab/looks.js";
import { outcomeText } from "../elements/lab/outcome.js";
import type { Entrant } from "../engine/entrants.js";
import { watch } from "../engine/errands.js";
import type { Snapshot, Trace } from "../engine/trace.js";
import { displayOf, wordsOf } from "../puzzles/displays.js";
import { clamp, fill, roundedPath, stroke, textStyle } from "../views/drawing.js";
import { spanOf } from "../views/lab/depth-bars.js";
import { drawLabBars } from "../views/lab/lab-bars.js";
import { labelKey } from "../views/lab/node-text.js";
import type { TreePicture } from "../views/lab/search-picture.js";
import { SearchTree } from "../views/lab/search-tree.js";
import { Wave } from "../views/lab/wave.js";
import { widthOf } from "./markup.js";
import { drawBoard } from "./route-figures.js";
import { Sheet } from "./sheet.js";
import { onStage, type Stage } from "./stage.js";
import type { Composing, Subject } from "./subject.js";

/** The engine keeps a tree of up to 300 nodes. One that is cut short may as well be small enough to read. */
const NODES_OF_A_PART = 40;
/** Even the last round of iterative deepening is too large by then. */
const MOST_TREE_STEPS = 10_000;
const [TREE_SCALE, SPARE_ROOM] = [1.3, 12];

export const searchPictureOn = ({ replay: { scene } }: Stage) => displayOf(scene.puzzle).searchPicture(scene);

/** A puzzle that the lab shows as a wave has no small picture, so its nodes are their positions in words. */
function nodesOf(stage: Stage, { tree = [] }: Trace): TreePicture {
  const picture = searchPictureOn(stage);
  if (picture.kind === "tree")
    return { ...picture, drawNode: (drawing, ...node) => picture.drawNode(stage.inked(drawing), ...node) };
  const names = new Map(tree.map(({ picture, position = "" }) => [picture, position]));
  return {
    kind: "tree",
    rows: 1,
    columns: Math.max(0, ...[...names.values()].map(widthOf)) * 0.37 + 0.3,
    drawNode(drawing, node, rect) {
      const { context, palette } = drawing;
      roundedPath(context, rect, 5);
      fill(context, palette.accent, 0.12);
      stroke(context, palette.muted, 1);
      textStyle(drawing, { size: rect.height * 0.35, colour: palette.ink, weight: 600 });
      context.fillText(names.get(node) ?? "", rect.x + rect.width / 2, rect.y + rect.height / 2);
    },
  };
}

function headingOf({ kind, text }: Subject, search: Entrant, snapshot: Snapshot): string {
  const { result, stats } = snapshot;
  const outcome =
    result?.status === "unsolvable" ? text.verdict.unsolvable : result && outcomeText(snapshot, text);
  return [entrantName(search, kind, text), text.lab.clock(stats?.expanded ?? 0), outcome]
    .filter(Boolean)
    .join(" · ");
}

function drawTree(subject: Subject, stage: Stage, search: Entrant, snapshot: Snapshot, cut: boolean): Sheet {
  const { style, text, words, kind, request } = subject;
  const trace = snapshot.trace as Trace;
  const [tree, shown] = [new SearchTree(SPARE_ROOM), { board: nodesOf(stage, trace), search, trace }];
  // It is laid out as it is drawn.
  new Sheet(style, 1, "").add({ width: 1, height: 1 }, (drawing) => tree.draw(drawing, shown));
  const { top, left, bottom, right } = tree.bounds;
  const size = { width: (right - left) * TREE_SCALE + 28, height: (bottom - top) * TREE_SCALE + 28 };
  const sheet = new Sheet(style, Math.max(size.width, 760), headingOf(subject, search, snapshot));
  // With no colour, the route has to be darker than the other edges.
  const greys = style.blackAndWhite && { accent: "#000", muted: "#888" };
  sheet.add(size, (drawing) => tree.draw({ ...drawing, palette: { ...drawing.palette, ...greys } }, shown));
  const [threshold] = trace.rounds.at(-1) ?? [];
  const { movesTitle = text.player.moves } = wordsOf(kind.name, text, request.mover);
  sheet.note(
    cut && words.treeCut(snapshot.stats?.expanded ?? 0),
    threshold !== undefined && words.round(threshold),
    words.treeLegend(labelKey(search), movesTitle),
  );
  return sheet;
}

function drawSearch(subject: Subject, stage: Stage, search: Entrant, snapshot: Snapshot): Sheet {
  const { style, text, request } = subject;
  const [picture, size] = [searchPictureOn(stage), { width: 880, height: 560 }];
  const sheet = new Sheet(style, size.width, headingOf(subject, search, snapshot));
  const scale = { span: spanOf([snapshot]), logarithmic: isLogarithmic(request, false) };
  sheet.add(size, (drawing) => {
    if (picture.kind === "wave") new Wave(picture).draw(drawing, { x: 0, y: 0, ...size }, snapshot);
    else drawLabBars(drawing, snapshot.trace as Trace, picture, scale, text);
  });
  stage.explain(sheet);
  sheet.note(text.lab.legends[picture.kind === "wave" ? "wave" : "bars"]);
  return sheet;
}

/** The latest step at which the tree is still small, by halving. */
function* firstPart(request: Subject["request"], steps: number): Composing<Snapshot> {
  let [best, low, high] = [yield* watch(request, 0), 0, clamp(steps, 0, NODES_OF_A_PART)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const snapshot = yield* watch(request, middle);
    if ((snapshot.trace?.tree?.length ?? Infinity) <= NODES_OF_A_PART) [best, low] = [snapshot, middle];
    else high = middle - 1;
  }
  return best;
}

export function* searchFigure(subject: Subject): Composing {
  const { core, kind, figure, steps, text, words } = subject;
  const search = labEntrant(core, subject.request);
  const request = { ...subject.request, ...search };
  const asBoard = (heading: string, note?: string) =>
    onStage(subject, (stage) => {
      const sheet = drawBoard(subject, stage, heading);
      sheet.note(note);
      return sheet;
    });
  if (subject.hideAnswers) return asBoard(words.searchTask(entrantName(search, kind, text)));
  const isTree = figure === "tree";
  const whole = yield* watch(request, isTree ? Math.min(steps, MOST_TREE_STEPS) : steps);
  if (whole.result?.status === "invalid") return whole.result.error;
  // The puzzle was ruled out without a search.
  if (!whole.trace) return asBoard(headingOf(subject, search, whole), outcomeText(whole, text));
  if (!isTree) return onStage(subject, (stage) => drawSearch(subject, stage, search, whole));
  const shown = whole.trace.tree ? whole : yield* firstPart(request, steps);
  if (!shown.trace?.tree) return { code: "tree-of-large-boards", values: {}, field: "figure" };
  return onStage(subject, (stage) => drawTree(subject, stage, search, shown, shown !== whole));
}
