import type { Board } from "../../elements/board.js";
import { button, h, setChildren } from "../../elements/dom.js";
import type { GivenRequest, ModeHost } from "../../elements/mode.js";
import { withReplay } from "../../engine/replay.js";
import { tabOf } from "../../puzzles/tabs.js";
import { toyWords } from "./messages.js";

/** What to do by hand to a toy that has no solution, and a button that does the same to the puzzle. */
export class RepairOffer {
  readonly element = h("div", { class: "repair", hidden: true });
  readonly #host: ModeHost;
  readonly #board: Board;

  constructor(host: ModeHost, board: Board) {
    this.#host = host;
    this.#board = board;
  }

  /** With nothing, the offer is withdrawn. */
  show(unsolvable?: GivenRequest): void {
    const { core, text, edit } = this.#host;
    if (!this.element.hidden) this.#board.mark({ badges: [] });
    this.#reveal(false);
    if (!unsolvable || !edit) return;
    const { puzzle, start, goal } = unsolvable;
    const repair = withReplay(core, { puzzle, start, goal }, (replay) =>
      tabOf(replay.scene.puzzle).toy.repair?.(core, replay, text),
    );
    if (!repair || "code" in repair) return;
    const words = toyWords(text);
    const accept = () => {
      this.#board.element.querySelector("canvas")?.focus({ preventScroll: true });
      edit(repair.change);
    };
    setChildren(
      this.element,
      h("p", {}, h("small", {}, words.repairFirst), " ", h("strong", {}, repair.sentence)),
      button(words.repaired, accept, { class: "primary" }),
    );
    this.#reveal(true);
    this.#board.mark({ badges: repair.pieces.map((piece) => [piece, "⇄"]) });
  }

  #reveal(shown: boolean): void {
    this.element.hidden = !shown;
    this.element.parentElement?.classList.toggle("repairing", shown);
  }
}
