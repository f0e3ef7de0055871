import { h, labelled } from "../../elements/dom.js";
import { type EntrantPicker, entrantPickers } from "../../elements/lab/entrant-picker.js";
import type { ModeHost } from "../../elements/mode.js";
import { DEFAULT_EXPERIMENT } from "../../engine/compare/plan.js";
import type { Entrant } from "../../engine/entrants.js";
import type { Kind } from "../../engine/kinds.js";
import { MOST_LINES } from "../../views/lab/comparison-chart.js";
import { MESSAGES } from "./messages.js";
import { SETTINGS, type Setting, type Settings, writeSettings } from "./settings.js";

/** An experiment's settings and entrants. Each change goes to the attributes, and comes back through show(). */
export class SettingsForm {
  readonly elements: HTMLElement[];
  readonly #host: ModeHost;
  readonly #boxes: { name: Setting; box: HTMLInputElement; field: HTMLElement }[];
  readonly #pickers: EntrantPicker[];
  /** What a box shows when the attribute says nothing of it. */
  #usual: Settings = {};
  #shown = "";

  constructor(host: ModeHost) {
    const { fields, depthsHint, anySize } = MESSAGES[host.text.language];
    this.#host = host;
    this.#boxes = SETTINGS.map((name) => {
      const box = h("input", {
        name,
        autocomplete: "off",
        maxlength: 400,
        placeholder: name === "size" && anySize,
        onchange: () => this.commit(),
      });
      return { name, box, field: labelled(fields[name], box) };
    });
    this.#pickers = entrantPickers(host, MOST_LINES, 1);
    this.elements = [
      h("div", { class: "boxes" }, ...this.#boxes.map(({ field }) => field)),
      h("p", { class: "hint" }, depthsHint),
      h(
        "div",
        { class: "field", role: "group", "aria-label": fields.entrants },
        h("span", {}, fields.entrants),
        ...this.#pickers.map((picker) => picker.element),
      ),
    ];
  }

  /** Writes what the boxes hold to the attribute, and has the request opened again. */
  commit(): void {
    const experiment = this.#written();
    this.#host.configure(experiment === this.#shown ? {} : { experiment });
  }

  show(settings: Settings, entrants: Entrant[], kind?: Kind, size = "", code?: string): void {
    const { depths, sample, seed, maxExpanded } = DEFAULT_EXPERIMENT;
    const { number } = this.#host.text;
    this.#usual = {
      depths,
      sample: number(sample),
      seed: String(seed),
      size,
      maxExpanded: number(maxExpanded),
    };
    for (const { name, box, field } of this.#boxes) {
      box.value = settings[name] || (this.#usual[name] ?? "");
      field.hidden = name === "size" && !kind?.generator?.sized && !settings.size;
    }
    this.#shown = this.#written();
    for (const [lane, picker] of this.#pickers.entries()) {
      picker.show(entrants[lane] ?? { algorithm: "" }, kind, code);
      picker.element.hidden = lane > entrants.length;
    }
  }

  markFault(field?: string): void {
    for (const { name, box } of this.#boxes) box.ariaInvalid = name === field ? "true" : null;
  }

  #written(): string {
    const typed = this.#boxes.filter(({ name, box }) => box.value !== this.#usual[name]);
    return writeSettings(Object.fromEntries(typed.map(({ name, box }) => [name, box.value])));
  }
}
