import save from "../course/save/styles.css";
import { adoptStyles, button, h } from "../elements/dom.js";
import { borrowEngine } from "../elements/shared-engine.js";
import controls from "../elements/styles/controls.css";
import board from "../elements/styles/layout.css";
import narrowBoard from "../elements/styles/layout-narrow.css";
import theme from "../elements/styles/theme.css";
import type { Core } from "../engine/core.js";
import { PUZZLE_STYLES } from "../puzzles/displays.js";
import { TABS } from "../puzzles/tabs.js";
import type { Connection } from "../worker/connection.js";
import { Address } from "./address.js";
import layout from "./app.css";
import narrowLayout from "./app-narrow.css";
import { acceptDrops } from "./files.js";
import lessons from "./lessons/styles.css";
import marking from "./marking/styles.css";
import type { PageMessages } from "./messages/english.js";
import { pageMessagesFor } from "./messages/languages.js";
import { printFigures } from "./printing.js";
import sharing from "./share-dialog.css";
import { shareDialog } from "./share-dialog.js";
import { Stored } from "./stored.js";
import toyBar from "./toys/toy-bar.css";
import { Workbench } from "./workbench.js";
import questions from "./worksheets/questions.css";
import worksheets from "./worksheets/styles.css";

const language = new Stored("fewest.language");

/** `<fewest-app>`: the whole page. */
export class AppElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  /** It outlasts a change of language, and so keeps its game and its place in the route. */
  readonly #board = h("fewest-puzzle", { editable: true, remember: true });
  #connected?: AbortController;

  constructor() {
    super();
    const tabStyles = Object.values(TABS).flatMap(({ styles }) => styles ?? []);
    adoptStyles(
      this.#root,
      theme,
      controls,
      board,
      narrowBoard,
      ...PUZZLE_STYLES,
      ...tabStyles,
      layout,
      narrowLayout,
      lessons,
      marking,
      save,
      sharing,
      toyBar,
      worksheets,
      questions,
    );
    adoptStyles(document, "body { margin: 0; }");
  }

  async connectedCallback(): Promise<void> {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const connection = borrowEngine(signal);
    const core = await connection.core.catch(() => undefined);
    if (signal.aborted) return;
    // A puzzle element explains why there is no engine.
    if (!core) return this.#root.replaceChildren(this.#board);

    const shown = () => (this.#board.isConnected ? this.#board.shadowRoot : this.#root);
    // Follow prints a list of its own.
    printFigures(() => shown()?.querySelector(":not(.follow) > .save"), signal);
    const text = pageMessagesFor(language.value || navigator.language);
    this.#show({ core, connection }, new Address(signal), signal, text);
  }

  /** A new language builds the page again; the work comes back from the history entry, as after a reload. */
  #show(
    engine: { core: Core; connection: Connection },
    address: Address,
    connected: AbortSignal,
    text: PageMessages,
  ): void {
    const shown = new AbortController();
    connected.addEventListener("abort", () => shown.abort(), { signal: shown.signal });
    document.documentElement.lang = text.language;
    const other = pageMessagesFor(text.language === "en" ? "zh" : "en");
    const switchLanguage = () => {
      shown.abort();
      language.value = other.language;
      this.#show(engine, address, connected, other);
      this.#root.querySelector<HTMLElement>(".language")?.focus();
    };
    const workbench = new Workbench({ ...engine, text }, this.#board, address, shown.signal);
    const share = () =>
      this.#root
        .appendChild(shareDialog(engine.core, workbench.attributes, this.#board.place, text))
        .showModal();
    const brand = h("div", { class: "brand" }, h("h1", {}, text.app.name), h("p", {}, text.app.tagline));
    const actions = h(
      "div",
      { class: "row actions" },
      workbench.undo.element,
      button(text.share.title, share, { class: "primary share" }),
      workbench.worksheets.wayIn,
      button(text.app.otherLanguage, switchLanguage, { class: "language", lang: other.language }),
    );
    const parts = [h("header", {}, brand, workbench.tabs.element, actions), workbench.element];
    // Anywhere else, the browser would leave the page for the file.
    for (const part of parts) acceptDrops(part, (file, all) => workbench.openFile(file, all));
    this.#root.replaceChildren(h("div", { class: "page" }, ...parts));
    void workbench.follow();
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
  }
}
