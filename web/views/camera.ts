import { clamp, type Drawing, ease, mix, type Point, type Rect } from "./drawing.js";

/** A point of the ground. Whole cells and fractions are kept apart: at 10^15 a double has no room for both. */
export interface Spot {
  row: number;
  column: number;
  down: number;
  across: number;
}

/** The cells from `top`, `left` up to but not including `bottom`, `right`. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function spot(row: number, column: number, down = 0.5, across = 0.5): Spot {
  return { row, column, down, across };
}

const FARTHEST = 8e15;

interface Flight {
  pivot: Spot;
  from: Point & { scale: number };
  to: Point & { scale: number };
  seconds: number;
  done: number;
}

/** Maps the ground to the screen. Everything is measured from a whole cell in view, so nothing jitters. */
export class Camera {
  viewport: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Pixels across one cell. */
  scale = 48;
  smallest = 1e-14;
  largest = 160;
  /** Whether the user has taken the camera from where the view put it. */
  moved = false;
  /** Height over width of a cell on screen: below 1, the ground seems to lie flat. */
  readonly squash: number;
  #centre = spot(0, 0);
  #flight?: Flight;

  constructor(squash = 1) {
    this.squash = squash;
  }

  get middle(): Point {
    const { x, y, width, height } = this.viewport;
    return { x: x + width / 2, y: y + height / 2 };
  }

  x(column: number, across = 0): number {
    const { x, width } = this.viewport;
    return x + width / 2 + (column - this.#centre.column + (across - this.#centre.across)) * this.scale;
  }

  y(row: number, down = 0): number {
    const { y, height } = this.viewport;
    return y + height / 2 + (row - this.#centre.row + (down - this.#centre.down)) * this.scale * this.squash;
  }

  point({ row, column, down, across }: Spot): Point {
    return { x: this.x(column, across), y: this.y(row, down) };
  }

  rect(row: number, column: number, rows = 1, columns = 1): Rect {
    return {
      x: this.x(column),
      y: this.y(row),
      width: columns * this.scale,
      height: rows * this.scale * this.squash,
    };
  }

  spotAt({ x, y }: Point): Spot {
    return this.#shifted(this.#centre, x - this.middle.x, y - this.middle.y);
  }

  visible(): Bounds {
    const { x, y, width, height } = this.viewport;
    const [first, last] = [this.spotAt({ x, y }), this.spotAt({ x: x + width, y: y + height })];
    return { top: first.row, left: first.column, bottom: last.row + 1, right: last.column + 1 };
  }

  /** Puts a spot of the ground at a point of the screen. */
  place(pivot: Spot, at = this.middle, scale = this.scale): void {
    this.scale = clamp(scale, this.smallest, this.largest);
    this.#centre = this.#shifted(pivot, this.middle.x - at.x, this.middle.y - at.y);
  }

  panBy(x: number, y: number): void {
    this.#takeOver();
    this.#centre = this.#shifted(this.#centre, -x, -y);
  }

  zoomAt(at: Point, factor: number, pivot = this.spotAt(at)): void {
    this.#takeOver();
    this.place(pivot, at, this.scale * factor);
  }

  scaleToFit({ top, left, bottom, right }: Bounds, margin: number): number {
    const room = (pixels: number) => Math.max(pixels - 2 * margin, pixels / 2);
    return Math.min(
      room(this.viewport.width) / (right - left),
      room(this.viewport.height) / (bottom - top) / this.squash,
    );
  }

  /** Centres these cells. With a pivot, it glides there, keeping the pivot in sight on the way. */
  fit(bounds: Bounds, scale: number, pivot?: Spot): void {
    const centre = spot(
      bounds.top,
      bounds.left,
      (bounds.bottom - bounds.top) / 2,
      (bounds.right - bounds.left) / 2,
    );
    const before = { centre: this.#centre, scale: this.scale };
    this.#flight = undefined;
    this.place(centre, this.middle, scale);
    if (!pivot) return;
    const destination = this.point(pivot);
    [this.#centre, this.scale] = [before.centre, before.scale];
    this.flyTo(pivot, destination, scale);
  }

  flyTo(pivot: Spot, at: Point, scale: number): void {
    const { x, y } = this.point(pivot);
    const { width, height } = this.viewport;
    const from = { x: clamp(x, -width, 2 * width), y: clamp(y, -height, 2 * height), scale: this.scale };
    const seconds = 0.3 + Math.abs(Math.log10(scale / this.scale)) / 8;
    this.moved = true;
    this.#flight = { pivot, from, to: { ...at, scale }, seconds, done: 0 };
  }

  /** Goes on with a flight, and says whether there is more of it. */
  advance({ seconds, still }: Drawing): boolean {
    const flight = this.#flight;
    if (!flight) return false;
    flight.done = still ? 1 : Math.min(flight.done + seconds / flight.seconds, 1);
    const { from, to } = flight;
    const part = ease(flight.done);
    const at = { x: mix(from.x, to.x, part), y: mix(from.y, to.y, part) };
    this.place(flight.pivot, at, from.scale * (to.scale / from.scale) ** part);
    if (flight.done === 1) this.#flight = undefined;
    return flight.done < 1;
  }

  /** Moves no further than it must to keep a spot this far inside the viewport. */
  keepInView(pivot: Spot, margin: number): void {
    if (this.#flight) return;
    const { x, y, width, height } = this.viewport;
    const [across, down] = [Math.min(margin, width / 2), Math.min(margin, height / 2)];
    const at = this.point(pivot);
    const inside = {
      x: clamp(at.x, x + across, x + width - across),
      y: clamp(at.y, y + down, y + height - down),
    };
    if (inside.x !== at.x || inside.y !== at.y) this.place(pivot, inside);
  }

  /** Keeps the middle of the viewport over these cells. */
  stayOver({ top, left, bottom, right }: Bounds): void {
    const { row, column, down, across } = this.#centre;
    this.place(spot(0, 0, clamp(row + down, top, bottom), clamp(column + across, left, right)));
  }

  #takeOver(): void {
    this.moved = true;
    this.#flight = undefined;
  }

  #shifted(from: Spot, x: number, y: number): Spot {
    const down = from.down + y / this.scale / this.squash;
    const across = from.across + x / this.scale;
    return {
      row: clamp(from.row + Math.floor(down), -FARTHEST, FARTHEST),
      column: clamp(from.column + Math.floor(across), -FARTHEST, FARTHEST),
      down: down - Math.floor(down),
      across: across - Math.floor(across),
    };
  }
}
