import { button, h, labelled, setChildren, setText } from "../../elements/dom.js";
import { submissionsIn } from "../../state/worksheet/submission.js";
import { emptyLot, type Found, type Lot, picked } from "./intake.js";
import type { Marker } from "./marker.js";
import type { MarkingWords } from "./messages.js";

const PASSED_OVER_NAMED = 5;

interface InboxActions {
  addFiles(files: Found[]): void;
  /** The pile has changed. */
  changed(): void;
}

function picker(label: string, folder: boolean, add: InboxActions["addFiles"]): HTMLElement[] {
  const onchange = (): void => {
    add([...(input.files ?? [])].map(picked));
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, multiple: true, webkitdirectory: folder, onchange });
  return [button(label, () => input.click()), input];
}

/** Where submissions are added to a marker's pile, and taken off it. */
export class Inbox {
  readonly element: HTMLElement;
  readonly #words: MarkingWords;
  readonly #marker: Marker;
  readonly #actions: InboxActions;
  readonly #codes: HTMLTextAreaElement;
  readonly #warning = h("p", { class: "error", role: "alert" });
  readonly #list = h("ul");
  readonly #added: HTMLElement;
  readonly #unstored: HTMLElement;
  readonly #clear: HTMLButtonElement;
  readonly #bringBack: HTMLButtonElement;
  #listed: Lot[] = [];

  constructor(words: MarkingWords, marker: Marker, actions: InboxActions) {
    const { pile, viewpoint } = marker;
    this.#words = words;
    this.#marker = marker;
    this.#actions = actions;
    const oninput = () => {
      viewpoint.codes = this.#codes.value;
      this.warn("");
    };
    this.#codes = h("textarea", { name: "codes", rows: 1, spellcheck: "false", oninput }, viewpoint.codes);
    this.#unstored = h("p", { class: "hint" }, words.unstored);
    this.#clear = button(words.clear, () => this.#remove(pile.lots));
    this.#added = h("details", {}, h("summary", {}, words.added), this.#list, this.#clear);
    this.#bringBack = button(words.bringBack, () => {
      pile.bringBack();
      this.#changed();
      if (!pile.canBringBack) this.#added.querySelector("summary")?.focus();
    });
    const pickers = [
      ...picker(words.pickFiles, false, actions.addFiles),
      ...picker(words.pickFolder, true, actions.addFiles),
    ];
    this.element = h(
      "div",
      { class: "stack inbox" },
      h("div", { class: "drop" }, h("p", {}, words.invitation), h("div", { class: "row" }, ...pickers)),
      h(
        "div",
        { class: "codes" },
        labelled(words.codes, this.#codes),
        button(words.addCodes, () => this.#addCodes()),
      ),
      this.#warning,
      this.#unstored,
      this.#added,
      this.#bringBack,
    );
    this.show();
  }

  warn(text: string): void {
    setText(this.#warning, text);
  }

  show(): void {
    const { lots, stored, canBringBack } = this.#marker.pile;
    this.#added.hidden = lots.length === 0;
    this.#unstored.hidden = stored || lots.length === 0;
    this.#bringBack.hidden = !canBringBack;
    if (lots.length === this.#listed.length && lots.every((lot, at) => lot === this.#listed[at])) return;
    this.#listed = lots;
    setChildren(this.#list, ...lots.map((lot) => this.#item(lot)));
  }

  #item(lot: Lot): HTMLElement {
    const words = this.#words;
    const name = lot.name || words.files;
    const named = lot.passedOver.slice(0, PASSED_OVER_NAMED);
    const passedOver =
      named.length > 0 && words.passedOver(named.join(", "), lot.passedOver.length - named.length);
    return h(
      "li",
      {},
      h("p", {}, words.lot(name, lot.handedIn.length), h("span", { class: "hint" }, passedOver)),
      button(words.remove, () => this.#remove([lot]), { "aria-label": words.removeLot(name) }),
    );
  }

  #remove(lots: Lot[]): void {
    this.#marker.pile.remove(lots);
    this.#changed();
    this.#bringBack.focus();
  }

  async #addCodes(): Promise<void> {
    const { pile, viewpoint } = this.#marker;
    const [text, name] = [viewpoint.codes, this.#words.pasted(pile.added + 1)];
    // Emptied at once, so that a double click adds them once.
    this.#codes.value = viewpoint.codes = "";
    if (!text.trim()) return this.#codes.focus();
    const handedIn = await submissionsIn(text, name);
    if (handedIn.every((each) => "fault" in each && each.fault.code === "not-a-submission")) {
      this.#codes.value = viewpoint.codes = text;
      return this.warn(this.#words.noCode);
    }
    pile.add({ ...emptyLot(name), handedIn });
    this.#changed();
  }

  #changed(): void {
    this.warn("");
    this.#actions.changed();
  }
}
