import { button, h } from "../elements/dom.js";

/** A row of buttons of which one is current. */
export class Tabs<Name extends string> {
  readonly element: HTMLElement;
  readonly #buttons: [Name, HTMLButtonElement][];

  constructor(label: string, labels: Record<Name, string>, pick: (name: Name) => void) {
    const names = Object.keys(labels) as Name[];
    this.#buttons = names.map((name) => [name, button(labels[name], () => pick(name), { value: name })]);
    this.element = h("nav", { class: "tabs", "aria-label": label }, ...this.#buttons.map(([, tab]) => tab));
  }

  show(current: Name | undefined, hidden: Name[] = []): void {
    for (const [name, tab] of this.#buttons) {
      tab.ariaCurrent = name === current ? "true" : null;
      tab.hidden = hidden.includes(name);
    }
    this.element.hidden = this.#buttons.length - hidden.length < 2;
  }
}
