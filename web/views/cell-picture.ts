import type { Camera } from "./camera.js";
import type { Drawing, Rect } from "./drawing.js";

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: height === 1 }) as CanvasRenderingContext2D;
}

/** CSS colours as pixels. Only a canvas can read every form that a theme may use. */
function pixelsOf(colours: string[]): Uint32Array {
  const context = canvasOf(colours.length, 1);
  for (const [index, colour] of colours.entries()) {
    const [paint = "", opacity = 100] = colour.split(/ (\d+)%$/);
    context.fillStyle = paint;
    context.globalAlpha = Number(opacity) / 100;
    context.fillRect(index, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer);
}

/** A grid with one pixel for each cell, which costs the same to draw however many cells are in view. */
export class CellPicture {
  readonly #rows: number;
  readonly #columns: number;
  #context?: CanvasRenderingContext2D;
  #paintedIn = "";
  #colourOf?: (cell: number) => string;
  /** Set until the bitmap has been brought up to date. */
  #pixelsDue?: () => (cell: number) => number;

  constructor(rows: number, columns: number) {
    this.#rows = rows;
    this.#columns = columns;
  }

  /**
   * Gives each cell one of the colours, unless it has been painted in the same ones already. A colour may be followed
   * by its opacity, as in `#2b5bd7 30%`.
   */
  paint(colours: string[], colourOf: (cell: number) => number): void {
    if (String(colours) === this.#paintedIn) return;
    this.#paintedIn = String(colours);
    this.#colourOf = (cell) => colours[colourOf(cell)] as string;
    this.#pixelsDue = () => {
      const pixels = pixelsOf(colours);
      return (cell) => pixels[colourOf(cell)] as number;
    };
  }

  /** Each pixel is opaque, or 0. */
  paintPixels(pixelOf: (cell: number) => number): void {
    this.#pixelsDue = () => pixelOf;
    this.#colourOf = (cell) => {
      const pixel = pixelOf(cell);
      // Sixteen levels a channel keep a figure small.
      return pixel ? `#${[4, 12, 20].map((shift) => ((pixel >> shift) & 15).toString(16)).join("")}` : "";
    };
  }

  draw({ context }: Drawing, camera: Camera, top = 0, left = 0): void {
    const rect = camera.rect(top, left, this.#rows, this.#columns);
    if (!this.#colourOf) return;
    if (context.fillCells) context.fillCells(rect, this.#rows, this.#columns, this.#colourOf);
    else this.#drawBitmap(context as CanvasRenderingContext2D, rect, camera.scale < 2);
  }

  #drawBitmap(context: CanvasRenderingContext2D, { x, y, width, height }: Rect, smooth: boolean): void {
    this.#context ??= canvasOf(this.#columns, this.#rows);
    if (this.#pixelsDue) {
      const [image, pixelOf] = [new ImageData(this.#columns, this.#rows), this.#pixelsDue()];
      const pixels = new Uint32Array(image.data.buffer);
      for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = pixelOf(cell);
      this.#context.putImageData(image, 0, 0);
      this.#pixelsDue = undefined;
    }
    context.imageSmoothingEnabled = smooth;
    context.drawImage(this.#context.canvas, x, y, width, height);
  }
}
