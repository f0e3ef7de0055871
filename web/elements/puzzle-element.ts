import type { Core } from "../engine/core.js";
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { PUZZLE_STYLES } from "../puzzles/displays.js";
import type { Connection } from "../worker/connection.js";
import { CallQueue } from "./call-queue.js";
import { Desk } from "./desk.js";
import { adoptStyles, ElementBase, h, setChildren } from "./dom.js";
import type { PuzzleEventMap, PuzzleEvents } from "./events.js";
import { asksCourseQuestion, extension, needsCourse, understoodWithOwn } from "./extension.js";
import { fullScreenButton } from "./full-screen.js";
import { messagesAt, watchPageLanguage } from "./language.js";
import {
  GIVEN_ATTRIBUTES,
  GIVEN_FIELDS,
  type Mode,
  type ModeHost,
  modeNamed,
  optionsOf,
  PUZZLE_FIELDS,
  type Reconfiguring,
  readGiven,
} from "./mode.js";
import { createMode, showsSolver } from "./modes.js";
import { keepUsedKeys, returnKeysAfterClicks } from "./playback-keys.js";
import { adoptEarlyProperties, reflect } from "./reflection.js";
import { borrowEngine } from "./shared-engine.js";
import { Sight } from "./sight.js";
import controls from "./styles/controls.css";
import lab from "./styles/lab.css";
import narrowLab from "./styles/lab-narrow.css";
import layout from "./styles/layout.css";
import narrowLayout from "./styles/layout-narrow.css";
import letters from "./styles/letters.css";
import play from "./styles/play.css";
import box from "./styles/puzzle.css";
import theme from "./styles/theme.css";
import { Verdict } from "./verdict.js";

/** The attributes that a mode is built for, and does not follow. */
const REBUILDING = ["mode", "editable", "lang", "ask"];

const REFLECTED = [...GIVEN_FIELDS, "mode", "theme", "remember"];

interface Engine {
  connection: Connection;
  core: Core;
  sight: Sight;
}

type Listener<Type extends keyof PuzzleEventMap> = (
  this: PuzzleElement,
  event: PuzzleEventMap[Type],
) => unknown;

/** `<fewest-puzzle>`: its attributes are the fields of a request. docs/embedding.md is its manual. */
export class PuzzleElement extends ElementBase {
  static readonly observedAttributes: readonly string[] = [...GIVEN_ATTRIBUTES, ...REBUILDING, "theme"];

  declare puzzle: string | null;
  declare start: string | null;
  declare goal: string | null;
  declare mover: string | null;
  declare moves: string | null;
  declare algorithm: string | null;
  declare algorithms: string | null;
  declare heuristic: string | null;
  declare code: string | null;
  declare experiment: string | null;
  declare ask: string | null;
  declare attempts: string | number | null;
  declare weight: string | number | null;
  declare expanded: string | number | null;
  declare order: string | null;
  declare ties: string | null;
  declare scale: string | null;
  declare list: string | null;
  declare maxSeconds: string | number | null;
  declare maxMegabytes: string | number | null;
  declare threads: string | number | null;
  declare mode: string | null;
  declare theme: string | null;
  declare remember: string | null;

  declare addEventListener: (<Type extends keyof PuzzleEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  #connected?: AbortController;
  #engine?: Engine;
  /** `options` are those of the request that the mode has opened. */
  #shown?: { mode: Mode; name: string; closed: AbortController; options?: string };
  #lacksCourse = false;
  #updateDue = false;
  readonly #calls = new CallQueue();
  /** What the `moves` attribute holds, if it reflects the reader's game and was not set by the host. */
  #reflectedMoves?: string;
  readonly #desk = new Desk();
  /** Whether the update that is due comes of the mode's own controls. */
  #edited = false;

  constructor() {
    super();
    adoptStyles(
      this.#root,
      theme,
      controls,
      box,
      layout,
      narrowLayout,
      ...PUZZLE_STYLES,
      lab,
      narrowLab,
      letters,
      play,
      ...(extension.styles ?? []),
    );
    keepUsedKeys(this.#root);
  }

  /** The move on show; in the lab, the expansions made. */
  get step(): number {
    return this.#shown?.mode.playback?.step ?? 0;
  }

  /** What `seek()`, or the lab's `expanded`, takes to come back here. Nothing until the puzzle is on the board. */
  get place(): number | undefined {
    return this.#calls.place;
  }

  play(): void {
    this.#calls.add((mode) => mode.playback?.play());
  }

  pause(): void {
    this.#calls.add((mode) => mode.playback?.pause());
  }

  seek(step: number): void {
    this.#calls.add((mode) => mode.playback?.seek(Number(step) || 0));
  }

  /** In `play` and `exercise`: makes moves as the reader would. */
  move(moves: string): void {
    this.#calls.add((mode) => mode.move?.(String(moves)));
  }

  /** Gives the board the keys. */
  override focus(options?: FocusOptions): void {
    if (!options?.preventScroll) this.scrollIntoView({ block: "nearest" });
    this.#calls.focus();
  }

  async connectedCallback(): Promise<void> {
    adoptEarlyProperties(this, REFLECTED);
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const connection = borrowEngine(signal);
    const sight = new Sight(this, signal);
    watchPageLanguage(
      () => this.#shown?.mode.element.lang !== messagesAt(this).language && this.#rebuild(),
      signal,
    );
    const store = () => {
      this.#keep();
      this.#desk.store();
    };
    // A phone may drop a hidden page with no further word.
    addEventListener("pagehide", store, { signal });
    document.addEventListener("visibilitychange", store, { signal });
    const core = await connection.core.catch(() => undefined);
    if (signal.aborted) return;
    if (!core) return this.#explainFailure();
    this.#engine = { connection, core, sight };
    this.#updateDue = false;
    void this.#update();
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
    this.#engine = undefined;
    this.#rebuild();
    this.#desk.store();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now || name === "theme" || (name === "moves" && now === this.#reflectedMoves)) return;
    if (REBUILDING.includes(name)) this.#rebuild();
    else void this.#update();
    if (name === "lang") return;
    this.#desk.reported.delete("search");
    // Calls that are still waiting, and moves that the reader made, were meant for the puzzle before.
    this.#calls.drop();
    if (name === "moves") this.#reflectedMoves = undefined;
    if (PUZZLE_FIELDS.includes(name) && this.#reflectedMoves !== undefined) this.moves = null;
  }

  /** The new mode takes up the old one's work and its focus. */
  #rebuild(): void {
    this.#keep();
    this.#calls.hold();
    this.#calls.show();
    if (this.#root.activeElement) this.#calls.focus();
    if (this.#shown) this.#root.replaceChildren();
    this.#shown?.closed.abort();
    this.#shown?.mode.close();
    this.#shown = undefined;
    void this.#update();
  }

  /** Attributes set together make one update, and it waits until the element is on screen. */
  async #update(): Promise<void> {
    const engine = this.#engine;
    this.#keepPlace();
    this.#calls.hold();
    if (!engine || this.#updateDue) return;
    this.#updateDue = true;
    await engine.sight.seen();
    if (engine !== this.#engine) return;
    this.#updateDue = false;
    this.#open(engine);
  }

  #open(engine: Engine): void {
    const read = (name: string) => this.getAttribute(name);
    const lacked = this.#lacksCourse;
    this.#lacksCourse = !extension.modes && needsCourse(modeNamed(this.mode), readGiven(read));
    if (this.#shown && this.#lacksCourse !== lacked) return void this.#rebuild();
    this.#keep();
    const { turned, moves } = this.#desk.turnTo(read);
    if (moves !== undefined) this.moves = this.#reflectedMoves = moves;
    const given = readGiven(read);
    // A question takes any tied node unless `ties` is set, so it must not be given the defaults.
    const asked = asksCourseQuestion(modeNamed(this.mode), this.ask);
    const understanding = asked ? given : understoodWithOwn(engine.core, given);
    // A mode meets the fault again as it works, and shows it in its own way.
    const request = isDiagnostic(understanding) ? given : understanding;

    const resumes = (turned || !this.#shown) && !this.#edited;
    this.#edited = false;
    this.#shown ??= this.#build(engine);
    const { mode, name } = this.#shown;
    const { places, game } = this.#desk.work;
    const options = String([optionsOf(request), request.algorithms, request.expanded]);
    this.#shown.options = options;
    if (showsSolver(name)) {
      const place = places[name];
      if (resumes && place?.options === options && place.step > 0) this.#calls.resumeAt(place.step);
      if (game) game.seen = "route";
    }
    this.#calls.show(mode);
    mode.open(request);
    if (moves !== undefined && moves === this.moves) this.#emit("edit", { moves });
  }

  #keep(): void {
    this.#shown?.mode.keep?.();
    this.#keepPlace();
  }

  #keepPlace(): void {
    const [{ name = "", options = "" } = {}, step] = [this.#shown, this.#calls.place];
    if (showsSolver(name) && step !== undefined) this.#desk.work.places[name] = { options, step };
  }

  #build(engine: Engine) {
    const text = messagesAt(this);
    const closed = new AbortController();
    const configure = (change: Reconfiguring) => {
      this.#edited = true;
      Object.assign(this, change);
      void this.#update();
      this.#emit("edit", change);
    };
    const host: ModeHost = {
      ...engine,
      text,
      desk: this.#desk,
      configure,
      reflectMoves: (moves) => this.#reflectMoves(moves),
      edit: this.hasAttribute("editable") ? configure : undefined,
      emit: (type, detail) => this.#emit(type, detail),
      ready: () => !this.#updateDue && this.#shown?.mode === mode && this.#calls.release(mode),
    };
    const mode = createMode(this.mode, this.ask, host, this.#lacksCourse);
    mode.element.lang = text.language;
    returnKeysAfterClicks(mode.element);
    const fullScreen = fullScreenButton(this, text, closed.signal);
    mode.element.append(fullScreen ?? "");
    mode.element.classList.toggle("with-full-screen", !!fullScreen);
    setChildren(this.#root, mode.element);
    return { mode, name: modeNamed(this.mode), closed };
  }

  #reflectMoves(moves: string): void {
    if (moves === (this.moves ?? "")) return;
    this.moves = this.#reflectedMoves = this.#desk.work.moves = moves;
    this.#emit("edit", { moves });
  }

  #explainFailure(): void {
    const text = messagesAt(this);
    const verdict = new Verdict(text);
    verdict.showFailure(text.verdict.allowWasm);
    setChildren(this.#root, h("div", { class: "failure" }, verdict.element));
    this.#emit("error", { code: "engine-failed", message: text.verdict.allowWasm });
  }

  #emit<Type extends keyof PuzzleEvents>(type: Type, detail: PuzzleEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

reflect(PuzzleElement.prototype, REFLECTED);

declare global {
  interface HTMLElementTagNameMap {
    "fewest-puzzle": PuzzleElement;
  }
}
