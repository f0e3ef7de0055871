import type { Replay } from "../engine/replay.js";
import type { TilesScene } from "../engine/scene.js";
import { type Drawing, ease, type Point, type Rect, textStyle } from "./drawing.js";
import type { Drag } from "./gestures.js";
import { type LooseTile, TileBoard } from "./tile-board.js";
import type { Frame, Tool, View, ViewHost } from "./view.js";

type Side = "start" | "goal";

interface Pick {
  side: Side;
  cell: number;
}

const LABEL_HEIGHT = 24;

export function boardText(tiles: ArrayLike<number>, columns: number, rowEnd = "\n"): string {
  return Array.from(tiles, (tile, cell) => (cell === 0 ? "" : cell % columns ? " " : rowEnd) + tile).join("");
}

/** The board as large as it can be, with a small goal beside it or below, whichever leaves it larger. */
function arrange({ rows, columns }: TilesScene, width: number, height: number): Record<Side, Rect> {
  const margin = Math.min(width, height) * 0.075;
  const share = 0.36;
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
  readonly #host: ViewHost;
  #scene!: TilesScene;
  #boards!: Record<Side, TileBoard>;
  #shown: ArrayLike<number> = [];
  #picked?: Pick;
  #held?: Rect;

  constructor(host: ViewHost) {
    this.#host = host;
  }

  show({ scene }: Replay<TilesScene>): void {
    if (scene.rows !== this.#scene?.rows || scene.columns !== this.#scene.columns) this.#picked = undefined;
    this.#scene = scene;
    this.#boards = { start: new TileBoard(scene), goal: new TileBoard(scene) };
  }

  draw(drawing: Drawing, frame: Frame): boolean {
    const { start, goal } = this.#boards;
    const areas = arrange(this.#scene, drawing.width, drawing.height);
    this.#shown = frame.from;
    start.fitInto(areas.start);
    goal.fitInto(areas.goal);
    goal.draw(drawing, this.#scene.goal, this.#heldOn("goal"));
    textStyle(drawing, { size: 13, colour: drawing.palette.muted, weight: 600 });
    const { x, y, width } = areas.goal;
    drawing.context.fillText(this.#host.text.board.goal, x + width / 2, y - LABEL_HEIGHT * 0.6);
    start.draw(drawing, frame.from, this.#heldOn("start") ?? this.#sliding(frame));
    if (this.#picked) this.#boards[this.#picked.side].outline(drawing, this.#picked.cell);
    return false;
  }

  describe({ from }: Frame): string {
    return this.#host.text.board.tiles(boardText(from, this.#scene.columns, "; "));
  }

  tools(): Tool[] {
    return [];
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
    if (!pick) return undefined;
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
      const cell = this.#boards[side].cellAt(at);
      if (cell !== undefined) return { side, cell };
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
