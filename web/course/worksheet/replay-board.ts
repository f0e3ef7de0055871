import { h } from "../../elements/dom.js";
import { RouteDisplay } from "../../elements/route-display.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Replay } from "../../engine/replay.js";
import { Latest } from "../../state/latest.js";
import type { GameRequest } from "../../state/saved-game.js";
import type { Marks } from "../../views/view.js";
import type { QuestionHost, Stage } from "./host.js";

/** The board of a closed question, which plays a shortest route or any of the student's. */
export class ReplayBoard implements Stage {
  readonly elements: HTMLElement[];
  /** The moves on the board, and what their letters mean. */
  readonly listing: HTMLElement;
  readonly start: Replay;
  readonly #request: GameRequest;
  readonly #display: RouteDisplay;
  readonly #loading = new Latest();

  constructor({ core, text }: QuestionHost, request: GameRequest) {
    this.#request = request;
    this.start = Replay.open(core, request) as Replay;
    this.#display = new RouteDisplay({ core, text, emit() {} });
    const { board, player, listing } = this.#display;
    this.listing = listing;
    this.elements = [board.element, h("div", { class: "controls" }, player.element)];
    void this.show("");
  }

  /** Moves in any form, as far as they are legal. Text that is not moves shows the start. */
  async show(moves: string, playing = false): Promise<void> {
    const signal = this.#loading.begin();
    const read = this.start.withMoves(moves);
    const replay = isDiagnostic(read) ? this.start.restarted() : read;
    if (!replay.pending || (await replay.finish(signal))) {
      const { board, player } = this.#display;
      this.#display.showReplay(replay, this.#request, () => moves);
      board.timeline.reset(replay.length);
      player.element.hidden = replay.length === 0;
      if (playing) board.timeline.play();
    }
    replay.close();
  }

  mark(marks: Marks): void {
    this.#display.board.mark(marks);
  }

  handleKey(event: KeyboardEvent): void {
    this.#display.player.handleKey(event);
  }

  close(): void {
    this.#loading.abort();
    this.#display.close();
    this.start.close();
  }
}
