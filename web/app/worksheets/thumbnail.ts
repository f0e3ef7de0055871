import type { GivenRequest } from "../../elements/mode.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Replay } from "../../engine/replay.js";
import { displayOf } from "../../puzzles/displays.js";
import { figuresOf } from "../../puzzles/figures.js";
import type { Drawing } from "../../views/drawing.js";
import { Surface } from "../../views/surface.js";
import type { ViewHost } from "../../views/view.js";

/** A small picture of a puzzle's start, drawn as a frame of a strip is. */
export class Thumbnail {
  readonly #host: ViewHost;
  readonly #surface = new Surface((drawing) => this.#draw?.(drawing));
  #draw?: (drawing: Drawing) => void;
  #release?: () => void;
  #shown?: string;

  constructor({ core, text }: Pick<ViewHost, "core" | "text">) {
    this.#host = { core, text };
    Object.assign(this.element, { role: "img", hidden: true });
  }

  get element(): HTMLCanvasElement {
    return this.#surface.canvas;
  }

  show({ puzzle, start, goal }: Pick<GivenRequest, "puzzle" | "start" | "goal"> = {}): void {
    const key = JSON.stringify([puzzle, start, goal]);
    if (key === this.#shown) return;
    this.#shown = key;
    this.#release?.();
    this.#release = this.#draw = undefined;
    const replay = Replay.open(this.#host.core, { puzzle, start, goal });
    this.element.hidden = isDiagnostic(replay);
    if (isDiagnostic(replay)) return;
    const view = new (displayOf(replay.scene.puzzle).View)(this.#host);
    const frame = { step: 0, fraction: 0, from: replay.position(0), to: replay.position(0) };
    view.show(replay);
    this.element.ariaLabel = view.describe(frame);
    this.#draw = (drawing) =>
      figuresOf(replay.scene.puzzle).drawFrame({ ...drawing, still: true }, replay, 0, (whole) =>
        view.draw(whole, frame),
      );
    this.#release = () => {
      view.close?.();
      replay.close();
    };
    this.#surface.redraw();
  }

  close(): void {
    this.show();
    this.#surface.close();
  }
}
