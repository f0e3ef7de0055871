import { h, labelled, setText } from "../elements/dom.js";
import { readingOf } from "../elements/goals.js";
import type { GivenRequest } from "../elements/mode.js";
import {
  type Diagnostic,
  diagnosticText,
  errorTextInField,
  isDiagnostic,
} from "../engine/diagnostics/diagnostic.js";
import { kindOf } from "../engine/kinds.js";
import type { Scene } from "../engine/scene.js";
import { acceptDrops } from "./files.js";
import type { Run } from "./journal.js";
import type { PanelHost } from "./panel.js";

export function plainTextArea(properties: Parameters<typeof h>[1]): HTMLTextAreaElement {
  return h("textarea", { spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...properties });
}

/** Gives the run that a box's latest input belongs to. Typing goes on in one until the user leaves, pastes or selects. */
export function typingIn(box: HTMLTextAreaElement, kind?: Run["kind"]): () => Run {
  let run: Run = { kind };
  box.addEventListener("focus", () => {
    run = { kind };
  });
  box.addEventListener("beforeinput", (event) => {
    if (box.selectionStart !== box.selectionEnd || isPaste(event)) run = { kind };
  });
  return () => run;
}

const isPaste = ({ data, inputType }: InputEvent) =>
  data === null ? inputType?.startsWith("insertFrom") : data?.length > 1;

/** For a field whose value may be a keyword, which the reader is not shown. */
interface Wording {
  placeholder: string;
  shownAs(value: string): string;
  readAs(typed: string): string;
}

/** The box for one field of the request, with its error, or how it was read, under it. */
export class TextField {
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #field: "start" | "goal";
  readonly #box: HTMLTextAreaElement;
  readonly #error: HTMLElement;
  readonly #understood: HTMLElement;
  readonly #typing: () => Run;
  /** Whether the input under way takes the place of all that the box holds. */
  #replacing = false;
  /** What was typed stays while the user is in the box, though the page has split it, as more may follow. */
  #typedText?: string;
  #shown?: { value: string; read: object; pair?: string };
  readonly #wording?: Wording;

  constructor(host: PanelHost, field: "start" | "goal", label: string, rows: number, wording?: Wording) {
    this.#wording = wording;
    this.#host = host;
    this.#field = field;
    this.#error = h("p", { class: "error", id: `${field}-error` });
    this.#understood = h("p", { class: "hint", id: `${field}-understood` });
    this.#box = plainTextArea({
      name: field,
      rows,
      placeholder: wording?.placeholder,
      "aria-describedby": `${this.#error.id} ${this.#understood.id}`,
      onbeforeinput: () => {
        const { value, selectionStart, selectionEnd } = this.#box;
        this.#replacing = !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
      },
      onblur: () => {
        if (this.#typedText === this.#shown?.pair && this.#shown?.pair) this.#box.value = this.#shown.value;
        this.#typedText = undefined;
      },
      oninput: (event: InputEvent) => this.#typed(event),
    });
    this.element = h("div", { class: "field" }, labelled(label, this.#box), this.#error, this.#understood);
    this.#typing = typingIn(this.#box, "typing");
    if (field === "goal")
      acceptDrops(this.element, (file) =>
        host.readFile(file, (text) => host.change({ goal: text.trimEnd() })),
      );
  }

  show(request: GivenRequest, read: Scene | Diagnostic, pair?: string): void {
    const given = request[this.#field] ?? "";
    const value = (given !== this.#typedText && this.#wording?.shownAs(given)) || given;
    const text = pair && pair === this.#typedText ? pair : value;
    if (this.#box.value !== text) this.#box.value = text;
    if (read !== this.#shown?.read || pair !== this.#shown.pair)
      this.#showGuesses(pair ? { puzzle: request.puzzle, start: pair } : request);
    this.#shown = { value, read, pair };
    const own = isDiagnostic(read) && read.field === this.#field ? read : undefined;
    this.#box.ariaInvalid = String(own !== undefined);
    setText(this.#error, own ? errorTextInField(own, this.#host.text.diagnostics) : "");
  }

  #showGuesses(request: GivenRequest): void {
    const { core, text } = this.#host;
    // Only a puzzle that has a goal to choose is ever guessed at, and a large level is slow to read again.
    const { guesses = [] } = kindOf(core, request.puzzle)?.takesGoal ? readingOf(core, request) : {};
    const own = guesses.filter(({ field = "start" }) => field === this.#field);
    setText(this.#understood, own.map((guess) => diagnosticText(guess, text.diagnostics)).join(" "));
  }

  #typed(event: InputEvent): void {
    const { value } = this.#box;
    // Text of several lines may come with an event for each, after the first has had the box rewritten.
    if (value === this.#shown?.value) return;
    const run = this.#typing();
    const pasted = isPaste(event);
    this.#typedText = pasted ? undefined : value;
    if (this.#field === "goal") this.#host.change({ goal: this.#wording?.readAs(value) ?? value }, run);
    else if (this.#host.adoptCases(value, pasted ? undefined : run)) return;
    else this.#host.change(this.#host.startFrom(value, this.#replacing && !!value), run);
    // A mistake is explained under the box, and is mended there.
    if (pasted && !event.isComposing && !isDiagnostic(this.#shown?.read ?? {})) this.#host.revealBoard();
  }
}
