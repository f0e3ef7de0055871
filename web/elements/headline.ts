import type { Messages } from "../messages/english.js";
import { h, setText } from "./dom.js";

/** A count in large type with its unit, or else a heading. */
export class Headline {
  readonly #figure = h("strong", { class: "figure" });
  readonly #words = h("span", { class: "heading" });
  readonly element = h("p", { class: "headline" }, this.#figure, " ", this.#words);
  readonly #text: Messages;

  constructor(text: Messages) {
    this.#text = text;
  }

  show(words: string, count?: number): void {
    const figure = count === undefined ? "" : this.#text.number(count);
    this.#figure.style.setProperty("--_digits", String(figure.length));
    setText(this.#figure, figure);
    setText(this.#words, words);
  }
}
