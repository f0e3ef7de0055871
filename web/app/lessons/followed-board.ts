import { h } from "../../elements/dom.js";
import type { PuzzleElement } from "../../elements/puzzle-element.js";
import type { Solved } from "../../engine/contract.js";
import type { Core } from "../../engine/core.js";
import { withReplay } from "../../engine/replay.js";
import type { TilesScene } from "../../puzzles/tiles/scene.js";

export interface Shown {
  scene: TilesScene;
  tiles: number[];
  position: string;
  /** The fewest moves from here, once they are proven. */
  left?: number;
}

/** A sliding puzzle in a lesson, with a listener for every position that it comes to show. */
export class FollowedBoard {
  readonly element: PuzzleElement;
  readonly #core: Core;
  readonly #changed: (shown: Shown) => void;
  #route?: Solved;
  #at = { step: 0, steps: 0 };

  constructor(core: Core, editable: boolean, changed: (shown: Shown) => void) {
    this.#core = core;
    this.#changed = changed;
    this.element = h("fewest-puzzle", { puzzle: "tiles", editable });
    this.element.addEventListener("edit", () => this.#reset());
    this.element.addEventListener("solved", ({ detail }) => {
      this.#route = detail as Solved;
      // Another of the shortest routes starts afresh, which is no move.
      this.#at.step = this.element.step;
      this.#tell();
    });
    this.element.addEventListener("move", ({ detail }) => {
      this.#at = detail;
      this.#tell();
    });
  }

  open(start: string): void {
    if (start === this.element.start && !this.element.goal) return;
    Object.assign(this.element, { start, goal: null });
    this.#reset();
  }

  #reset(): void {
    this.#route = undefined;
    this.#at = { step: 0, steps: 0 };
    this.#tell();
  }

  #tell(): void {
    const { puzzle, start, goal } = this.element;
    const [route, { step, steps }] = [this.#route, this.#at];
    // The route on show may be a longer one, from before the proof.
    if (step > 0 && steps !== route?.steps) return;
    withReplay(this.#core, { puzzle, start, goal, moves: route?.moves }, (replay) =>
      this.#changed({
        scene: replay.scene as TilesScene,
        tiles: [...replay.position(step)],
        position: replay.positionText(step),
        left: route?.optimal ? route.steps - step : undefined,
      }),
    );
  }
}
