import { button, h } from "../../elements/dom.js";
import { isOwn, OWN } from "../../elements/extension.js";
import type { GivenRequest, ModeClass, ModeHost } from "../../elements/mode.js";
import type { Estimator } from "../../engine/estimates.js";
import { kindOf } from "../../engine/kinds.js";
import { approve, isApproved, sandboxFor } from "./approval.js";
import { ownWords } from "./messages.js";
import type { Sandbox } from "./sandbox.js";
import { usesOwn, withBuiltIn } from "./usage.js";

/** Lets a view search with the reader's code. Until they have pressed Run on it, it covers the view. */
class Gate {
  readonly #host: ModeHost;
  #request: GivenRequest = {};
  #key = "";
  #sandbox?: Sandbox;
  #estimator?: Estimator;
  #added: HTMLElement[] = [];

  constructor(host: ModeHost) {
    this.#host = host;
  }

  get estimator(): Estimator | undefined {
    return this.#estimator;
  }

  open(view: HTMLElement, request: GivenRequest): void {
    const { code = "" } = request;
    const puzzle = kindOf(this.#host.core, request.puzzle)?.name;
    const key = JSON.stringify([code, puzzle, request.start, request.goal]);
    this.#request = request;
    // A route that was kept may have come of other code.
    const { work } = this.#host.desk;
    if (work.search?.options.split(",").includes(OWN)) work.search = undefined;
    // A view may go on with its search. On another puzzle, what the code has cached would be wrong.
    if (key === this.#key && this.#sandbox?.ended === false) return;
    this.close();
    this.#key = key;
    if (!puzzle) return;
    const sandbox = sandboxFor(code, puzzle, this.#host, view);
    const pressed = !code || isApproved(code) ? undefined : this.#ask(view, code);
    this.#sandbox = sandbox;
    this.#estimator = async (batch) => {
      await pressed;
      return sandbox.estimate(batch);
    };
    this.#add(view.querySelector(".notes, .settings"), h("div", { class: "row" }, this.#editButton()));
  }

  close(): void {
    this.#sandbox?.close();
    for (const element of this.#added.splice(0)) element.remove();
    this.#sandbox = this.#estimator = undefined;
  }

  #editButton(): HTMLElement {
    const { text, configure } = this.#host;
    return button(ownWords(text).gate.edit, () => configure({ mode: "heuristics", heuristic: OWN }));
  }

  #ask(view: HTMLElement, code: string): Promise<void> {
    const { text, configure } = this.#host;
    const words = ownWords(text);
    const decline = () => {
      const request = this.#request;
      const { heuristic = "", algorithms } = withBuiltIn(request);
      configure({ ...(isOwn(request.heuristic) && { heuristic }), ...(algorithms && { algorithms }) });
    };
    return new Promise((pressed) => {
      const run = () => {
        approve(code);
        cover.remove();
        view.querySelector("canvas")?.focus({ preventScroll: true });
        pressed();
      };
      const choices = [
        button(words.run, run, { class: "primary" }),
        this.#editButton(),
        button(words.gate.decline, decline),
      ];
      const cover = h(
        "div",
        { class: "gate" },
        h("p", { class: "outcome" }, words.gate.title),
        h("pre", { tabindex: 0, role: "group", "aria-label": words.code }, code),
        h("p", { class: "hint" }, words.contained),
        h("div", { class: "row" }, ...choices),
      );
      // First, as the styles hide what follows it.
      view.prepend(cover);
      this.#added.push(cover);
    });
  }

  #add(parent: Element | null, element: HTMLElement): void {
    parent?.append(element);
    this.#added.push(element);
  }
}

/** The mode, with `host.estimatorFor` for its searches. `name` says which of a request's fields it runs. */
export function gated(Mode: ModeClass, name = "race"): ModeClass {
  return class extends Mode {
    readonly #host: ModeHost;
    readonly #gate: Gate;

    constructor(host: ModeHost) {
      const gate = new Gate(host);
      super({ ...host, estimatorFor: ({ heuristic }) => (isOwn(heuristic) ? gate.estimator : undefined) });
      this.#host = host;
      this.#gate = gate;
    }

    override open(request: GivenRequest): void {
      const used = usesOwn(this.#host.core, name, request);
      if (used) this.#gate.open(this.element, request);
      else this.#gate.close();
      // The lab's picker keeps `own` in hand while a blind search is chosen.
      super.open(used || name === "lab" ? request : withBuiltIn(request));
    }

    override close(): void {
      super.close();
      this.#gate.close();
    }
  };
}
