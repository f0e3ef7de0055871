import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Replay } from "../../engine/replay.js";
import type { Position } from "../../engine/scene.js";
import { type Camera, type Spot, spot } from "../../views/camera.js";
import { clamp, type Drawing, ease, type Point, textStyle } from "../../views/drawing.js";
import type { Drag } from "../../views/gestures.js";
import { STEP_OF } from "../../views/hint-arrow.js";
import { directionOf, type Frame, type Tool, type View, type ViewHost, zoomTools } from "../../views/view.js";
import { type LooseTile, TileBoard } from "./board.js";
import { arrange, LABEL_HEIGHT, type Side } from "./layout.js";
import { drawMarks } from "./marks.js";
import { MESSAGES } from "./messages.js";
import { type Pick, TilePicker } from "./picker.js";
import type { TilesScene } from "./scene.js";
import { boardText, holdsGoal } from "./text.js";

const MOST_CELLS_READ_OUT = 100;

/** By why a move is illegal: the edge that the blank would cross. */
const EDGES: Record<string, Point> = {
  "blank-at-top": STEP_OF.U,
  "blank-at-bottom": STEP_OF.D,
  "blank-at-left": STEP_OF.L,
  "blank-at-right": STEP_OF.R,
};

export class TilesView implements View<TilesScene> {
  readonly swipesPush = true;
  readonly #host: ViewHost;
  #scene!: TilesScene;
  #boards!: Record<Side, TileBoard>;
  #shown: ArrayLike<number> = [];
  #step = 0;
  #steps = 0;
  /** Why the move after the last could not be made. */
  #fault?: Diagnostic;
  /** The start, if its text holds the goal too. */
  #paired?: Position;
  /** Boards that the user has changed, and that are still being solved. Further swaps build on them. */
  #edited: Partial<Record<Side, number[]>> = {};
  readonly #picker = new TilePicker((side, a, b) => this.#swap(side, a, b));

  constructor(host: ViewHost) {
    this.#host = host;
  }

  /** Only a board too large to read whole can be zoomed. */
  get camera(): Camera | undefined {
    const { start } = this.#boards;
    return start.tooSmallAt(start.camera.smallest) ? start.camera : undefined;
  }

  show(replay: Replay<TilesScene>): void {
    const { scene } = replay;
    this.#step = 0;
    this.#steps = replay.steps;
    this.#fault = replay.whyIllegal;
    this.#edited = {};
    const paired = this.#host.edit && holdsGoal(replay);
    this.#paired = paired ? replay.position(0) : undefined;
    if (this.#host.edit) this.#shown = replay.position(0);
    if (JSON.stringify(scene) === JSON.stringify(this.#scene)) return;
    this.#picker.picked = undefined;
    if (scene.goal.length !== this.#scene?.goal.length) this.#picker.cursor = undefined;
    this.#scene = scene;
    this.#boards = { start: new TileBoard(scene), goal: new TileBoard(scene) };
  }

  draw(drawing: Drawing, frame: Frame): boolean {
    const { start, goal } = this.#boards;
    const { camera } = start;
    const areas = arrange(this.#scene, drawing.width, drawing.height);
    const blank = frame.from.indexOf(0);
    const flying = camera.advance(drawing);
    if (frame.step > 0) this.#picker.cursor = undefined;
    if (frame.fraction > 0 || frame.step !== this.#step) this.#picker.picked = undefined;
    this.#step = frame.step;
    if (this.#zoomed && frame.from !== this.#shown) camera.keepInView(this.#spotOf(blank), 2 * camera.scale);
    this.#shown = frame.from;
    start.fitInto(areas.start);
    goal.fitInto(areas.goal);
    if (!this.#zoomed) {
      goal.draw(drawing, this.#scene.goal, this.#picker.heldOn("goal"));
      textStyle(drawing, { size: 13, colour: drawing.palette.muted, weight: 600 });
      const { x, y, width } = areas.goal;
      drawing.context.fillText(this.#words.goal, x + width / 2, y - LABEL_HEIGHT * 0.6);
    }
    const loose = this.#picker.heldOn("start") ?? this.#sliding(frame);
    start.draw(drawing, frame.from, loose);
    if (start.tooSmallAt(camera.scale)) start.outline(drawing, blank);
    for (const pick of [this.#picker.picked, this.#picker.cursor]) {
      if (pick) this.#boards[pick.side].outline(drawing, pick.cell);
    }
    if (this.#fault && frame.step === this.#steps) this.#markFault(drawing, this.#fault, frame.from);
    // A ring would be taken for the tile that is picked.
    if (!this.#picker.picked && !this.#picker.cursor)
      drawMarks(drawing, start, frame, this.#scene.columns, loose);
    return flying;
  }

  describe({ from }: Frame): string {
    const { rows, columns, goal } = this.#scene;
    const words = this.#words;
    const { cursor, picked } = this.#picker;
    if (cursor) {
      const { side, cell } = cursor;
      const tile = (side === "goal" ? goal : from)[cell] as number;
      return words.cursor(
        tile,
        Math.floor(cell / columns) + 1,
        (cell % columns) + 1,
        side === "goal",
        !!picked,
      );
    }
    if (goal.length <= MOST_CELLS_READ_OUT) return words.tiles(boardText(from, columns, "; "));
    return words.bigTiles(
      rows,
      columns,
      goal.filter((tile, cell) => tile !== 0 && tile === from[cell]).length,
    );
  }

  describeScene(): string {
    const { columns, goal } = this.#scene;
    const words = this.#words;
    const target = goal.length <= MOST_CELLS_READ_OUT && words.goalTiles(boardText(goal, columns, "; "));
    return [target, this.keys && words.keys].filter(Boolean).join(" ");
  }

  /** A long route takes a few minutes at most. */
  pace(): number {
    return Math.max(3, this.#steps / 20);
  }

  tools(): Tool[] {
    const { camera } = this;
    if (!camera) return [];
    const zoom = (factor: number) => {
      const scale = clamp(camera.scale * factor, camera.smallest, camera.largest);
      camera.flyTo(camera.spotAt(camera.middle), camera.middle, scale);
    };
    const findBlank = () => camera.flyTo(this.#spotOf(Array.from(this.#shown).indexOf(0)), camera.middle, 48);
    const { text } = this.#host;
    return [
      ...zoomTools(text, zoom, () => zoom(0)),
      { label: this.#words.findBlank, icon: "find", use: findBlank },
    ];
  }

  /** A tile in line with the blank slides, with those between. */
  movesAt(at: Point, position: Position): string {
    const cell = this.#boards.start.cellAt(at);
    if (cell === undefined) return "";
    const [blank, tile] = [this.#spotOf(position.indexOf(0)), this.#spotOf(cell)];
    const [down, across] = [tile.row - blank.row, tile.column - blank.column];
    return down * across === 0
      ? directionOf({ x: 0, y: 0 }, { x: across, y: down }).repeat(Math.abs(down + across))
      : "";
  }

  cursor(at: Point): string | undefined {
    return this.#pickAt(at) && "pointer";
  }

  /** On a board that zooms, the keys pan instead. */
  get keys() {
    const picker = this.#picker;
    if (!this.#host.edit || this.camera) return undefined;
    return {
      nudge: (down: number, across: number) => picker.nudge(down, across, this.#scene),
      press: () => (picker.cursor ? picker.pick(picker.cursor) : picker.nudge(0, 0, this.#scene)),
    };
  }

  tap(at: Point): void {
    this.#picker.cursor = undefined;
    this.#picker.pick(this.#pickAt(at));
  }

  letGo(): void {
    // A board that is zoomed in is panned between the two picks.
    if (!this.#zoomed) this.#picker.picked = undefined;
  }

  /** A finger swaps by two taps, as its drag is how a page is scrolled. */
  grab(at: Point, byFinger: boolean): Drag | undefined {
    const pick = this.#pickAt(at);
    if (!pick || byFinger || this.#zoomed) return undefined;
    return this.#picker.drag(pick, this.#boards[pick.side].rectOf(pick.cell), at, (to) => this.#pickAt(to));
  }

  get #words() {
    return MESSAGES[this.#host.text.language];
  }

  get #zoomed(): boolean {
    const { camera } = this.#boards.start;
    return camera.scale > camera.smallest * 1.001;
  }

  #spotOf(cell: number): Spot {
    return spot(Math.floor(cell / this.#scene.columns), cell % this.#scene.columns);
  }

  /** Marks the tile that cannot move, the cells in which the next board differs, or else the blank. */
  #markFault(drawing: Drawing, { code, values }: Diagnostic, tiles: Position): void {
    const next = String(values.board).match(/\d+/g)?.map(Number) ?? [];
    for (const [cell, tile] of tiles.entries()) {
      const faulty = next.length === tiles.length ? tile !== next[cell] : tile === Number(values.tile ?? 0);
      if (faulty) this.#boards.start.markFault(drawing, cell, EDGES[code]);
    }
  }

  #sliding({ from, to, fraction }: Frame): LooseTile | undefined {
    if (fraction === 0) return undefined;
    const cell = to.indexOf(0);
    return { cell, at: this.#boards.start.rectBetween(cell, from.indexOf(0), ease(fraction)) };
  }

  #pickAt(at: Point): Pick | undefined {
    if (!this.#host.edit) return undefined;
    for (const side of ["start", "goal"] as const) {
      const board = this.#boards[side];
      const cell = side === "goal" && this.#zoomed ? undefined : board.cellAt(at);
      if (cell !== undefined && !board.tooSmallAt(board.camera.scale)) return { side, cell };
    }
    return undefined;
  }

  #swap(side: Side, a: number, b: number): void {
    const tiles = this.#edited[side] ?? Array.from(side === "goal" ? this.#scene.goal : this.#shown);
    this.#edited[side] = tiles;
    [tiles[a], tiles[b]] = [tiles[b] as number, tiles[a] as number];
    const { columns, goal } = this.#scene;
    const both = this.#paired && {
      start: boardText(this.#edited.start ?? this.#paired, columns),
      goal: boardText(this.#edited.goal ?? goal, columns),
    };
    this.#host.edit?.(both ?? { [side]: boardText(tiles, columns) });
  }
}
