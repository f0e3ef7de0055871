import { reversesLetters } from "../../puzzles/displays.js";
import type { Change } from "../../state/change.js";
import type { Game } from "../../state/game.js";
import { type DisplayHost, RouteDisplay } from "../route-display.js";

const OPPOSITE: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };

/** Between the request's letters and the board's, which follow the moving piece. */
export function turned<Moves extends string>({ history, request }: Game, moves: Moves): Moves {
  const reversed = reversesLetters(history.replay.scene.puzzle, request.mover);
  return reversed ? (moves.replace(/[UDLR]/g, (letter) => OPPOSITE[letter] ?? "") as Moves) : moves;
}

/** A game on the board and in the move list. Taps, swipes and playback go the other way, to the game. */
export class GameBoard {
  readonly display: RouteDisplay;

  constructor(host: DisplayHost, secret: boolean, current: () => Game | undefined) {
    const play = (moves: string) => {
      const game = current();
      game?.play(turned(game, moves));
    };
    this.display = new RouteDisplay({ ...host, edit: undefined, play, secret });
    const { timeline } = this.display.board;
    timeline.onChange(() => current()?.look(timeline.settledStep));
  }

  show(game: Game, change: Change): void {
    const { board, list } = this.display;
    const { replay, step } = game.history;
    switch (change.type) {
      case "played":
      case "loaded":
      case "demonstrated":
        this.#showRoute(game);
        board.timeline.follow(replay.length, step, ("from" in change ? change.from : undefined) ?? step);
        break;
      case "travelled":
        board.timeline.follow(replay.length, step);
        break;
      case "looked":
        if (change.from !== undefined) board.timeline.follow(replay.length, step, change.from);
        break;
      default:
        list.mark((move) => game.markAt(move));
    }
    const { hinted } = game;
    board.suggest(hinted && turned(game, hinted));
  }

  #showRoute({ history, request }: Game): void {
    const { replay } = history;
    const moves = () => (history.demonstrating ? replay.movesTo(replay.steps) : history.moves);
    this.display.showReplay(replay, request, moves);
    this.display.board.mark({ reversed: reversesLetters(replay.scene.puzzle, request.mover) });
  }
}
