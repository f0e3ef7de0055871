import type { Replay } from "../../engine/replay.js";
import type { Position } from "../../engine/scene.js";
import { Camera, spot } from "../../views/camera.js";
import { clamp, contains, type Drawing, type Point, polygon, stroke } from "../../views/drawing.js";
import type { Drag } from "../../views/gestures.js";
import { directionOf, type Frame, type Tool, type View, type ViewHost, zoomTools } from "../../views/view.js";
import { drawBlockHint, drawFootprints } from "../block/marks.js";
import {
  centreBetween,
  centreOf,
  drawGoal,
  drawSolid,
  footprintOf,
  GROUND_SQUASH,
  onSolid,
  tipping,
} from "../block/solid.js";
import { drawDistances, drawGrid, drawLattice, drawScaleBar, POSES, type PoseLetter } from "./ground.js";
import { MESSAGES } from "./messages.js";
import { drawOverview } from "./overview.js";
import type { PlaneScene } from "./scene.js";
import { Trail } from "./trail.js";

const FARTHEST_CELL = 1e15;
const CLOSE_UP = 56;

export class PlaneView implements View<PlaneScene> {
  readonly camera = new Camera(GROUND_SQUASH);
  /** The overlays. */
  lattice = false;
  distances?: PoseLetter;
  readonly #host: ViewHost;
  #replay!: Replay<PlaneScene>;
  #trail!: Trail;
  #distancesCaption = "";
  /** The block as last drawn. */
  #block = { step: 0, fraction: 0, centre: spot(0, 0), faces: [] as Point[][] };
  #start = "";
  #framedFor = "";
  /** The start that the user last set on the board; the camera stays put for it. */
  #edited = "";
  /** Whether that start is still being solved. Further edits build on it. */
  #awaitingEdit = false;
  /** A finger picks the block before it can turn or drag it, so that a stray touch changes nothing. */
  #picked = false;

  constructor(host: ViewHost) {
    this.#host = host;
  }

  show(replay: Replay<PlaneScene>): void {
    const start = replay.positionText(0);
    const playedOn = !!this.#host.play && start === this.#start;
    this.#start = start;
    this.#awaitingEdit = false;
    this.#replay = replay;
    this.#trail = new Trail(replay, (position) => centreOf(footprintOf(position)));
    if (playedOn || start === this.#edited) return;
    this.camera.moved = false;
    this.#framedFor = "";
  }

  draw(drawing: Drawing, frame: Frame): boolean {
    const { camera } = this;
    const { core, text } = this.#host;
    const [from, to, turn] = [footprintOf(frame.from), footprintOf(frame.to), tipping(frame.fraction)];
    const playing = frame.step !== this.#block.step || frame.fraction !== this.#block.fraction;
    const centre = centreBetween(from, to, turn);
    this.#block = { step: frame.step, fraction: frame.fraction, centre, faces: [] };
    this.#frame(drawing);
    const flying = camera.advance(drawing);
    if (playing) camera.keepInView(centreBetween(from, to, frame.fraction), this.#margin());

    drawGrid(drawing, camera);
    if (this.distances) this.#distancesCaption = drawDistances(drawing, camera, core, this.distances, text);
    if (this.lattice) drawLattice(drawing, camera, this.#replay.scene);
    drawFootprints(drawing, camera, frame.step, (made) => footprintOf(this.#replay.position(made)));
    this.#trail.draw(drawing, camera, frame.step, centre, clamp(camera.scale / 13, 2.5, 5));
    drawGoal(drawing, camera, 0, 0);
    this.#block.faces = drawSolid(drawing, camera, {
      from,
      to,
      turn,
      volume: 2,
      colour: drawing.palette.accent,
    });
    if (playing) this.letGo();
    for (const face of this.#picked ? this.#block.faces : []) {
      drawing.context.beginPath();
      polygon(drawing.context, face);
      drawing.context.closePath();
      stroke(drawing.context, drawing.palette.ink, 2);
    }
    if (frame.suggested) drawBlockHint(drawing, camera, centre, frame.suggested);
    drawScaleBar(drawing, camera, text);
    if (!contains(camera.viewport, camera.point(spot(0, 0))))
      drawOverview(drawing, this.#trail, frame.step, centre);
    return flying;
  }

  describe({ step }: Frame): string {
    return this.#words.block(this.#replay.positionText(step));
  }

  describeScene(): string {
    const { goal, keys } = this.#words;
    return this.#host.edit ? `${goal} ${keys}` : goal;
  }

  caption(): string {
    const { toLattice, alongLattice } = this.#replay.scene;
    const split = this.lattice && this.#words.split(toLattice, alongLattice);
    return [split, this.distances && this.#distancesCaption].filter(Boolean).join("\n");
  }

  tools(): Tool[] {
    const { camera } = this;
    const { text } = this.#host;
    const showPose = (pose?: PoseLetter) => () => {
      this.distances = pose;
    };
    const toggleLattice = () => {
      this.lattice = !this.lattice;
    };
    const poses = POSES.map((pose) => ({
      label: pose,
      pressed: pose === this.distances,
      use: showPose(pose),
    }));
    const showAll = () => camera.fit(this.#trail.bounds(), this.#scaleToFit(), this.#block.centre);
    const overlays = [
      { label: this.#words.lattice, pressed: this.lattice, use: toggleLattice },
      {
        label: this.#words.distances,
        pressed: !!this.distances,
        use: showPose(this.distances ? undefined : "U"),
      },
      ...(this.distances ? poses : []),
    ];
    return [
      ...(this.#host.secret ? [] : overlays),
      ...zoomTools(text, (factor) => this.#zoom(factor), showAll),
      {
        label: this.#words.findBlock,
        icon: "find",
        use: () => camera.flyTo(this.#block.centre, camera.middle, CLOSE_UP),
      },
    ];
  }

  movesAt(at: Point, position: Position): string {
    return directionOf(this.camera.point(centreOf(footprintOf(position))), at);
  }

  cursor(at: Point): string | undefined {
    return this.#holds(at) ? "grab" : undefined;
  }

  get keys() {
    const nudge = (down: number, across: number) => {
      const { pose, row, column } = this.#placement();
      this.#edit(pose, row + down, column + across);
      this.camera.keepInView(spot(row + down, column + across), 2 * this.camera.scale);
    };
    return this.#host.edit && { nudge, press: () => this.#turn() };
  }

  tap(at: Point, byFinger: boolean): void {
    const held = this.#holds(at);
    if (held && (this.#picked || !byFinger)) this.#turn();
    this.#picked = held && byFinger;
  }

  letGo(): void {
    this.#picked = false;
  }

  grab(at: Point, byFinger: boolean): Drag | undefined {
    if (!this.#holds(at) || (byFinger && !this.#picked)) return undefined;
    const { pose, row, column } = this.#placement();
    const { scale, squash } = this.camera;
    const move = ({ x, y }: Point) =>
      this.#edit(
        pose,
        row + Math.round((y - at.y) / scale / squash),
        column + Math.round((x - at.x) / scale),
      );
    return { move, end() {} };
  }

  get #words() {
    return MESSAGES[this.#host.text.language];
  }

  #holds(at: Point): boolean {
    const { x, y } = this.camera.point(this.#block.centre);
    return !!this.#host.edit && (onSolid(this.#block.faces, at) || Math.hypot(at.x - x, at.y - y) < 16);
  }

  #turn(): void {
    const { pose, row, column } = this.#placement();
    this.#edit(POSES[(POSES.indexOf(pose) + 1) % POSES.length] as PoseLetter, row, column);
  }

  #placement(): { pose: PoseLetter; row: number; column: number } {
    const text = this.#awaitingEdit ? this.#edited : this.#replay.positionText(this.#block.step);
    const [pose, row, column] = text.split(" ");
    return { pose: pose as PoseLetter, row: Number(row), column: Number(column) };
  }

  #edit(pose: PoseLetter, ...cell: [number, number]): void {
    const start = [pose, ...cell.map((value) => clamp(value, -FARTHEST_CELL, FARTHEST_CELL))].join(" ");
    if (start === (this.#awaitingEdit ? this.#edited : this.#start) && this.#block.step === 0) return;
    this.#edited = start;
    this.#awaitingEdit = true;
    this.camera.moved = true;
    this.#block = { ...this.#block, step: 0, fraction: 0 };
    this.#host.edit?.({ start });
  }

  /** A route that is all in view leaves the camera still. On a longer one, the block stays near the middle. */
  #margin(): number {
    const { scale, viewport } = this.camera;
    if (this.#host.play) return Math.min(scale * 2, viewport.height / 3);
    return scale > this.#scaleToFit() * 1.01 ? Math.min(viewport.width, viewport.height) * 0.36 : 16;
  }

  #scaleToFit(): number {
    const { width, height } = this.camera.viewport;
    return Math.min(this.camera.scaleToFit(this.#trail.bounds(), Math.min(width, height) / 8), 72);
  }

  /** Shows the whole route if its cells stay legible, and otherwise starts close to the block. */
  #frame({ width, height }: Drawing): void {
    this.camera.viewport = { x: 0, y: 0, width, height };
    if (this.camera.moved || this.#framedFor === `${width} ${height}`) return;
    this.#framedFor = `${width} ${height}`;
    const scale = this.#scaleToFit();
    if (scale >= 11) this.camera.fit(this.#trail.bounds(), scale);
    else this.camera.place(this.#block.centre, this.camera.middle, Math.min(CLOSE_UP, height / 7));
  }

  /** Zooms about the block while it is in sight, so that it cannot get lost. */
  #zoom(factor: number): void {
    const { camera } = this;
    const block = camera.point(this.#block.centre);
    if (contains(camera.viewport, block)) camera.flyTo(this.#block.centre, block, camera.scale * factor);
    else camera.flyTo(camera.spotAt(camera.middle), camera.middle, camera.scale * factor);
  }
}
