import { h, labelled, options, setChildren } from "../../elements/dom.js";
import { writeLink } from "../../elements/link.js";
import { escapedHtml, FALLBACK } from "../../exports/page.js";
import { sheetElement } from "../../exports/sheet-page.js";
import { Latest } from "../../state/latest.js";
import type { Sheet } from "../../state/worksheet/sheet.js";
import { snippet } from "../share-dialog.js";
import { beside, frameSnippet, isUnpublished, pageLink } from "../snippets.js";
import { ExportsPanel } from "./exports-panel.js";
import type { Checked, SheetHost, StepView } from "./host.js";

/** Room for a board and its question. */
const FRAME_HEIGHT = 680;

/** Links and snippets, and the files. */
export class ShareStep implements StepView {
  readonly element: HTMLElement;
  readonly #host: SheetHost;
  readonly #language: HTMLSelectElement;
  readonly #ways;
  readonly #exports: ExportsPanel;
  readonly #warnings = h("div", { class: "warnings" });
  readonly #waiting: HTMLElement;
  readonly #offer: HTMLElement;
  readonly #writing = new Latest();
  #sheet?: Sheet;

  constructor(host: SheetHost) {
    const { text } = host;
    const words = host.words.share;
    const way = (name: keyof typeof words.ways) => snippet(name, words.ways[name], text, host.shared);
    const languages = options({ "": text.share.automatic, en: "English", "zh-Hans": "简体中文" });
    this.#host = host;
    this.#language = h("select", { name: "lang", onchange: () => this.#write() }, ...languages);
    this.#ways = {
      link: way("link"),
      iframe: way("iframe"),
      script: way("script"),
      colleague: way("colleague"),
    };
    this.#exports = new ExportsPanel(host, () => this.#language.value || text.language);
    this.#waiting = h("p", { role: "status" }, words.trying);
    const links = h(
      "section",
      { class: "stack" },
      h("h3", {}, words.links),
      isUnpublished() && h("p", { class: "warning" }, words.unpublished),
      ...Object.values(this.#ways).map(({ element }) => element),
    );
    // What works from here comes first.
    const ways = isUnpublished() ? [this.#exports.element, links] : [links, this.#exports.element];
    this.#offer = h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "controls" },
        labelled(words.language, this.#language),
        h("p", { class: "hint" }, words.frozen),
      ),
      h("div", { class: "share-ways" }, ...ways),
    );
    this.element = h("div", { class: "stack" }, this.#warnings, this.#waiting, this.#offer);
  }

  /** Nothing is offered until every question has been dealt once. */
  show({ sheet, findings, warnings }: Checked): void {
    const { inQuestion } = this.#host.words;
    const sentences = warnings.flatMap((list, index) =>
      list.map((sentence) => inQuestion(index + 1, sentence)),
    );
    setChildren(this.#warnings, ...sentences.map((sentence) => h("p", { class: "warning" }, sentence)));
    this.#waiting.hidden = findings.every(({ sample }) => sample);
    this.#offer.hidden = !this.#waiting.hidden;
    if (!sheet || sheet === this.#sheet) return;
    this.#sheet = sheet;
    this.#exports.show(sheet);
    void this.#write();
  }

  close(): void {
    this.#exports.close();
  }

  async #write(): Promise<void> {
    const sheet = this.#sheet as Sheet;
    const signal = this.#writing.begin();
    const [json, lang] = [JSON.stringify(sheet), this.#language.value || undefined];
    // Always deflated: that is shorter than escaped JSON, and has no sign at which mail would end a link.
    const [hash, colleague] = await Promise.all([
      writeLink({ sheet: json, lang }, 0),
      pageLink({ build: json }, 0),
    ]);
    if (signal.aborted) return;
    const { link, iframe, script } = this.#ways;
    link.box.value = `${beside("embed-course.html")}#${hash}`;
    iframe.box.value = frameSnippet(link.box.value, sheet.title || this.#host.words.untitled, FRAME_HEIGHT);
    script.box.value = `<script src="${escapedHtml(beside("fewest-course.js"))}"></script>\n${sheetElement(sheet, lang, FALLBACK)}`;
    this.#ways.colleague.box.value = colleague;
  }
}
