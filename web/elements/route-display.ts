import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { Replay } from "../engine/replay.js";
import { displayOf, wordsOf } from "../puzzles/displays.js";
import { Latest } from "../state/latest.js";
import type { ViewHost } from "../views/view.js";
import { Board } from "./board.js";
import { copyButton } from "./clipboard.js";
import { h, setText } from "./dom.js";
import type { GivenRequest, ModeHost } from "./mode.js";
import { MoveList } from "./move-list.js";
import { Player } from "./player.js";

export type DisplayHost = ViewHost & Pick<ModeHost, "emit">;

/** A route on its board, with the player and the move list. */
export class RouteDisplay {
  readonly board: Board;
  readonly player: Player;
  readonly listing: HTMLElement;
  readonly list: MoveList;
  /** Says what the letters mean. It begins in the listing's `head`. */
  readonly legend = h("p", { class: "letters" });
  readonly head: HTMLElement;
  readonly #host: DisplayHost;
  readonly #title = h("span");
  readonly #loading = new Latest();
  #moves = () => "";

  constructor(host: DisplayHost) {
    const { text } = host;
    this.#host = host;
    this.board = new Board(host);
    this.player = new Player(this.board.timeline, text);
    this.list = new MoveList(this.board.timeline, text);
    const copy = copyButton(text.player.copy, text, () => this.#moves());
    const title = h("div", { class: "title" }, this.#title, copy);
    this.head = h("div", {}, title, this.legend);
    this.listing = h("div", { class: "route", hidden: true }, this.head, this.list.element);
    const { timeline } = this.board;
    timeline.onStep = () => host.emit("move", { step: timeline.step, steps: timeline.steps });
  }

  /** Shows a route from its start. False if the request is not a puzzle, or a later call came first. */
  async show(request: GivenRequest, moves: string, covered?: number[]): Promise<boolean> {
    const signal = this.#loading.begin();
    const start = Replay.open(this.#host.core, { ...request, moves: "" });
    if (isDiagnostic(start)) {
      this.showStale();
      return false;
    }
    const replay = await start.withRoute(moves, signal);
    if (replay && !signal.aborted) {
      this.showReplay(replay, request, () => moves, covered);
      this.board.timeline.reset(replay.length);
    }
    start.close();
    replay?.close();
    return !signal.aborted;
  }

  /** Shows a replay that is new or has changed. The timeline is the caller's to set; `moves` are for copying. */
  showReplay(replay: Replay, { mover }: GivenRequest, moves: () => string, covered?: number[]): void {
    const { text } = this.#host;
    this.#moves = moves;
    this.listing.hidden = replay.length === 0;
    const { scene } = replay;
    const { movesTitle = text.player.moves, letters } = wordsOf(scene.puzzle, text, mover);
    setText(this.#title, movesTitle);
    setText(this.legend, letters + (displayOf(scene.puzzle).hasSwap?.(scene) ? text.player.swapLetter : ""));
    this.board.show(replay, covered);
    this.list.show(replay);
    this.player.offerSpeeds(replay.length, this.board.pace);
  }

  /** Leaves the last puzzle on the board, dimmed and with no route. */
  showStale(): void {
    this.listing.hidden = true;
    this.list.show();
    this.board.setStale(true);
    this.board.timeline.reset(0);
  }

  close(): void {
    this.#loading.abort();
    this.list.show();
    this.board.close();
  }
}
