import type { Core } from "../engine/core.js";
import { kebabCase } from "../engine/request.js";
import type { Messages } from "../messages/english.js";
import { messagesFor } from "../messages/languages.js";
import type { Connection } from "../worker/connection.js";
import { adoptStyles, ElementBase, h } from "./dom.js";
import type { PuzzleEvents } from "./events.js";
import { HeuristicsMode } from "./lab/heuristics-mode.js";
import { LabMode } from "./lab/lab-mode.js";
import { RaceMode } from "./lab/race-mode.js";
import {
  GIVEN_ATTRIBUTES,
  GIVEN_FIELDS,
  type GivenRequest,
  type Mode,
  type ModeHost,
  readGiven,
} from "./mode.js";
import { ExerciseMode, PlayMode } from "./play/play-mode.js";
import { borrowEngine } from "./shared-engine.js";
import { Sight } from "./sight.js";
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

const REFLECTED = [...GIVEN_FIELDS, "mode"];

/** `<fewest-puzzle>`: its attributes are the fields of a request. docs/embedding.md is its manual. */
export class PuzzleElement extends ElementBase {
  static readonly observedAttributes = [...GIVEN_ATTRIBUTES, ...REBUILDING];

  static {
    for (const field of REFLECTED) {
      Object.defineProperty(PuzzleElement.prototype, field, {
        get(this: Element) {
          return this.getAttribute(kebabCase(field));
        },
        set(this: Element, value: unknown) {
          if (value === null || value === undefined) this.removeAttribute(kebabCase(field));
          else this.setAttribute(kebabCase(field), String(value));
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  #connected?: AbortController;
  #engine?: { connection: Connection; core: Core; sight: Sight };
  #mode?: Mode;
  #updateDue = false;

  constructor() {
    super();
    adoptStyles(this.#root, theme, controls, host, layout, lab, play);
  }

  /** The move on show; in the lab, the expansions made. */
  get step(): number {
    return this.#mode?.playback?.step ?? 0;
  }

  play(): void {
    this.#mode?.playback?.play();
  }

  pause(): void {
    this.#mode?.playback?.pause();
  }

  seek(step: number): void {
    this.#mode?.playback?.seek(Number(step) || 0);
  }

  /** In `play` and `exercise`: makes moves as the reader would. */
  move(moves: string): void {
    this.#mode?.move?.(String(moves));
  }

  async connectedCallback(): Promise<void> {
    // A property set before the script loaded would hide the accessor.
    for (const field of REFLECTED.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, field);
      Reflect.deleteProperty(this, field);
      Reflect.set(this, field, value);
    }
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const connection = borrowEngine(signal);
    const sight = new Sight(this, signal);
    const languages = new MutationObserver(
      () => this.#mode?.element.lang !== this.#text.language && this.#rebuild(),
    );
    languages.observe(document.documentElement, { attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => languages.disconnect());
    try {
      const core = await connection.core;
      if (signal.aborted) return;
      this.#engine = { connection, core, sight };
      this.#updateDue = false;
      void this.#update();
    } catch {
      const verdict = new Verdict(this.#text);
      const message = this.#text.verdict.allowWasm;
      verdict.showFailure(message);
      this.#root.replaceChildren(h("div", { class: "failure" }, verdict.element));
      this.#emit("error", { code: "engine-failed", message });
    }
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
    this.#engine = undefined;
    this.#rebuild();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (REBUILDING.includes(name)) this.#rebuild();
    else void this.#update();
  }

  /** The nearest `lang`, looking out through shadow roots; or else the browser's language. */
  get #text(): Messages {
    for (let from: Element | undefined = this; from; from = (from.getRootNode() as ShadowRoot).host) {
      const language = from.closest?.("[lang]")?.getAttribute("lang");
      if (language) return messagesFor(language);
    }
    return messagesFor(navigator.language);
  }

  #rebuild(): void {
    if (this.#mode) this.#root.replaceChildren();
    this.#mode?.close();
    this.#mode = undefined;
    void this.#update();
  }

  /** Attributes set together make one update, and it waits until the element is on screen. */
  async #update(): Promise<void> {
    const engine = this.#engine;
    if (!engine || this.#updateDue) return;
    this.#updateDue = true;
    await engine.sight.seen();
    if (engine !== this.#engine) return;
    this.#updateDue = false;
    if (!this.#mode) {
      const configure = (change: GivenRequest) => this.#edit(change);
      const edit = this.hasAttribute("editable") ? configure : undefined;
      const OfMode = MODES.get(this.getAttribute("mode")) ?? SolutionMode;
      this.#mode = new OfMode({
        ...engine,
        text: this.#text,
        edit,
        configure,
        emit: (type, detail) => this.#emit(type, detail),
      });
      this.#mode.element.lang = this.#text.language;
      this.#root.replaceChildren(this.#mode.element);
    }
    this.#mode.open(readGiven((name) => this.getAttribute(name)));
  }

  #edit(change: GivenRequest): void {
    Object.assign(this, change);
    this.#emit("edit", change);
  }

  #emit<Type extends keyof PuzzleEvents>(type: Type, detail: PuzzleEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "fewest-puzzle": PuzzleElement;
  }
}
