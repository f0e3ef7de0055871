import { copyButton } from "../../elements/clipboard.js";
import { button, h, labelled, setChildren, setText } from "../../elements/dom.js";
import { download } from "../../elements/download.js";
import { type Diagnostic, errorText } from "../../engine/diagnostics/diagnostic.js";
import { Latest } from "../../state/latest.js";
import { fileNameOf } from "../../state/worksheet/files.js";
import { LIMITS } from "../../state/worksheet/sheet.js";
import type { Standing } from "../../state/worksheet/standing.js";
import { submissionsIn, writeCode } from "../../state/worksheet/submission.js";
import { standingText } from "./feedback.js";
import type { QuestionHost } from "./host.js";
import type { Sitting } from "./sitting.js";

/** The last page: how each question stands, the file and the code, and the way to bring those back in. */
export class HandIn {
  readonly element: HTMLElement;
  readonly #host: QuestionHost;
  readonly #sitting: Sitting;
  readonly #goTo: (index: number) => void;
  readonly #total = h("h3");
  readonly #record = h("ol", { class: "record" });
  readonly #open = h("p");
  readonly #how = h("p");
  readonly #byLms: () => boolean;
  readonly #code: HTMLTextAreaElement;
  readonly #outcome = h("p", { class: "hint", role: "status" });
  readonly #writing = new Latest();

  constructor(host: QuestionHost, sitting: Sitting, byLms: () => boolean, goTo: (index: number) => void) {
    const { text, words } = host;
    this.#host = host;
    this.#sitting = sitting;
    this.#goTo = goTo;
    this.#byLms = byLms;
    // A frame may ban both downloads and the clipboard, so the code is there to select.
    this.#code = h("textarea", { readonly: true, rows: 3, onfocus: () => this.#code.select() });
    const copy = copyButton(words.copyCode, text, () => this.#code.value);
    const handing = [
      this.#open,
      this.#how,
      button(words.saveFile, () => this.#save(), { class: "primary" }),
      h("div", { class: "coded" }, labelled(words.code, this.#code), copy),
    ];
    const working = sitting.purpose !== "review";
    this.element = h(
      "div",
      { class: "page", tabindex: -1 },
      this.#total,
      ...(working ? handing : []),
      this.#record,
    );
    if (working) this.element.append(this.#wayIn());
    this.update();
  }

  update(): void {
    const { words } = this.#host;
    const { script, purpose } = this.#sitting;
    const open = script.standings.filter(({ closed }) => !closed).length;
    const items = script.questions.map((dealt, index) => {
      const standing = script.standings[index] as Standing;
      const state = standingText(this.#host, dealt, standing, standing.closed || purpose === "review");
      const row = button(words.question(index + 1), () => this.#goTo(index));
      row.append(" ", h("span", { class: "hint" }, state));
      return h("li", {}, row);
    });
    setText(this.#total, words.scored(script.total, script.possible));
    setChildren(this.#record, ...items);
    this.#open.hidden = open === 0;
    setText(this.#open, words.open(open) + (this.#byLms() ? "" : words.handInAgain));
    setText(this.#how, this.#byLms() ? words.byLms : words.howToHandIn);
    const signal = this.#writing.begin();
    void writeCode(script.submission()).then((code) => {
      if (!signal.aborted) this.#code.value = code;
    });
  }

  close(): void {
    this.#writing.abort();
  }

  #save(): void {
    const submission = this.#sitting.script.submission();
    const name = fileNameOf([submission.title ?? "", submission.student], "json");
    download(name, new Blob([JSON.stringify(submission)], { type: "application/json" }));
  }

  #wayIn(): HTMLElement {
    const { words } = this.#host;
    const box = h("textarea", { rows: 2, spellcheck: "false" });
    const picker = h("input", {
      type: "file",
      hidden: true,
      onchange: async () => {
        const [file] = picker.files ?? [];
        picker.value = "";
        // Of a file that is too large, enough is read to be refused.
        if (file) await this.#bringIn(await file.slice(0, 4 * LIMITS.file).text());
      },
    });
    const actions = [
      button(words.useCode, () => this.#bringIn(box.value)),
      button(words.openFile, () => picker.click()),
    ];
    return h(
      "details",
      {},
      h("summary", {}, words.bringIn),
      h(
        "div",
        {},
        labelled(words.pasteCode, box),
        h("div", { class: "row" }, ...actions, picker),
        this.#outcome,
      ),
    );
  }

  async #bringIn(given: string): Promise<void> {
    const { text, words } = this.#host;
    const found = await submissionsIn(given, "");
    const faults = found.map((each) => ("fault" in each ? each.fault : this.#sitting.merge(each.json)));
    const fault = faults.every(Boolean) && (faults[0] as Diagnostic);
    this.#outcome.className = fault ? "error" : "hint";
    setText(this.#outcome, fault ? errorText(fault, text.diagnostics) : words.broughtIn);
  }
}
