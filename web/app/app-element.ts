import { adoptStyles, h } from "../elements/dom.js";
import { borrowEngine } from "../elements/shared-engine.js";
import controls from "../elements/styles/controls.css";
import board from "../elements/styles/layout.css";
import theme from "../elements/styles/theme.css";
import { english } from "../messages/english.js";
import layout from "./app.css";
import editor from "./editor/editor.css";
import { Workbench } from "./workbench.js";

/** `<fewest-app>`: the whole page. */
export class AppElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #connected?: AbortController;

  constructor() {
    super();
    adoptStyles(this.#root, theme, controls, board, editor, layout);
    adoptStyles(document, "body { margin: 0; }");
  }

  async connectedCallback(): Promise<void> {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const connection = borrowEngine(signal);
    const core = await connection.core.catch(() => undefined);
    if (signal.aborted) return;
    // A puzzle element explains why there is no engine.
    if (!core) return this.#root.replaceChildren(document.createElement("fewest-puzzle"));

    const text = english;
    const workbench = new Workbench({ core, connection, text }, signal);
    const brand = h("div", { class: "brand" }, h("h1", {}, text.app.name), h("p", {}, text.app.tagline));
    this.#root.replaceChildren(
      h("div", { class: "page" }, h("header", {}, brand, ...workbench.controls), workbench.element),
    );
    await workbench.restore();
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
  }
}
