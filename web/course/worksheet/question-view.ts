import { h, setAttributes, setText } from "../../elements/dom.js";
import { returnKeysAfterClicks } from "../../elements/playback-keys.js";
import { errorTextInField, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { tutorOf } from "../../puzzles/tutors.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import type { Script } from "../../state/worksheet/script.js";
import { judge, type Standing } from "../../state/worksheet/standing.js";
import { Confirmation, deliberateButton } from "./confirmation.js";
import { judgementText, leftText, markOf, standingText } from "./feedback.js";
import type { Asking, Draft, Panel, QuestionHost } from "./host.js";
import { OpenPanel } from "./open-panel.js";
import { SearchPanel } from "./search-panel.js";
import { questionRules, questionText } from "./wording.js";
import { WorkedPanel } from "./worked-panel.js";

export interface QuestionOptions extends Pick<Asking, "fixed" | "review"> {
  /** It is on no sheet, and so has no number and no points. */
  alone?: boolean;
  draft?: Draft;
  keep?(draft: Draft): void;
  /** Brings the script up to date, before an answer is added to it. */
  refresh?(): void;
  /** Shown once the question is closed. */
  onward?: HTMLElement;
}

/** One question of a script. Call update() when the script has changed. */
export class QuestionView {
  readonly element: HTMLElement;
  readonly #asking: Asking;
  readonly #script: Script;
  readonly #index: number;
  readonly #options: QuestionOptions;
  readonly #facts = h("p", { class: "title" });
  readonly #asked: HTMLElement;
  readonly #reply = h("div", { class: "reply" });
  readonly #feedback = h("p", { class: "feedback", role: "status" });
  /** Why an answer was no attempt. */
  readonly #error = h("p", { class: "error", role: "alert" });
  readonly #confirmation: Confirmation;
  readonly #submitButton: HTMLElement;
  #panel?: Panel;
  #shown?: string;

  constructor(host: QuestionHost, script: Script, index: number, options: QuestionOptions = {}) {
    const { text, words } = host;
    const { draft = {}, fixed, review } = options;
    const dealt = script.questions[index] as Dealt;
    const { puzzle, start } = dealt.request;
    const edited = () => {
      this.#confirmation.dismiss();
      setText(this.#error, "");
      options.keep?.(draft);
    };
    this.#asking = {
      host,
      dealt,
      fixed,
      review,
      draft,
      edited,
      gaveUp: () => script.gaveUp(index),
      submit: () => this.#submit(),
    };
    this.#script = script;
    this.#index = index;
    this.#options = options;
    const giveUp = deliberateButton(text.play.giveUp, () =>
      this.#confirmation.ask(giveUp, words.confirmGivingUp, () => this.#change(() => script.giveUp(index))),
    );
    giveUp.className = "quiet";
    this.#submitButton = deliberateButton(words.submit, () => this.#submit(), true);
    this.#confirmation = new Confirmation(h("div", { class: "row" }, this.#submitButton, giveUp));
    this.#asked = h(
      "div",
      { class: "asked" },
      this.#facts,
      !!dealt.text && h("p", { class: "wording", dir: "auto", tabindex: 0 }, dealt.text),
      h(options.alone ? "h2" : "h3", { id: "asked" }, questionText(dealt, text.language)),
      h("p", { class: "hint" }, questionRules(dealt, text.language)),
      h("p", { class: "hint" }, tutorOf(puzzle)?.messages[text.language].start?.(start) ?? ""),
    );
    this.element = h("div", {
      class: "question",
      role: "group",
      "aria-labelledby": "asked",
      "data-ask": dealt.ask,
      onkeydown: (event: KeyboardEvent) =>
        event.key === "Escape" ? this.#confirmation.dismiss() : this.#panel?.stage.handleKey?.(event),
    });
    this.element.append(this.#asked, this.#reply);
    this.#reply.append(this.#feedback);
    returnKeysAfterClicks(this.element);
    this.update();
  }

  update(): void {
    const { dealt, draft, edited } = this.#asking;
    const { judgements } = this.#standing;
    const shown = `${judgements.length} ${this.#closed}`;
    if (shown === this.#shown) return;
    if (this.#shown && dealt.ask === "expansions") {
      // The pick was for the turn before.
      draft.answer = undefined;
      edited();
    }
    this.#shown = shown;
    setText(this.#error, "");
    this.#confirmation.dismiss();
    const focused = this.element.matches(":focus-within");
    if (!this.#panel || (this.#closed && this.#panel instanceof OpenPanel)) this.#mount();
    if (this.#closed) {
      this.#confirmation.element.remove();
      if (this.#options.onward) this.#panel?.element.after(this.#options.onward);
    }
    if (focused && !this.element.matches(":focus-within")) this.element.focus({ preventScroll: true });
    setText(this.#facts, this.#factsText);
    this.#showPanel();
  }

  close(): void {
    this.#panel?.close?.();
    this.#panel?.stage.close();
  }

  get #standing(): Standing {
    return this.#script.standings[this.#index] as Standing;
  }

  get #closed(): boolean {
    return !!this.#options.review || this.#standing.closed;
  }

  /** The feedback stays in the page, as a live region that is put in anew is not read out. */
  #mount(): void {
    const [asking, before] = [this.#asking, this.#panel];
    this.close();
    for (const part of before ? [...before.stage.elements, before.element, before.notes] : []) part?.remove();
    let panel: Panel;
    if (asking.dealt.ask === "expansions") panel = new SearchPanel(asking, () => this.#showPanel());
    else panel = this.#closed ? new WorkedPanel(asking) : new OpenPanel(asking);
    this.#panel = panel;
    this.#asked.after(...panel.stage.elements);
    this.#reply.append(panel.element, this.#error, this.#confirmation.element, panel.notes ?? "");
  }

  #showPanel(): void {
    this.#panel?.show?.(this.#standing, this.#closed);
    const last = this.#asking.gaveUp() ? undefined : this.#standing.judgements.at(-1);
    setText(this.#feedback, this.#feedbackText);
    setAttributes(this.#feedback, { "data-mark": last && markOf(last) });
  }

  get #factsText(): string {
    const { host, dealt } = this.#asking;
    if (this.#options.alone) return this.#closed ? "" : leftText(host, dealt, this.#standing);
    return `${host.words.question(this.#index + 1)} · ${standingText(host, dealt, this.#standing, this.#closed)}`;
  }

  get #feedbackText(): string {
    const { host, dealt } = this.#asking;
    const { words } = host;
    const { judgements, left } = this.#standing;
    const last = judgements.at(-1);
    if (this.#asking.gaveUp()) return words.gaveUp;
    if (!last) return this.#closed ? words.notAnswered : "";
    const verdict = judgementText(host, last) + (this.#panel?.remark?.() ?? "");
    if (dealt.ask === "expansions") return words.inTurn(judgements.length) + verdict;
    return this.#closed ? verdict : verdict + words.tryAgain(left);
  }

  #submit(): void {
    const { host, dealt, draft } = this.#asking;
    const { answer = "" } = draft;
    if (!answer.trim()) return void setText(this.#error, host.words.unanswered);
    const send = () =>
      this.#change(() => {
        const result = this.#script.answer(this.#index, answer);
        if (isDiagnostic(result)) setText(this.#error, errorTextInField(result, host.text.diagnostics));
      });
    // The student can see for themselves that a route falls short, so a warning gives nothing away.
    const judged = dealt.ask === "route" ? judge(host.core, dealt, answer) : undefined;
    const fallsShort =
      judged &&
      !isDiagnostic(judged) &&
      ["unfinished", "illegal"].includes(judged.outcome) &&
      !this.#standing.judgements.some((earlier) => earlier.answer === judged.answer);
    if (fallsShort) this.#confirmation.ask(this.#submitButton, host.words.confirmUnfinished, send);
    else send();
  }

  /** If another tab has just answered, the student sees that first: their input was for the question as it was. */
  #change(change: () => void): void {
    const shown = this.#shown;
    this.#options.refresh?.();
    this.update();
    if (shown === this.#shown) change();
    this.update();
    (this.#error.textContent ? this.#error : this.#feedback).scrollIntoView({ block: "nearest" });
  }
}
