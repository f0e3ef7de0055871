import { adoptStyles, ElementBase, h, setChildren, setText } from "../../elements/dom.js";
import { messagesAt, watchPageLanguage } from "../../elements/language.js";
import { keepUsedKeys } from "../../elements/playback-keys.js";
import { adoptEarlyProperties, reflect } from "../../elements/reflection.js";
import { borrowEngine } from "../../elements/shared-engine.js";
import controls from "../../elements/styles/controls.css";
import lab from "../../elements/styles/lab.css";
import layout from "../../elements/styles/layout.css";
import narrowLayout from "../../elements/styles/layout-narrow.css";
import letters from "../../elements/styles/letters.css";
import play from "../../elements/styles/play.css";
import theme from "../../elements/styles/theme.css";
import type { Core } from "../../engine/core.js";
import { type Diagnostic, errorText } from "../../engine/diagnostics/diagnostic.js";
import { PUZZLE_STYLES } from "../../puzzles/displays.js";
import { Latest } from "../../state/latest.js";
import type { Script, ScriptChange } from "../../state/worksheet/script.js";
import type { Standing } from "../../state/worksheet/standing.js";
import type { Submission } from "../../state/worksheet/submission.js";
import type { Connection } from "../../worker/connection.js";
import type { WorksheetEventMap, WorksheetEvents } from "./events.js";
import type { QuestionHost } from "./host.js";
import { MESSAGES } from "./messages.js";
import { nameForm } from "./name-form.js";
import question from "./question.css";
import { Reception } from "./reception.js";
import sheet from "./sheet.css";
import { SheetView } from "./sheet-view.js";
import type { Sitting } from "./sitting.js";

const TEXTS = ["sheet", "student", "question", "notice", "theme"];
const SWITCHES = ["preview", "review", "lms"];
const STYLES = [theme, controls, layout, narrowLayout, ...PUZZLE_STYLES, lab, letters, play, question, sheet];

/** `<fewest-worksheet>`: a sheet, as one student has it. docs/embedding.md is its manual. */
export class WorksheetElement extends ElementBase {
  static readonly observedAttributes: readonly string[] = [...TEXTS, ...SWITCHES, "lang"];

  declare sheet: string | null;
  declare student: string | null;
  declare question: string | number | null;
  declare notice: string | null;
  declare theme: string | null;
  declare preview: boolean;
  declare review: boolean;
  declare lms: boolean;

  declare addEventListener: (<Type extends keyof WorksheetEventMap>(
    type: Type,
    listener: (this: WorksheetElement, event: WorksheetEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #reception = new Reception({
    changed: () => this.#render(),
    began: (sitting) => this.#begin(sitting),
    failed: (fault) => this.#report(fault),
  });
  readonly #notice = h("p", { class: "notice", role: "status" });
  readonly #connected = new Latest();
  #engine?: { core: Core; connection: Connection };
  #view?: SheetView;
  #due = false;

  constructor() {
    super();
    adoptStyles(this.#root, ...STYLES);
    keepUsedKeys(this.#root);
  }

  /** Nothing until the student's questions are dealt. */
  get submission(): Submission | undefined {
    return this.#reception.sitting?.script.submission();
  }

  /** Takes a submission or its JSON. It adds to the student's work, but in a review takes its place. */
  set submission(given: Submission | string | null | undefined) {
    if (!given) return;
    this.#reception.receive(given, !this.#due);
    this.#reopen();
  }

  /** For the SCORM runtime. @internal */
  get script(): Script | undefined {
    return this.#reception.sitting?.script;
  }

  override focus(): void {
    if (this.#view) this.#view.focus();
    else (this.#root.querySelector("input") ?? this.#root.querySelector<HTMLElement>(".page"))?.focus();
  }

  async connectedCallback(): Promise<void> {
    adoptEarlyProperties(this, [...TEXTS, ...SWITCHES, "submission"]);
    const signal = this.#connected.begin();
    const connection = borrowEngine(signal);
    watchPageLanguage(() => this.#render(), signal);
    addEventListener("storage", ({ key }) => this.#reception.sitting?.heed(key), { signal });
    // A page that comes back from the browser's cache has missed those events.
    addEventListener("pageshow", () => this.#reception.sitting?.refresh(), { signal });
    const core = await connection.core.catch(() => undefined);
    // A sheet in a child script may not have been parsed yet.
    if (document.readyState === "loading")
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
    if (signal.aborted) return;
    if (!core) return this.#explainFailure();
    this.#engine = { core, connection };
    this.#render();
    this.#reopen();
  }

  disconnectedCallback(): void {
    this.#connected.abort();
    this.#reception.pause();
    this.#engine = undefined;
    this.#show();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now || name === "theme") return;
    if (name === "notice") setText(this.#notice, now ?? "");
    else if (name === "lms") this.#view?.update();
    else if (name === "question") now && this.#view?.turnTo(Number(now) - 1);
    else if (name === "lang") this.#render();
    else this.#reopen();
  }

  /** What is set together makes one change. */
  #reopen(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (!this.#engine) return;
      const json = this.sheet ?? this.querySelector('script[type="application/json"]')?.textContent ?? "";
      const purpose = this.review ? "review" : this.preview ? "preview" : "work";
      this.#reception.open({ ...this.#engine, json, purpose, student: this.student?.trim() || undefined });
    });
  }

  #begin(sitting: Sitting): void {
    const { script } = sitting;
    script.onChange((change) => sitting === this.#reception.sitting && this.#tell(sitting, change));
    this.#emit("ready", { student: script.student, total: script.total, possible: script.possible });
    if (script.begun) this.#tell(sitting, { type: "merged" });
  }

  /** The host hears last, as its listeners may do anything to the element. */
  #tell({ script }: Sitting, change: ScriptChange): void {
    this.#view?.update();
    if (change.type === "giveup") this.#emit("giveup", { question: change.index + 1 });
    if (change.type === "attempt") {
      const { answer, outcome } = change.judgement;
      const { score, left, closed } = script.standings[change.index] as Standing;
      this.#emit("attempt", { question: change.index + 1, answer, outcome, score, left, closed });
    }
    const { total, possible, finished } = script;
    this.#emit("score", { total, possible, finished, submission: script.submission() });
  }

  #render(): void {
    if (!this.#engine) return;
    const reception = this.#reception;
    const { state } = reception;
    const text = messagesAt(this);
    const words = MESSAGES[text.language];
    const host = { ...this.#engine, text, words };
    const focused = this.#root.activeElement;
    if (state.step === "sitting") this.#showSitting(host, state.sitting);
    else if (state.step === "naming") {
      const begin = (student: string) => reception.name(student);
      this.#showPage(nameForm(host, { ...state, begin, leave: () => reception.leave() }));
    } else if (state.step === "faulty") this.#showFault(errorText(state.fault, text.diagnostics));
    else {
      const progress = h("progress", { "aria-label": words.dealing });
      this.#showPage(
        h(
          "div",
          { class: "page centred", role: "status", tabindex: -1 },
          h("p", {}, words.dealing),
          progress,
        ),
      );
    }
    if (focused) this.focus();
  }

  #showSitting(host: QuestionHost, sitting: Sitting): void {
    const reception = this.#reception;
    // The next sitting has a place of its own.
    const leaving = (leave: () => void) => () => {
      this.question = null;
      leave();
    };
    const view = new SheetView(host, sitting, {
      byLms: () => this.lms,
      notice: this.#notice,
      rename: reception.asksName ? leaving(() => reception.rename()) : undefined,
      again: leaving(() => reception.again()),
      turned: (index) => {
        this.question = index < sitting.script.questions.length ? index + 1 : null;
      },
    });
    this.#show(view.element);
    this.#view = view;
    view.turnTo(this.question ? Number(this.question) - 1 : sitting.keeper.place);
  }

  #showFault(message: string): void {
    const heading = h("h2", {}, MESSAGES[messagesAt(this).language].faulty);
    this.#showPage(h("div", { class: "page centred", role: "alert" }, heading, h("p", {}, message)));
  }

  #showPage(page: HTMLElement): void {
    this.#show(h("div", { class: "worksheet" }, this.#notice, page));
  }

  #show(content?: HTMLElement): void {
    this.#view?.close();
    this.#view = undefined;
    if (content) content.lang = messagesAt(this).language;
    setChildren(this.#root, content);
  }

  #explainFailure(): void {
    const message = messagesAt(this).verdict.allowWasm;
    this.#showFault(message);
    this.#emit("error", { code: "engine-failed", message });
  }

  #report(fault: Diagnostic): void {
    const { values: _, ...error } = fault;
    this.#emit("error", { ...error, message: errorText(fault, messagesAt(this).diagnostics) });
  }

  #emit<Type extends keyof WorksheetEvents>(type: Type, detail: WorksheetEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

reflect(WorksheetElement.prototype, TEXTS);
for (const name of SWITCHES) {
  Object.defineProperty(WorksheetElement.prototype, name, {
    get(this: Element) {
      return this.hasAttribute(name);
    },
    set(this: Element, value: unknown) {
      // As an attribute's own text, "" is on.
      this.toggleAttribute(name, value === "" || !!value);
    },
  });
}

declare global {
  interface HTMLElementTagNameMap {
    "fewest-worksheet": WorksheetElement;
  }
}
