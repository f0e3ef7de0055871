import { h, setChildren } from "../../elements/dom.js";
import type { Messages } from "../../messages/english.js";
import { Surface } from "../../views/surface.js";
import type { Tool } from "../../views/view.js";
import { MESSAGES } from "./messages.js";
import type { LevelScene } from "./scene.js";
import { drawSwatch } from "./swatch.js";
import { kindsIn } from "./tiles.js";

type Words = typeof MESSAGES.en;
type Kind = keyof Words["key"];

/** A switch that lays over the board what each of a level's tiles does. */
export class LevelKey {
  readonly #words: Words;
  #element?: HTMLElement;
  #kinds: Kind[] = [];
  #swatches: Surface[] = [];

  constructor(text: Messages) {
    this.#words = MESSAGES[text.language];
  }

  /** It is made when first asked for, as a figure is drawn with no DOM. */
  get element(): HTMLElement {
    this.#element ??= h("ul", {
      class: "key",
      tabindex: 0,
      "aria-label": this.#words.keyTitle,
      hidden: true,
    });
    return this.#element;
  }

  get tools(): Tool[] {
    const open = !this.element.hidden;
    const use = () => (open ? this.close() : this.#open());
    return this.#kinds.length > 0 ? [{ label: this.#words.keyTitle, pressed: open, use }] : [];
  }

  /** It closes, so that it never hides a move. */
  show(scene: LevelScene): void {
    this.#kinds = kindsIn(scene.tiles, this.#words.key);
    this.close();
  }

  close(): void {
    for (const swatch of this.#swatches.splice(0)) swatch.close();
    if (!this.#element) return;
    this.element.hidden = true;
    setChildren(this.element);
  }

  #open(): void {
    const { tiles, key } = this.#words;
    const rows = this.#kinds.map((kind) => {
      const swatch = new Surface((drawing) => drawSwatch(drawing, kind));
      this.#swatches.push(swatch);
      swatch.canvas.className = "swatch";
      return h("li", {}, swatch.canvas, h("p", {}, h("strong", {}, tiles[kind]), " ", key[kind]));
    });
    setChildren(this.element, ...rows);
    this.element.hidden = false;
  }
}
