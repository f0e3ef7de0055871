import { h, setChildren } from "../../elements/dom.js";
import { faultInName } from "../../state/worksheet/student.js";
import { lineBox } from "./controls.js";
import { faultText } from "./faults.js";
import type { Checked, SheetHost, StepView } from "./host.js";

/** For the next key to be typed. */
const PAUSE_MILLISECONDS = 250;

/** It outlasts a look at the questions. */
let student: string | undefined;

/** The sheet as one student gets it. */
export class PreviewStep implements StepView {
  readonly element: HTMLElement;
  readonly #host: SheetHost;
  readonly #name;
  readonly #answers = h("input", { type: "checkbox", name: "answers", onchange: () => this.#deal() });
  readonly #holder = h("div");
  #sheet = "";
  #shown = "";
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: SheetHost) {
    const { preview } = host.words;
    this.#host = host;
    this.#name = lineBox("preview-as", preview.as, (name) => {
      student = name as string | undefined;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#deal(), PAUSE_MILLISECONDS);
    });
    this.#name.show(student, preview.anyone);
    this.element = h(
      "div",
      { class: "stack previewing" },
      h("div", { class: "controls" }, this.#name.element, h("label", {}, this.#answers, preview.answers)),
      this.#holder,
    );
  }

  show({ sheet }: Checked): void {
    this.#sheet = JSON.stringify(sheet);
    this.#deal();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  /** The answers are a review of work that has not been begun: every question is closed, and so worked. */
  #deal(): void {
    const name = student?.trim() || this.#host.words.preview.anyone;
    const fault = faultInName(name);
    const review = this.#answers.checked;
    const attributes = { sheet: this.#sheet, student: name, preview: !review, review };
    this.#name.blame(fault && faultText(this.#host, fault));
    if (fault || JSON.stringify(attributes) === this.#shown) return;
    this.#shown = JSON.stringify(attributes);
    const question = this.#holder.firstElementChild?.getAttribute("question") ?? undefined;
    setChildren(this.#holder, h("fewest-worksheet", { ...attributes, question }));
  }
}
