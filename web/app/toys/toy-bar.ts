import { button, h, setText } from "../../elements/dom.js";
import { ROW_BY_ROW } from "../../engine/entrants.js";
import { kindOf } from "../../engine/kinds.js";
import { type PageState, requestAt } from "../page-state.js";
import type { PanelHost } from "../panel.js";
import { toyWords } from "./messages.js";
import { isRowByRow } from "./sharing.js";

/** Beside a solution: the way to Follow and back, and the choice of row by row. A phone has no room for another tab. */
export class ToyBar {
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #rowByRow: HTMLInputElement;
  readonly #choice: HTMLElement;
  readonly #follow: HTMLButtonElement;
  #following = false;

  constructor(host: PanelHost) {
    const onchange = () => {
      host.change({ algorithm: this.#rowByRow.checked ? ROW_BY_ROW : undefined });
    };
    this.#host = host;
    this.#rowByRow = h("input", { type: "checkbox", onchange });
    this.#choice = h("label", {}, this.#rowByRow, toyWords(host.text).rowByRow);
    // After a click, Space is the board's key, and must not change the route.
    this.#choice.addEventListener("pointerup", () => setTimeout(host.focusBoard));
    this.#follow = button("", () => host.visitMode(this.#following ? "solution" : "follow"));
    this.element = h("div", { class: "toy-bar" }, this.#choice, this.#follow);
  }

  show(state: PageState): void {
    const { core, text } = this.#host;
    const words = toyWords(text);
    this.#following = state.mode === "follow";
    this.element.hidden = !this.#following && state.mode !== "solution";
    this.#choice.hidden = !kindOf(core, state.puzzle)?.algorithms.includes(ROW_BY_ROW);
    this.#rowByRow.checked = isRowByRow(requestAt(state).algorithm);
    setText(this.#follow, this.#following ? words.leave : words.follow);
  }
}
