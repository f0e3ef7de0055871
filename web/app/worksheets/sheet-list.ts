import { button, h, setChildren } from "../../elements/dom.js";
import { openButton } from "../files.js";
import { type Draft, emptyDraft, readDraft, titleOf, withNewSeed } from "./draft.js";
import type { Host } from "./host.js";
import { READY } from "./ready.js";
import { add, DAYS_DELETED, entries, losesSheets, setDeleted } from "./shelf.js";
import { dateText } from "./versions.js";

/** The teacher's own sheets, and the ready ones. */
export class SheetList {
  readonly element: HTMLElement;
  readonly #host: Host;
  readonly #title: HTMLElement;
  readonly #own = h("div", { class: "stack" });

  constructor(host: Host, openFile: (file: File) => void) {
    const { words, text, core } = host;
    this.#host = host;
    this.#title = h("h2", { tabindex: -1 }, words.name);
    const ready = READY.map(({ sheets, about }) => {
      const draft = readDraft(core, sheets[text.language]) as Draft;
      const open = () => this.#begin(withNewSeed(draft));
      return h("li", {}, this.#tile(draft, about[text.language], open));
    });
    this.element = h(
      "div",
      { class: "stack sheet-list" },
      this.#title,
      h("p", {}, words.about),
      h(
        "div",
        { class: "row" },
        button(words.newSheet, () => this.#begin(emptyDraft()), { class: "primary" }),
        openButton(words.openFile, openFile, { accept: ".json,.txt" }),
      ),
      this.#own,
      h("h3", {}, words.ready),
      h("p", { class: "hint" }, words.readyHint),
      h("ul", { class: "ready" }, ...ready),
    );
  }

  focus(): void {
    this.#title.focus({ preventScroll: true });
  }

  show(): void {
    const { words, text } = this.#host;
    const all = entries();
    const rows = (deleted: boolean) =>
      all
        .filter((entry) => !!entry.deleted === deleted)
        .map(({ id, draft, changed }) => {
          const about = words.sheetAbout(draft.questions.length, dateText(changed, text.language));
          const title = titleOf(draft) || words.untitled;
          const tool = (label: string, use: () => void) =>
            button(label, use, { class: "quiet", "aria-label": words.toolOn(label, title) });
          if (deleted)
            return h(
              "li",
              {},
              h("span", {}, title),
              tool(words.restore, () => this.#delete(id, false)),
            );
          return h(
            "li",
            {},
            this.#tile(draft, about, () => this.#host.go({ id, step: "questions" })),
            tool(words.duplicate, () => this.#duplicate(draft, title)),
            tool(words.delete, () => this.#delete(id, true, title)),
          );
        });
    const [own, deleted] = [rows(false), rows(true)];
    setChildren(
      this.#own,
      losesSheets() && h("p", { class: "warning" }, words.notKept),
      own.length > 0 && h("h3", {}, words.mine),
      own.length > 0 && h("ul", { class: "mine" }, ...own),
      deleted.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, words.deletedSheets(DAYS_DELETED)),
          h("ul", { class: "deleted" }, ...deleted),
        ),
    );
  }

  #tile(draft: Draft, about: string, open: () => void): HTMLElement {
    const title = h("b", {}, titleOf(draft) || this.#host.words.untitled);
    return h(
      "button",
      { type: "button", class: "sheet-tile", onclick: open },
      title,
      h("span", { class: "hint" }, about),
    );
  }

  #begin(draft: Draft): void {
    this.#host.go({ id: add(draft), step: "questions" });
  }

  /** With other puzzles, as a copy is usually for another class. */
  #duplicate(draft: Draft, title: string): void {
    this.#begin(
      withNewSeed({ ...draft, fields: { ...draft.fields, title: this.#host.words.copyOf(title) } }),
    );
  }

  #delete(id: string, deleted: boolean, title = ""): void {
    setDeleted(id, deleted);
    this.show();
    this.focus();
    if (deleted) this.#host.tell(this.#host.words.deleted(title), () => this.#delete(id, false));
    else this.#host.tell("");
  }
}
