import { h } from "../../elements/dom.js";
import { GameBoard } from "../../elements/play/game-board.js";
import { MovePad } from "../../elements/play/move-pad.js";
import { displayOf } from "../../puzzles/displays.js";
import type { Change } from "../../state/change.js";
import { Game } from "../../state/game.js";
import { type GameRequest, newGame } from "../../state/saved-game.js";
import type { Draft, QuestionHost, Stage } from "./host.js";

/** The game is given no solver, so it has no answer to give away. */
const noSolver = async () => undefined;

/** The board of an open question, on which moves cost nothing. */
export class ScratchBoard implements Stage {
  readonly elements: HTMLElement[];
  readonly game: Game;
  /** Says what the letters mean. */
  readonly legend: HTMLElement;
  readonly #board: GameBoard;
  readonly #pad: MovePad;

  constructor({ core, text }: QuestionHost, request: GameRequest, line: Draft["line"]) {
    const restored = Game.restore(core, noSolver, { ...newGame(request), ...line });
    // The request was dealt, so only the moves can be at fault.
    const game = restored instanceof Game ? restored : (Game.start(core, noSolver, request) as Game);
    const { scene } = game.history.replay;
    const { hasSwap, endsAtGoal = false } = displayOf(scene.puzzle);
    game.endsAtGoal = endsAtGoal;
    this.game = game;
    this.#board = new GameBoard({ core, text, emit() {} }, true, () => game);
    this.#pad = new MovePad(text, () => game);
    this.#pad.offerSwap(!!hasSwap?.(scene));
    this.legend = this.#board.display.legend;
    this.#board.display.board.element.classList.add("scratch");
    this.elements = [this.#board.display.board.element, h("div", { class: "controls" }, this.#pad.element)];
    const show = (change: Change) => {
      this.#board.show(game, change);
      this.#pad.update();
    };
    game.onChange(show);
    show({ type: "loaded" });
  }

  get line(): Draft["line"] {
    const { history, cursor, step, replaced } = this.game.save();
    return { history, cursor, step, replaced };
  }

  handleKey(event: KeyboardEvent): void {
    // The box has an undo of its own.
    if (!(event.target as Element).matches("input")) this.#pad.handleKey(event);
  }

  close(): void {
    this.game.close();
    this.#board.display.close();
  }
}
