import type { Replay } from "../engine/replay.js";
import type { TilesScene } from "../engine/scene.js";
import { type Camera, type Spot, spot } from "./camera.js";
import { clamp, type Drawing, ease, type Point, type Rect, textStyle } from "./drawing.js";
import type { Drag } from "./gestures.js";
import { type LooseTile, TileBoard } from "./tile-board.js";
import { directionOf, type Frame, type Tool, type View, type ViewHost, zoomTools } from "./view.js";

type Side = "start" | "goal";

interface Pick {
  side: Side;
  cell: number;
}

const LABEL_HEIGHT = 24;
const MOST_CELLS_READ_OUT = 100;

export function boardText(tiles: ArrayLike<number>, columns: number, rowEnd = "\n"): string {
  return Array.from(tiles, (tile, cell) => (cell === 0 ? "" : cell % columns ? " " : rowEnd) + tile).join("");
}

/** The board as large as it can be, with a small goal beside it or below, whichever leaves it larger. */
function arrange({ rows, columns }: TilesScene, width: number, height: number): Record<Side, Rect> {
  const margin = Math.min(width, height) * 0.075;
  const share = rows * columns > 64 ? 0.18 : 0.36;
  const [across, down] = [width - 2 * margin, height - 2 * margin];
  const beside = Math.min((across - margin) / columns / (1 + share), down / rows);
  const below = Math.min(across / columns, (down - margin - LABEL_HEIGHT / 2) / rows / (1 + share));
  const scale = Math.max(Math.min(Math.max(beside, below), 170), 0.1);
  const start = { width: columns * scale, height: rows * scale };
  const goal = { width: start.width * share, height: start.height * share };
  if (beside >= below) {
    const x = (width - start.width - margin - goal.width) / 2;
    const y = (height - start.height) / 2;
    return {
      start: { ...start, x, y },
      goal: { ...goal, x: x + start.width + margin, y: y + start.height - goal.height },
    };
  }
  const gap = margin + LABEL_HEIGHT / 2;
  const y = (height - start.height - gap - goal.height) / 2;
  return {
    start: { ...start, x: (width - start.width) / 2, y },
    goal: { ...goal, x: (width - goal.width) / 2, y: y + start.height + gap },
  };
}

export class TilesView implements View<TilesScene> {
  readonly swipesPush = true;
  readonly #host: ViewHost;
  #scene!: TilesScene;
  #boards!: Record<Side, TileBoard>;
  #shown: ArrayLike<number> = [];
  #steps = 0;
  #picked?: Pick;
  #held?: Rect;

  constructor(host: ViewHost) {
    this.#host = host;
  }

  /** Only a board too large to read whole can be zoomed. */
  get camera(): Camera | undefined {
    const { start } = this.#boards;
    return start.tooSmallAt(start.camera.smallest) ? start.camera : undefined;
  }

  show({ scene, steps }: Replay<TilesScene>): void {
    this.#steps = steps;
    if (JSON.stringify(scene) === JSON.stringify(this.#scene)) return;
    this.#picked = undefined;
    this.#scene = scene;
    this.#boards = { start: new TileBoard(scene), goal: new TileBoard(scene) };
  }

  draw(drawing: Drawing, frame: Frame): boolean {
    const { start, goal } = this.#boards;
    const { camera } = start;
    const areas = arrange(this.#scene, drawing.width, drawing.height);
    const blank = frame.from.indexOf(0);
    const flying = camera.advance(drawing);
    if (this.#zoomed && frame.from !== this.#shown) camera.keepInView(this.#spotOf(blank), 2 * camera.scale);
    this.#shown = frame.from;
    start.fitInto(areas.start);
    goal.fitInto(areas.goal);
    if (!this.#zoomed) {
      goal.draw(drawing, this.#scene.goal, this.#heldOn("goal"));
      textStyle(drawing, { size: 13, colour: drawing.palette.muted, weight: 600 });
      const { x, y, width } = areas.goal;
      drawing.context.fillText(this.#host.text.board.goal, x + width / 2, y - LABEL_HEIGHT * 0.6);
    }
    start.draw(drawing, frame.from, this.#heldOn("start") ?? this.#sliding(frame));
    if (start.tooSmallAt(camera.scale)) start.outline(drawing, blank);
    if (this.#picked) this.#boards[this.#picked.side].outline(drawing, this.#picked.cell);
    return flying;
  }

  describe({ from }: Frame): string {
    const { rows, columns, goal } = this.#scene;
    const { board } = this.#host.text;
    if (goal.length <= MOST_CELLS_READ_OUT) return board.tiles(boardText(from, columns, "; "));
    return board.bigTiles(
      rows,
      columns,
      goal.filter((tile, cell) => tile !== 0 && tile === from[cell]).length,
    );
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
      { label: text.board.findBlank, icon: "find", use: findBlank },
    ];
  }

  /** A tile in line with the blank slides, with those between. */
  movesAt(at: Point): string {
    const cell = this.#boards.start.cellAt(at);
    if (cell === undefined) return "";
    const [blank, tile] = [Array.from(this.#shown).indexOf(0), cell].map((each) => this.#spotOf(each)) as [
      Spot,
      Spot,
    ];
    const [down, across] = [tile.row - blank.row, tile.column - blank.column];
    return down * across === 0
      ? directionOf({ x: 0, y: 0 }, { x: across, y: down }).repeat(Math.abs(down + across))
      : "";
  }

  cursor(at: Point): string | undefined {
    return this.#pickAt(at) && "pointer";
  }

  tap(at: Point): void {
    const pick = this.#pickAt(at);
    const first = this.#picked;
    this.#picked = first?.side === pick?.side ? undefined : pick;
    this.#swap(first, pick);
  }

  grab(at: Point): Drag | undefined {
    const pick = this.#pickAt(at);
    if (!pick || this.#zoomed) return undefined;
    const rect = this.#boards[pick.side].rectOf(pick.cell);
    this.#picked = pick;
    return {
      move: (to) => {
        this.#held = { ...rect, x: rect.x + to.x - at.x, y: rect.y + to.y - at.y };
      },
      end: (to) => {
        this.#picked = this.#held = undefined;
        this.#swap(pick, to && this.#pickAt(to));
      },
    };
  }

  get #zoomed(): boolean {
    const { camera } = this.#boards.start;
    return camera.scale > camera.smallest * 1.001;
  }

  #spotOf(cell: number): Spot {
    return spot(Math.floor(cell / this.#scene.columns), cell % this.#scene.columns);
  }

  #sliding({ from, to, fraction }: Frame): LooseTile | undefined {
    if (fraction === 0) return undefined;
    const cell = to.indexOf(0);
    return { cell, at: this.#boards.start.rectBetween(cell, from.indexOf(0), ease(fraction)) };
  }

  #heldOn(side: Side): LooseTile | undefined {
    return this.#held && this.#picked?.side === side
      ? { cell: this.#picked.cell, at: this.#held }
      : undefined;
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

  #swap(a?: Pick, b?: Pick): void {
    if (!a || !b || a.side !== b.side || a.cell === b.cell) return;
    const tiles = Array.from(a.side === "goal" ? this.#scene.goal : this.#shown);
    [tiles[a.cell], tiles[b.cell]] = [tiles[b.cell] as number, tiles[a.cell] as number];
    this.#host.edit?.({ [a.side]: boardText(tiles, this.#scene.columns) });
  }
}
