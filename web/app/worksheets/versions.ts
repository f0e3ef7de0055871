// Work that is handed in fits only the questions that it was dealt from, so there is a way back to each shared version.
import { button, h, setChildren } from "../../elements/dom.js";
import type { SheetHost } from "./host.js";
import { add, type Version } from "./shelf.js";

export const dateText = (time: number, language: string) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

export class VersionsNote {
  readonly element = h("div", { class: "versions", role: "status" });
  readonly #host: SheetHost;
  #differs = false;
  #shown?: string;

  constructor(host: SheetHost) {
    this.#host = host;
  }

  /** Whether the sheet has versions, and is none of them. */
  get differs(): boolean {
    return this.#differs;
  }

  get inSight(): boolean {
    return this.element.getBoundingClientRect().top >= 0;
  }

  /** `print` is the sheet's fingerprint. While that is `undecided`, the note stays as it is. */
  show(
    versions: Version[],
    print: string | undefined,
    state: { editing: boolean; undecided: boolean },
  ): void {
    const others = versions.filter((version) => version.fingerprint !== print).reverse();
    const shown = JSON.stringify([others.map(({ at }) => at), versions.length, state.editing]);
    if (shown === this.#shown || (state.undecided && this.#shown)) return;
    const { words, text } = this.#host;
    const latest = others.length === versions.length ? others.shift() : undefined;
    const rowOf = (version: Version) => {
      const label = words.versions.entry(dateText(version.at, text.language), version.draft.questions.length);
      return h("li", { class: "row" }, h("span", {}, label), ...this.#waysBack(version));
    };
    const changed = latest && words.versions.changed(dateText(latest.at, text.language), !!latest.opened);
    this.#shown = shown;
    this.#differs = !!latest;
    setChildren(
      this.element,
      latest && h("div", { class: "warning row changed" }, h("p", {}, changed), ...this.#waysBack(latest)),
      !state.editing &&
        others.length > 0 &&
        h("details", {}, h("summary", {}, words.versions.others), h("ul", {}, ...others.map(rowOf))),
    );
  }

  #waysBack(version: Version): HTMLElement[] {
    const { words, edit, go } = this.#host;
    return [
      button(words.versions.restore, () => edit(version.draft, { told: words.versions.restored })),
      button(words.versions.copy, () => go({ id: add(version.draft, [version]), step: "questions" })),
    ];
  }
}
