import { Tabs } from "../../../../app/tabs.js";
import { button, h, setOnlyChild, setText } from "../../../../elements/dom.js";
import type { Messages } from "./messages.js";

type Way = keyof Messages["ways"];

/** One way of entering a toy. */
interface SheetBody {
  readonly element: HTMLElement;
  show(): void;
  focus(): void;
  handleKey(event: KeyboardEvent): void;
}

/** A body's last row. Close ends it, as in every dialog. */
export function sheetActions(words: Messages, close: () => void, ...actions: HTMLElement[]): HTMLElement {
  return h("div", { class: "sheet-actions" }, ...actions, button(words.close, close));
}

/** The dialog in which a toy is entered. It fills a phone's screen, and a tap beside it does nothing. */
export class Sheet {
  readonly element: HTMLDialogElement;
  readonly #parent: HTMLElement;
  readonly #tabs: Tabs<Way>;
  readonly #alert = h("p", { class: "error", role: "alert" });
  readonly #holder = h("div", { class: "sheet-holder" });
  #body?: SheetBody;

  /** It only asks to `go` to another way, or to none: the page's state says what is open. */
  constructor(words: Messages, parent: HTMLElement, go: (way?: Way) => void) {
    this.#parent = parent;
    this.#tabs = new Tabs<Way>(words.enter, words.ways, go);
    const oncancel = (event: Event) => {
      // A file picker that is dismissed says the same.
      if (event.target !== this.element) return;
      event.preventDefault();
      go();
    };
    // A browser may close it without asking.
    const onclose = () => this.#body && !this.element.open && go();
    const onkeydown = (event: KeyboardEvent) => this.#body?.handleKey(event);
    this.element = h(
      "dialog",
      { class: "sheet", "aria-label": words.enter, oncancel, onclose, onkeydown },
      this.#tabs.element,
      this.#alert,
      this.#holder,
    );
  }

  show(way: Way, body: SheetBody): void {
    const arrived = body !== this.#body || !this.element.open;
    this.#body = body;
    this.#tabs.show(way);
    setOnlyChild(this.#holder, body.element);
    // It stays open, but no longer modal, while a lesson has taken it out of the page.
    if (!this.element.matches(":modal")) {
      this.element.close();
      this.#parent.appendChild(this.element).showModal();
    }
    body.show();
    if (!arrived) return;
    this.warn("");
    body.focus();
  }

  warn(sentence: string): void {
    setText(this.#alert, sentence);
  }

  close(): void {
    this.#body = undefined;
    this.element.close();
    this.element.remove();
  }
}
