import type { Camera } from "./camera.js";
import type { Drawing } from "./drawing.js";

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: height === 1 }) as CanvasRenderingContext2D;
}

/** CSS colours as pixels. Only a canvas can read every form that a theme may use. */
function pixelsOf(colours: string[]): Uint32Array {
  const context = canvasOf(colours.length, 1);
  for (const [index, colour] of colours.entries()) {
    context.fillStyle = colour;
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

  constructor(rows: number, columns: number) {
    this.#rows = rows;
    this.#columns = columns;
  }

  /** Gives each cell one of the colours, unless it has been painted in the same ones already. */
  paint(colours: string[], colourOf: (cell: number) => number): void {
    if (String(colours) === this.#paintedIn) return;
    this.#paintedIn = String(colours);
    const pixels = pixelsOf(colours);
    this.paintPixels((cell) => pixels[colourOf(cell)] as number);
  }

  paintPixels(pixelOf: (cell: number) => number): void {
    this.#context ??= canvasOf(this.#columns, this.#rows);
    const image = new ImageData(this.#columns, this.#rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = pixelOf(cell);
    this.#context.putImageData(image, 0, 0);
  }

  draw({ context }: Drawing, camera: Camera, top = 0, left = 0): void {
    const { x, y, width, height } = camera.rect(top, left, this.#rows, this.#columns);
    context.imageSmoothingEnabled = camera.scale < 2;
    if (this.#context) context.drawImage(this.#context.canvas, x, y, width, height);
  }
}
