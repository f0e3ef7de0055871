import { h, setChildren } from "../../elements/dom.js";

/** A button that takes no notice of a double tap's second half, which was aimed at what was there before. */
export function deliberateButton(label: string, use: () => unknown, primary = false): HTMLButtonElement {
  const onclick = ({ detail }: MouseEvent) => detail < 2 && use();
  return h("button", { type: "button", class: primary && "primary", onclick }, label);
}

/** Asks in the place of some controls, as a sandboxed frame may not call `confirm()`. */
export class Confirmation {
  readonly element: HTMLElement;
  readonly #controls: HTMLElement;
  readonly #asking = h("div", {
    class: "confirmation",
    role: "group",
    "aria-labelledby": "confirming",
  });
  #askedFrom?: HTMLElement;

  constructor(controls: HTMLElement) {
    this.#controls = controls;
    this.element = h("div", {}, controls);
  }

  ask(from: HTMLElement, [question, yes, no]: string[], confirmed: () => void): void {
    const refuse = deliberateButton(no as string, () => this.dismiss(), true);
    const accept = deliberateButton(yes as string, () => {
      this.dismiss();
      confirmed();
    });
    // The button that accepts is away from the finger.
    const choices = from.previousSibling ? [accept, refuse] : [refuse, accept];
    this.#askedFrom = from;
    setChildren(this.#asking, h("p", { id: "confirming" }, question), h("div", { class: "row" }, ...choices));
    setChildren(this.element, this.#asking);
    refuse.focus();
  }

  dismiss(): void {
    if (!this.#asking.parentNode) return;
    const focused = this.#asking.matches(":focus-within");
    setChildren(this.element, this.#controls);
    if (focused) this.#askedFrom?.focus();
  }
}
