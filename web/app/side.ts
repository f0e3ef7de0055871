import { withBuiltIn } from "../course/own/usage.js";
import { h, setChildren, setText } from "../elements/dom.js";
import { readScene } from "../engine/replay.js";
import { tabOf } from "../puzzles/tabs.js";
import { CasesPanel } from "./cases-panel.js";
import { generatePanel } from "./generate-panel.js";
import { optionsPanel } from "./options-panel.js";
import { type PageState, requestAt } from "./page-state.js";
import type { Panel, PanelHost } from "./panel.js";
import { presetsPanel } from "./presets-panel.js";

/** The panels beside the board: the current puzzle's own, and those that every puzzle has. */
export class Side {
  readonly element: HTMLElement;
  readonly cases: CasesPanel;
  readonly #host: PanelHost;
  readonly #notice = h("p", { class: "error", role: "alert" });
  readonly #rules = h("p", { class: "rules" });
  readonly #lead = h("div");
  readonly #setUp = h("div");
  readonly #common: Panel[];
  #own?: { puzzle: string; panel: Panel };
  #read?: { of: string; scene: ReturnType<typeof readScene> };

  constructor(host: PanelHost) {
    const presets = presetsPanel(host);
    this.#host = host;
    this.cases = new CasesPanel(host);
    this.#common = [presets, generatePanel(host), this.cases, optionsPanel(host)];
    const [races, ...folded] = this.#common.map((panel) => panel.element);
    const parts = [this.#notice, this.#lead, this.#rules, races, this.#setUp, ...folded];
    this.element = h("section", { class: "side", "aria-label": host.text.app.setUp }, ...parts);
  }

  show(state: PageState): void {
    const { puzzle, mode } = state;
    if (puzzle !== this.#own?.puzzle) {
      const tab = tabOf(puzzle);
      this.#own?.panel.close?.();
      this.#own = { puzzle, panel: tab.panel(this.#host) };
      setChildren(this.#lead, this.#own.panel.lead);
      setChildren(this.#setUp, this.#own.panel.element);
      setText(this.#rules, tab.messages[this.#host.text.language].rules);
      this.element.scrollTop = 0;
    }
    this.warn("");
    const request = requestAt(state);
    // A move or the reader's code changes the request, but not its scene.
    const puzzleAlone = { ...withBuiltIn(request), moves: undefined, code: undefined };
    const of = JSON.stringify(puzzleAlone);
    if (of !== this.#read?.of) this.#read = { of, scene: readScene(this.#host.core, puzzleAlone) };
    for (const panel of [this.#own.panel, ...this.#common])
      panel.show(request, this.#read.scene, mode, state.extras[puzzle] ?? {}, state.sheet);
  }

  openFile(file: File): boolean {
    return this.element.isConnected && !!this.#own?.panel.openFile?.(file);
  }

  warn(sentence: string): void {
    setText(this.#notice, sentence);
    if (sentence) this.#notice.scrollIntoView({ block: "nearest" });
  }

  close(): void {
    for (const panel of [this.#own?.panel, ...this.#common]) panel?.close?.();
  }
}
