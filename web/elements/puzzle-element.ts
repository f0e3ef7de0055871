import type { Core } from "../engine/core.js";
import type { Messages } from "../messages/english.js";
import { messagesFor } from "../messages/languages.js";
import type { Connection } from "../worker/connection.js";
import { adoptStyles } from "./dom.js";
import { HeuristicsMode } from "./lab/heuristics-mode.js";
import { LabMode } from "./lab/lab-mode.js";
import { RaceMode } from "./lab/race-mode.js";
import { GIVEN_ATTRIBUTES, type GivenRequest, type Mode, type ModeHost, readGiven } from "./mode.js";
import { ExerciseMode, PlayMode } from "./play/play-mode.js";
import { borrowEngine } from "./shared-engine.js";
import { SolutionMode } from "./solution-mode.js";
import controls from "./styles/controls.css";
import lab from "./styles/lab.css";
import layout from "./styles/layout.css";
import play from "./styles/play.css";
import host from "./styles/puzzle.css";
import theme from "./styles/theme.css";
import { Verdict } from "./verdict.js";

const MODES = new Map<string | null, new (host: ModeHost) => Mode>([
  ["play", PlayMode],
  ["exercise", ExerciseMode],
  ["lab", LabMode],
  ["race", RaceMode],
  ["heuristics", HeuristicsMode],
]);

/** The attributes that a mode is built for, and does not follow. */
const REBUILDING = ["mode", "editable", "lang"];

declare global {
  interface HTMLElementTagNameMap {
    "fewest-puzzle": PuzzleElement;
  }
}

/** `<fewest-puzzle>`: its attributes are the fields of a request. docs/embedding.md is its manual. */
export class PuzzleElement extends HTMLElement {
  static readonly observedAttributes = [...GIVEN_ATTRIBUTES, ...REBUILDING];

  readonly #root = this.attachShadow({ mode: "open" });
  #connected?: AbortController;
  #engine?: { connection: Connection; core: Core };
  #mode?: Mode;
  #updateDue = false;

  constructor() {
    super();
    adoptStyles(this.#root, theme, controls, host, layout, lab, play);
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
      const verdict = new Verdict(this.#text);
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
    if (REBUILDING.includes(name)) this.#closeMode();
    this.#scheduleUpdate();
  }

  /** The nearest `lang`, looking out through shadow roots; or else the browser's language. */
  get #text(): Messages {
    for (let from: Element | undefined = this; from; from = (from.getRootNode() as ShadowRoot).host) {
      const language = from.closest("[lang]")?.getAttribute("lang");
      if (language) return messagesFor(language);
    }
    return messagesFor(navigator.language);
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
      const configure = (change: GivenRequest) => this.#edit(change);
      const edit = this.hasAttribute("editable") ? configure : undefined;
      const OfMode = MODES.get(this.getAttribute("mode")) ?? SolutionMode;
      this.#mode = new OfMode({ ...this.#engine, text: this.#text, edit, configure });
      this.#mode.element.lang = this.#text.language;
      this.#root.replaceChildren(this.#mode.element);
    }
    this.#mode.open(readGiven((name) => this.getAttribute(name)));
  }

  #edit(change: GivenRequest): void {
    for (const [name, value] of Object.entries(change)) this.setAttribute(name, String(value));
    this.dispatchEvent(new CustomEvent("edit", { detail: change }));
  }
}
