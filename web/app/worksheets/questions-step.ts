import { button, h, setChildren, setText } from "../../elements/dom.js";
import { iconButton } from "../../elements/icons.js";
import { ASKS, DEFAULTS, LIMITS, pointsOf, sumOf } from "../../state/worksheet/sheet.js";
import { lineBox, numberBox } from "./controls.js";
import { classSizeOf, type Draft, type DraftQuestion, faultInHeading, USUAL_CLASS } from "./draft.js";
import { faultText } from "./faults.js";
import type { Checked, SheetHost, StepView } from "./host.js";
import { QuestionForm } from "./question-form.js";
import { newQuestion } from "./shape.js";
import { Thumbnail } from "./thumbnail.js";

/** Shows whichever question is at its place in the list. */
interface Card {
  element: HTMLElement;
  form: QuestionForm;
  picture: Thumbnail;
  caption: HTMLElement;
  warnings: HTMLElement;
  tools: Record<"up" | "down" | "duplicate" | "remove", HTMLButtonElement>;
}

/** The sheet's heading, and a card for each question. */
export class QuestionsStep implements StepView {
  readonly element: HTMLElement;
  readonly #host: SheetHost;
  readonly #heading;
  readonly #cards: Card[] = [];
  readonly #list = h("div", { class: "stack" });
  readonly #adders: HTMLButtonElement[];
  readonly #total = h("p", { class: "hint" });
  #draft: Draft = { fields: {}, questions: [] };

  constructor(host: SheetHost) {
    const { core, words } = host;
    this.#host = host;
    const set = (field: string) => (value: unknown, run?: object) =>
      host.edit({ ...this.#draft, fields: { ...this.#draft.fields, [field]: value } }, { run });
    this.#heading = {
      title: lineBox("title", words.fields.title, set("title")),
      attempts: numberBox("sheet-attempts", words.fields.sheetAttempts, set("attempts")),
      classSize: numberBox("class-size", words.fields.classSize, (classSize, run) =>
        host.edit({ ...this.#draft, classSize }, { run }),
      ),
    };
    this.#adders = ASKS.map((ask) => {
      const add = () => {
        const { questions } = this.#draft;
        this.#insert(questions.length, newQuestion(core, ask, questions.at(-1)));
      };
      return button(words.asks[ask], add, { "data-ask": ask });
    });
    this.element = h(
      "div",
      { class: "stack questions" },
      h("div", { class: "controls" }, ...Object.values(this.#heading).map(({ element }) => element)),
      this.#list,
      h("fieldset", { class: "row adders" }, h("legend", {}, words.add), ...this.#adders),
      this.#total,
    );
  }

  /** The question at this index, or with none the title. */
  focus(index = -1): void {
    const card = this.#cards[index];
    if (card) card.form.focus();
    else this.#heading.title.box.focus();
    card?.element.scrollIntoView({ block: "nearest" });
  }

  show(checked: Checked): void {
    const { words } = this.#host;
    const { draft } = checked;
    const { length } = draft.questions;
    this.#draft = draft;
    this.#showHeading(draft);
    while (this.#cards.length < length) this.#cards.push(this.#newCard(this.#cards.length));
    this.#dropCards(length);
    for (const index of draft.questions.keys()) this.#showCard(index, checked);
    const full = length >= LIMITS.questions;
    for (const adder of [...this.#adders, ...this.#cards.map(({ tools }) => tools.duplicate)])
      adder.disabled = full;
    const points = checked.sheet?.questions.map(pointsOf);
    const total = points ? words.total(length, sumOf(points)) : "";
    setText(this.#total, full ? `${total} ${words.full(LIMITS.questions)}` : total);
  }

  close(): void {
    this.#dropCards(0);
  }

  #showHeading(draft: Draft): void {
    const { title, attempts, classSize } = this.#heading;
    const { core, words } = this.#host;
    title.show(draft.fields.title, words.untitled);
    attempts.show(draft.fields.attempts, DEFAULTS.attempts);
    classSize.show(draft.classSize, USUAL_CLASS);
    const fault = faultInHeading(core, draft);
    for (const [field, control] of Object.entries({ title, attempts }))
      control.blame(fault?.field === field ? faultText(this.#host, fault) : "");
    classSize.blame(classSizeOf(draft) ? "" : words.faults.classSize);
  }

  #showCard(index: number, { draft, findings, warnings }: Checked): void {
    const { words } = this.#host;
    const card = this.#cards[index] as Card;
    const found = findings[index] ?? {};
    const fixed = found.question?.start !== undefined;
    const waiting = !found.fault && !found.sample;
    card.form.show(draft.questions[index] as DraftQuestion, found, draft.fields.attempts);
    card.picture.show(fixed ? found.question : found.sample?.request);
    card.element.ariaBusy = String(waiting || (!found.fault && !fixed && !found.variety));
    setText(
      card.caption,
      waiting ? words.trying : found.fault ? "" : words.samples[fixed ? "fixed" : "generated"],
    );
    const sentences = warnings[index] ?? [];
    if (card.warnings.textContent !== sentences.join(""))
      setChildren(card.warnings, ...sentences.map((sentence) => h("p", { class: "warning" }, sentence)));
    card.tools.up.disabled = index === 0;
    card.tools.down.disabled = index === draft.questions.length - 1;
  }

  #newCard(index: number): Card {
    const host = this.#host;
    const { words } = host;
    const number = index + 1;
    const own = () => this.#draft.questions[index] as DraftQuestion;
    const tools = {
      up: iconButton("U", words.moveUp(number), () => this.#move(index, "up")),
      down: iconButton("D", words.moveDown(number), () => this.#move(index, "down")),
      duplicate: iconButton("copy", words.duplicateQuestion(number), () =>
        this.#insert(number, { ...own() }),
      ),
      remove: button(words.remove, () => this.#remove(index), { "aria-label": words.removeQuestion(number) }),
    };
    const form = new QuestionForm(host, (question, run) => this.#splice(index, 1, [question], { run }));
    const picture = new Thumbnail(host);
    const caption = h("figcaption", { class: "hint" });
    const warnings = h("div", { class: "warnings", role: "status" });
    const element = h(
      "section",
      { class: "question-card", "aria-label": words.question(number) },
      h("div", { class: "row top" }, h("h3", {}, words.question(number)), ...Object.values(tools)),
      form.element,
      h("figure", {}, h("div", {}, picture.element), caption),
      warnings,
    );
    this.#list.append(element);
    return { element, form, picture, caption, warnings, tools };
  }

  #dropCards(from: number): void {
    for (const { element, picture } of this.#cards.splice(from)) {
      picture.close();
      element.remove();
    }
  }

  #splice(at: number, count: number, others: DraftQuestion[], how?: Parameters<SheetHost["edit"]>[1]): void {
    const questions = [...this.#draft.questions];
    questions.splice(at, count, ...others);
    this.#host.edit({ ...this.#draft, questions }, how);
  }

  #insert(at: number, question: DraftQuestion): void {
    this.#splice(at, 0, [question]);
    this.focus(at);
  }

  #remove(index: number): void {
    this.#splice(index, 1, [], { told: this.#host.words.removed(index + 1) });
    ((this.#cards[index] ?? this.#cards.at(-1))?.tools.remove ?? this.#adders[0])?.focus();
  }

  /** The focus goes with the question, so that the same key moves it on. */
  #move(index: number, way: "up" | "down"): void {
    const to = way === "up" ? index - 1 : index + 1;
    const first = Math.min(index, to);
    this.#splice(first, 2, this.#draft.questions.slice(first, first + 2).reverse());
    const { tools } = this.#cards[to] as Card;
    (tools[way].disabled ? tools[way === "up" ? "down" : "up"] : tools[way]).focus();
  }
}
