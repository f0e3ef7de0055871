import { type Entrant, isInformed, writeEntrants } from "../../engine/entrants.js";
import type { Kind } from "../../engine/kinds.js";
import type { Messages } from "../../messages/english.js";
import { h, options, setChildren } from "../dom.js";
import { extension, OWN } from "../extension.js";
import type { ModeHost } from "../mode.js";
import { heuristicNames } from "./entrant.js";

/** The controls of one entrant. Those that its algorithm has no use for are hidden. */
export class EntrantPicker {
  readonly element: HTMLElement;
  readonly #text: Messages;
  readonly #algorithm: HTMLSelectElement;
  readonly #heuristic: HTMLSelectElement;
  readonly #weight: HTMLInputElement;

  /** `changed` is told the one field that the reader set. With `optional`, that can be no algorithm at all. */
  constructor(text: Messages, changed: (change: Partial<Entrant>) => void, optional = false) {
    const { lab } = text;
    const controlOf = (field: keyof Entrant) => ({
      "aria-label": lab[field],
      title: lab[field],
      onchange: () => changed({ [field]: this.value[field] }),
    });
    const algorithms = optional ? { "": lab.nobody, ...lab.algorithms } : lab.algorithms;
    this.#text = text;
    this.#algorithm = h("select", controlOf("algorithm"), ...options(algorithms));
    this.#heuristic = h("select", controlOf("heuristic"));
    this.#weight = h("input", {
      ...controlOf("weight"),
      type: "number",
      min: 0,
      max: 1000,
      step: "any",
      placeholder: "w = 1",
    });
    this.element = h("div", { class: "entrant" }, this.#algorithm, this.#heuristic, this.#weight);
  }

  get value(): Entrant {
    const algorithm = this.#algorithm.value;
    const heuristic = isInformed(algorithm) && !this.#heuristic.hidden ? this.#heuristic.value : undefined;
    return {
      algorithm,
      heuristic,
      weight: (algorithm === "astar" && this.#weight.valueAsNumber) || undefined,
    };
  }

  show({ algorithm, heuristic, weight }: Entrant, kind?: Kind, code?: string): void {
    const own = WITH_TOOLS && !!extension.modes && (!!code || heuristic === OWN);
    this.#algorithm.value = algorithm;
    setChildren(this.#heuristic, ...options(heuristicNames(kind, this.#text, own)));
    this.#heuristic.value = heuristic ?? kind?.heuristics[0] ?? "";
    this.#weight.value = weight && weight !== 1 ? String(weight) : "";
    this.#heuristic.hidden = this.#heuristic.length === 0 || !isInformed(algorithm);
    this.#weight.hidden = algorithm !== "astar";
  }
}

/** Pickers that together set `algorithms`. Those after the first `needed` may be left with no algorithm. */
export function entrantPickers(
  { text, configure }: ModeHost,
  length: number,
  needed: number,
): EntrantPicker[] {
  const enter = () => {
    const entrants = pickers.map(({ value }) => value).filter(({ algorithm }) => algorithm);
    configure({ algorithms: writeEntrants(entrants) });
  };
  const pickers = Array.from({ length }, (_, lane) => new EntrantPicker(text, enter, lane >= needed));
  return pickers;
}
