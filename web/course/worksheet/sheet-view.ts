import { button, h, setAttributes, setChildren, setText } from "../../elements/dom.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import type { Standing } from "../../state/worksheet/standing.js";
import { deliberateButton } from "./confirmation.js";
import { standingText } from "./feedback.js";
import { HandIn } from "./hand-in.js";
import type { QuestionHost } from "./host.js";
import { QuestionView } from "./question-view.js";
import type { Sitting } from "./sitting.js";

export interface SheetOptions {
  byLms(): boolean;
  /** Where the host's own line is shown. */
  notice: HTMLElement;
  /** Absent if the host has fixed the name. */
  rename?: () => void;
  again(): void;
  /** The student has turned to this page: a question from 0, or after those the last page. */
  turned(index: number): void;
}

/** A sitting, one question at a time, under a row that shows how each stands. */
export class SheetView {
  readonly element: HTMLElement;
  readonly #host: QuestionHost;
  readonly #sitting: Sitting;
  readonly #options: SheetOptions;
  readonly #tabs: HTMLButtonElement[];
  readonly #nav: HTMLElement;
  readonly #notice = h("p", { class: "notice", role: "status" });
  #page?: QuestionView | HandIn;
  #index = -1;

  constructor(host: QuestionHost, sitting: Sitting, options: SheetOptions) {
    const { words } = host;
    const { sheet, script, purpose } = sitting;
    const { rename, again } = options;
    this.#host = host;
    this.#sitting = sitting;
    this.#options = options;
    this.#tabs = [...script.questions.map(() => ""), this.#lastPage].map((label, index) =>
      button(label, () => this.#goTo(index)),
    );
    this.#nav = h("nav", { "aria-label": words.questions }, ...this.#tabs);
    const student = { class: "student", dir: "auto" };
    const header = h(
      "div",
      { class: "header" },
      h("h2", { dir: "auto" }, sheet.title || words.untitled),
      purpose === "preview" && button(words.again, again),
      rename
        ? button(script.student, rename, { ...student, title: words.changeName })
        : h("span", student, script.student),
      this.#nav,
    );
    this.element = h("div", { class: "worksheet" }, header, options.notice, this.#notice);
  }

  turnTo(wanted: number): void {
    const { script, sheet, keeper, purpose } = this.#sitting;
    const index = Math.min(Math.max(Math.floor(wanted) || 0, 0), script.questions.length);
    if (index === this.#index) return;
    const focused = this.#page?.element.matches(":focus-within");
    this.#index = keeper.place = index;
    this.close();
    this.#page?.element.remove();
    const onward = index + 1 < script.questions.length ? this.#host.words.next : this.#lastPage;
    this.#page = script.questions[index]
      ? new QuestionView(this.#host, script, index, {
          review: purpose === "review",
          fixed: sheet.questions[index]?.start !== undefined,
          draft: keeper.draft(index),
          keep: (draft) => {
            keeper.keepDraft(index, draft);
            this.#showNotice();
          },
          refresh: () => this.#sitting.refresh(),
          onward: h(
            "div",
            { class: "row" },
            deliberateButton(onward, () => this.#goTo(index + 1), true),
          ),
        })
      : new HandIn(this.#host, this.#sitting, this.#options.byLms, (to) => this.#goTo(to));
    this.element.append(this.#page.element);
    if (focused) this.focus();
    this.update();
    // Not scrollIntoView(), which would scroll the host page too.
    this.#nav.scrollLeft = (this.#tabs[index]?.offsetLeft ?? 0) - this.#nav.clientWidth / 3;
  }

  update(): void {
    const { script } = this.#sitting;
    for (const [index, tab] of this.#tabs.entries()) {
      const [dealt, standing] = [script.questions[index], script.standings[index]];
      setAttributes(tab, { "aria-current": index === this.#index ? "step" : undefined });
      if (dealt && standing) this.#label(tab, index, dealt, standing);
    }
    this.#page?.update();
    this.#showNotice();
  }

  focus(): void {
    this.#page?.element.focus({ preventScroll: true });
  }

  close(): void {
    this.#page?.close();
  }

  get #lastPage(): string {
    return this.#host.words[this.#sitting.purpose === "review" ? "summary" : "handIn"];
  }

  #goTo(index: number): void {
    this.turnTo(index);
    this.focus();
    this.#nav.parentElement?.scrollIntoView({ block: "nearest" });
    this.#options.turned(index);
  }

  #label(tab: HTMLElement, index: number, dealt: Dealt, standing: Standing): void {
    const { words } = this.#host;
    const { score, left, judgements } = standing;
    const closed = standing.closed || this.#sitting.purpose === "review";
    const full = score === dealt.points && judgements.some(({ outcome }) => outcome === "right");
    const mark = full ? "✓" : score > 0 ? "◐" : "✗";
    const points = `${words.points(score)}/${words.points(dealt.points)}`;
    tab.classList.toggle("closed", closed);
    tab.title = `${words.question(index + 1)} · ${standingText(this.#host, dealt, standing, closed)}`;
    setChildren(
      tab,
      `${index + 1}${closed ? ` ${mark}` : ""} `,
      h("small", {}, points, !closed && h("span", {}, ` · ${words.few(left)}`)),
    );
  }

  #showNotice(): void {
    const { words } = this.#host;
    const { keeper, purpose } = this.#sitting;
    const unsaved = keeper.failing && (this.#options.byLms() ? words.unsavedByLms : words.unsaved);
    setText(this.#notice, purpose === "preview" ? words.preview : unsaved || "");
  }
}
