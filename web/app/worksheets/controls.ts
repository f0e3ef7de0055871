// Labelled controls for a draft's fields, each with its fault under it.
import { h, labelled, options, setChildren, setText } from "../../elements/dom.js";
import { plainTextArea } from "../text-field.js";

type Box = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** `run` is the same for all that is typed during one visit to a box. */
export type Changed<Value = unknown> = (value: Value, run?: object) => void;

let made = 0;

export class Control {
  readonly element: HTMLElement;
  readonly box: Box;
  readonly #error = h("p", { class: "error", id: `fault-${++made}`, "aria-live": "polite" });
  readonly #read: (text: string) => unknown;
  #choices = "";

  constructor(label: string, box: Box, changed: Changed, read = (text: string): unknown => text) {
    let run = {};
    this.box = box;
    this.#read = read;
    this.element = h(
      "div",
      { class: "control", "data-name": box.name, "data-box": box.localName },
      labelled(label, box),
      this.#error,
    );
    box.setAttribute("aria-describedby", this.#error.id);
    box.addEventListener("focus", () => {
      run = {};
    });
    box.addEventListener("input", () => changed(read(box.value), run));
  }

  get focused(): boolean {
    return this.box.matches(":focus");
  }

  /** Leaves alone what is being typed, such as `1.` on the way to `1.5`. */
  show(value: unknown, placeholder: unknown = ""): void {
    const text = typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
    if (this.#read(this.box.value) !== this.#read(text)) this.box.value = text;
    if ("placeholder" in this.box) this.box.placeholder = String(placeholder);
  }

  /** For a list. A file's value that is not among the choices is listed too, until another is picked. */
  offer(choices: Record<string, string>, value: unknown): void {
    const chosen = String(value ?? "");
    const all = Object.hasOwn(choices, chosen) ? choices : { ...choices, [chosen]: chosen.slice(0, 40) };
    if (JSON.stringify(all) !== this.#choices) setChildren(this.box, ...options(all));
    this.#choices = JSON.stringify(all);
    this.box.value = chosen;
  }

  blame(sentence = ""): void {
    this.box.ariaInvalid = String(sentence !== "");
    setText(this.#error, sentence);
  }
}

const orNothing = (text: string) => text || undefined;

/** Text that is no number stays as it was typed, to be mended. */
function numberIn(typed: string): unknown {
  const text = typed.normalize("NFKC").trim();
  return /^-?(\d{1,16}\.?\d*|\.\d+)$/.test(text) ? Number(text) : orNothing(text);
}

export const numberBox = (name: string, label: string, changed: Changed) =>
  new Control(label, h("input", { name, inputmode: "decimal", autocomplete: "off" }), changed, numberIn);

export const lineBox = (name: string, label: string, changed: Changed) =>
  new Control(label, h("input", { name, autocomplete: "off" }), changed, orNothing);

export const proseBox = (name: string, label: string, changed: Changed) =>
  new Control(label, h("textarea", { name, rows: 2 }), changed, orNothing);

/** Empty text is still a value: the question goes on having such a box. */
export const puzzleBox = (name: string, label: string, changed: Changed) =>
  new Control(label, plainTextArea({ name, rows: 3 }), changed);

export const list = (name: string, label: string, changed: Changed<string | undefined>) =>
  new Control(label, h("select", { name }), (value) => changed(value as string | undefined), orNothing);
