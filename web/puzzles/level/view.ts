import type { Replay } from "../../engine/replay.js";
import type { Position } from "../../engine/scene.js";
import { spot } from "../../views/camera.js";
import { clamp, type Drawing, dot, ease, mix, type Point } from "../../views/drawing.js";
import { directionOf, type Frame, type Tool, type View, type ViewHost } from "../../views/view.js";
import { drawBlockHint, drawFootprints } from "../block/marks.js";
import {
  centreBetween,
  centreOf,
  drawSolid,
  type Footprint,
  footprintOf,
  onCube,
  type Solid,
  tipping,
} from "../block/solid.js";
import { LevelCamera } from "./camera.js";
import { levelInWords } from "./description.js";
import { LevelGround, Reach } from "./ground.js";
import { LevelKey } from "./key.js";
import { MESSAGES } from "./messages.js";
import { LEVEL_POSITION, type LevelScene } from "./scene.js";
import { TILE, takesWires } from "./tiles.js";

/** A move that works a switch or splits the block spends this much of its time rolling, and the rest on that. */
const ROLLING_SHARE = 0.6;
const SINKING_SECONDS = 0.55;

const footprintAt = (position: Position, offset: number) =>
  footprintOf(position.subarray(offset, offset + 4));
const isSplit = (position: Position) => position[LEVEL_POSITION.split] === 1;
const sameCell = (a: Footprint, b: Footprint) => a.row === b.row && a.column === b.column;

export class LevelView implements View<LevelScene> {
  readonly camera = new LevelCamera();
  readonly #host: ViewHost;
  readonly #key: LevelKey;
  #replay!: Replay<LevelScene>;
  #ground!: LevelGround;
  #groups = new Map<number, number>();
  #reach?: Reach;
  #focus = spot(0, 0);
  #moment = "";
  /** How far the block has dropped, from 0 to 1, once it is in the goal or over the edge. */
  #sunk = 0;

  constructor(host: ViewHost) {
    this.#host = host;
    this.#key = new LevelKey(host.text);
  }

  show(replay: Replay<LevelScene>, covered?: number[]): void {
    const { scene } = replay;
    if (scene.tiles !== this.#replay?.scene.tiles) this.camera.moved = false;
    this.#replay = replay;
    this.#ground = new LevelGround(scene);
    this.#groups = new Map(scene.bridges);
    this.#reach = covered && new Reach(scene, covered);
    this.#key.show(scene);
  }

  draw(drawing: Drawing, frame: Frame): boolean {
    const { camera } = this;
    const { from, to, step, fraction, ending } = frame;
    const flying = camera.frame(drawing, this.#ground.bounds);
    const changes =
      (isSplit(to) && !isSplit(from)) ||
      from.some((flag, at) => at >= LEVEL_POSITION.groups && flag !== to[at]);
    const rolled = changes ? Math.min(fraction / ROLLING_SHARE, 1) : fraction;
    const after = changes ? ease(Math.max(fraction - ROLLING_SHARE, 0) / (1 - ROLLING_SHARE)) : 0;
    this.#sunk = ending ? Math.min(drawing.still ? 1 : this.#sunk + drawing.seconds / SINKING_SECONDS, 1) : 0;
    const solids = this.#solids(drawing, frame, rolled, after);
    const [active] = solids as [Solid];
    this.#focus = centreBetween(active.from, active.to, rolled);
    if (camera.zoomedIn && this.#moment !== `${step} ${fraction}`) {
      camera.keepInView(this.#focus, Math.min(drawing.width, drawing.height) * 0.3);
    }
    this.#moment = `${step} ${fraction}`;

    const fallen = ending === "fell" && this.#sunk > 0.25 ? solids.shift() : undefined;
    if (fallen) drawSolid(drawing, camera, fallen);
    this.#ground.draw(drawing, camera, (cell) =>
      mix(this.#present(cell, from), this.#present(cell, to), after),
    );
    this.#reach?.draw(drawing, camera);
    drawFootprints(drawing, camera, Math.min(step, this.#replay.steps), (made) =>
      footprintAt(this.#replay.position(made), made === 0 ? LEVEL_POSITION.active : LEVEL_POSITION.landed),
    );
    this.#ground.drawWires(drawing, camera);
    for (const solid of [...solids].sort(
      (a, b) => a.from.row - b.from.row || b.from.column - a.from.column,
    )) {
      const [top] = drawSolid(drawing, camera, solid);
      // The cube that will move next has a dot on top.
      if (solid !== active || solid.volume !== 1 || fraction > 0 || ending || !top?.[0] || !top[2]) continue;
      const middle = { x: (top[0].x + top[2].x) / 2, y: (top[0].y + top[2].y) / 2 };
      dot(drawing.context, middle, camera.scale / 9, drawing.palette.onAccent);
    }
    if (frame.suggested) drawBlockHint(drawing, camera, this.#focus, frame.suggested);
    return flying || (!!ending && this.#sunk < 1);
  }

  describe({ step, ending }: Frame): string {
    const words = this.#words;
    if (ending) return words[ending];
    const where = this.#replay.positionText(step).split(" ");
    return isSplit(this.#replay.position(step)) ? words.cubes(where) : words.block(where);
  }

  describeScene(): string {
    return levelInWords(this.#replay.scene, this.#host.text);
  }

  /** Tapping the idle cube swaps to it. */
  movesAt(at: Point, position: Position): string {
    const { camera } = this;
    if (isSplit(position) && onCube(camera, footprintAt(position, LEVEL_POSITION.idle), at)) return "S";
    return directionOf(camera.point(centreOf(footprintAt(position, LEVEL_POSITION.active))), at);
  }

  caption(): string {
    return this.#reach ? this.#words.reach : "";
  }

  pace(): number {
    return clamp(this.#replay.steps / 60, 3, 1000);
  }

  tools(): Tool[] {
    return [...this.#key.tools, ...this.camera.tools(this.#host.text, this.#focus)];
  }

  get overlay(): HTMLElement {
    return this.#key.element;
  }

  close(): void {
    this.#key.close();
  }

  get #words() {
    return MESSAGES[this.#host.text.language];
  }

  #present(cell: number, position: Position): number {
    const group = this.#groups.get(cell);
    const changed = group !== undefined && position[LEVEL_POSITION.groups + group] === 1;
    return Number((this.#replay.scene.tiles[cell] === TILE.present) !== changed);
  }

  /** A standing block is as tall as the two cells behind it are deep. */
  #hidesMarking({ from: { row, column, rows, columns }, volume }: Solid): boolean {
    const { scene } = this.#replay;
    const behind = [1, 2].map((back) => scene.tiles[(row - back) * scene.columns + column]);
    return volume > rows * columns && behind.some((tile) => takesWires(tile) || tile === TILE.goal);
  }

  /** The block or its cubes, the moving one first. */
  #solids(
    { palette }: Drawing,
    { from, to, fraction, ending }: Frame,
    rolled: number,
    after: number,
  ): Solid[] {
    const colour = palette.accent;
    const resting = (at: Footprint, volume: number): Solid => ({ from: at, to: at, turn: 0, volume, colour });
    const landed = footprintAt(to, LEVEL_POSITION.landed);
    if (isSplit(to) && !isSplit(from) && after > 0) {
      return [LEVEL_POSITION.active, LEVEL_POSITION.idle].map((offset, half) => {
        const { row, column } = footprintAt(to, offset);
        const at = { ...landed, row: mix(landed.row, row, after), column: mix(landed.column, column, after) };
        return { ...resting(at, 1), lift: (1 - half) * (1 - after) + 1.5 * Math.sin(Math.PI * after) };
      });
    }
    const volume = isSplit(from) ? 1 : 2;
    let mover = resting(ending === "fell" ? landed : footprintAt(from, LEVEL_POSITION.active), volume);
    if (fraction > 0 && !sameCell(mover.from, landed))
      mover = { ...mover, to: landed, turn: tipping(rolled) };
    if (fraction === 0 && !ending && this.#hidesMarking(mover)) mover = { ...mover, opacity: 0.75 };
    if (ending === "won") mover = { ...mover, lift: -1.8 * this.#sunk ** 2, inHole: true };
    if (ending === "fell") mover = { ...mover, lift: -2.2 * this.#sunk ** 2, opacity: 1 - 0.7 * this.#sunk };
    return isSplit(from) ? [mover, resting(footprintAt(from, LEVEL_POSITION.idle), 1)] : [mover];
  }
}
