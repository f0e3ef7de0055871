import type { Core } from "../engine/core.js";
import { FIELDS, kebabCase, requestFromText } from "../engine/request.js";
import { english } from "../messages/english.js";
import type { Edit } from "../views/view.js";
import type { Connection } from "../worker/connection.js";
import { adoptStyles } from "./dom.js";
import type { Mode } from "./mode.js";
import { borrowEngine } from "./shared-engine.js";
import { SolutionMode } from "./solution-mode.js";
import controls from "./styles/controls.css";
import layout from "./styles/layout.css";
import host from "./styles/puzzle.css";
import theme from "./styles/theme.css";
import { Verdict } from "./verdict.js";

/** `<fewest-puzzle>`: its attributes are the fields of a request. docs/embedding.md is its manual. */
export class PuzzleElement extends HTMLElement {
  static readonly observedAttributes = [...FIELDS.map(kebabCase), "editable"];

  readonly #root = this.attachShadow({ mode: "open" });
  #connected?: AbortController;
  #engine?: { connection: Connection; core: Core };
  #mode?: Mode;
  #updateDue = false;

  constructor() {
    super();
    adoptStyles(this.#root, theme, controls, host, layout);
  }

  async connectedCallback(): Promise<void> {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const connection = borrowEngine(signal);
    try {
      const core = await connection.core;
      if (signal.aborted) return;
      this.#engine = { connection, core };
      this.#scheduleUpdate();
    } catch (error) {
      const verdict = new Verdict(english);
      verdict.showFailure(String(error));
      this.#root.replaceChildren(verdict.element);
    }
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
    this.#engine = undefined;
    this.#closeMode();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "editable") this.#closeMode();
    this.#scheduleUpdate();
  }

  #closeMode(): void {
    this.#mode?.close();
    this.#mode = undefined;
    this.#root.replaceChildren();
  }

  /** Attributes set together make one update. */
  #scheduleUpdate(): void {
    if (this.#updateDue) return;
    this.#updateDue = true;
    queueMicrotask(() => {
      this.#updateDue = false;
      this.#update();
    });
  }

  #update(): void {
    if (!this.#engine) return;
    if (!this.#mode) {
      const edit = this.hasAttribute("editable") ? (change: Edit) => this.#edit(change) : undefined;
      this.#mode = new SolutionMode({ ...this.#engine, text: english, edit });
      this.#root.replaceChildren(this.#mode.element);
    }
    this.#mode.open(requestFromText((name) => this.getAttribute(name)));
  }

  #edit(change: Edit): void {
    for (const [name, value] of Object.entries(change)) this.setAttribute(name, value);
    this.dispatchEvent(new CustomEvent("edit", { detail: change }));
  }
}
