import { button, h, setChildren, setOnlyChild, setText } from "../../elements/dom.js";
import { download } from "../../elements/download.js";
import { iconButton } from "../../elements/icons.js";
import { historyStep } from "../../elements/playback-keys.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { fileNameOf } from "../../state/worksheet/files.js";
import { readSheet } from "../../state/worksheet/read-sheet.js";
import { fingerprint, type Sheet } from "../../state/worksheet/sheet.js";
import { MarkStep } from "../marking/mark-step.js";
import { Tabs } from "../tabs.js";
import { Checker } from "./checker.js";
import { classSizeOf, type Draft, isBlank, jsonOf, titleOf, USUAL_CLASS } from "./draft.js";
import { faultText } from "./faults.js";
import type { Checked, Host, SheetHost, StepView } from "./host.js";
import { OpenSheet } from "./open-sheet.js";
import type { Step } from "./place.js";
import { PreviewStep } from "./preview-step.js";
import { QuestionsStep } from "./questions-step.js";
import { ShareStep } from "./share-step.js";
import { type Entry, isUnsaved, watchShelf } from "./shelf.js";
import { VersionsNote } from "./versions.js";
import { warningsOn } from "./warnings.js";

const VIEWS: Record<Step, new (host: SheetHost, checked: Checked) => StepView> = {
  questions: QuestionsStep,
  preview: PreviewStep,
  share: ShareStep,
  mark: MarkStep,
};

/** One sheet, in four steps. Every edit passes through here. */
export class SheetScreen {
  readonly element: HTMLElement;
  readonly #host: SheetHost;
  readonly #open: OpenSheet;
  readonly #checker: Checker;
  readonly #closed = new AbortController();
  readonly #tabs: Tabs<Step>;
  readonly #title = h("h2", { tabindex: -1 });
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #alert = h("p", { class: "warning", role: "alert" });
  readonly #versions: VersionsNote;
  readonly #body = h("div");
  #step: Step = "questions";
  #view?: StepView;
  #read?: { draft: Draft; sheet: Sheet | Diagnostic; print?: string };

  constructor(host: Host, id: string, entry: Entry) {
    const { words } = host;
    const { signal } = this.#closed;
    this.#open = new OpenSheet(id, entry);
    this.#host = {
      ...host,
      edit: (draft, { run, told } = {}) => {
        this.#change(() => this.#open.edit(draft, run));
        if (told) host.tell(told, () => this.#travel(-1));
      },
      shared: () => this.#change(() => this.#read?.print && this.#open.markShared(this.#read.print)),
    };
    this.#versions = new VersionsNote(this.#host);
    this.#checker = new Checker(host, () => this.#draw());
    this.#tabs = new Tabs(words.stepsLabel, words.steps, (step) => host.go({ id: this.id, step }));
    this.#undo = iconButton("undo", words.undo, () => this.#travel(-1));
    this.#redo = iconButton("redo", words.redo, () => this.#travel(1));
    const tools = h(
      "div",
      { class: "row tools" },
      this.#undo,
      this.#redo,
      button(words.saveFile, () => this.#save()),
    );
    this.element = h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "sheet-top" },
        button(words.toList, () => host.go({}), { class: "quiet" }),
        tools,
        this.#title,
        this.#tabs.element,
      ),
      this.#alert,
      this.#versions.element,
      this.#body,
    );
    addEventListener("keydown", (event) => this.#handleKey(event), { signal });
    addEventListener("pagehide", () => this.#open.keepHistory(), { signal });
    watchShelf(() => this.#change(() => this.#open.catchUp()), signal);
  }

  get id(): string {
    return this.#open.id;
  }

  show(step: Step): void {
    if (step !== this.#step) this.#closeView();
    this.#step = step;
    this.#tabs.show(step);
    this.#draw();
  }

  /** A sheet with nothing in it yet begins with its title. */
  focus(): void {
    if (this.#view instanceof QuestionsStep && isBlank(this.#open.draft)) this.#view.focus();
    else this.#title.focus({ preventScroll: true });
  }

  /** Turns to the Mark step. Nothing while the sheet has a fault. */
  mark(): MarkStep | undefined {
    this.#host.go({ id: this.id, step: "mark" });
    return this.#view instanceof MarkStep ? this.#view : undefined;
  }

  close(): void {
    this.#open.keepHistory();
    this.#closed.abort();
    this.#checker.close();
    this.#closeView();
  }

  #closeView(): void {
    this.#view?.close();
    this.#view = undefined;
  }

  #change(make: () => unknown): void {
    const { id } = this;
    const focused = this.element.matches(":focus-within");
    const differed = this.#versions.differs;
    this.#host.withdrawUndo();
    make();
    this.#draw();
    // The note itself may be far above the question that is being edited.
    if (differed !== this.#versions.differs)
      this.#host.tell(differed || this.#versions.inSight ? "" : this.#host.words.versions.justChanged);
    if (focused && !this.element.matches(":focus-within")) this.#title.focus({ preventScroll: true });
    if (id === this.id) return;
    this.#host.go({ id: this.id, step: this.#step }, "show");
    this.#host.tell(this.#host.words.forked);
  }

  #travel(by: -1 | 1): void {
    this.#change(() => this.#open.travel(by));
  }

  /** A text box has an undo of its own, and so has a game in the preview. */
  #handleKey(event: KeyboardEvent): void {
    const by = historyStep(event);
    const typing = (event.composedPath()[0] as Element).matches?.("input, textarea");
    if (!by || typing || this.#step !== "questions") return;
    event.preventDefault();
    this.#travel(by);
  }

  #save(): void {
    const { draft } = this.#open;
    const json = `${JSON.stringify(jsonOf(draft), undefined, 2)}\n`;
    download(fileNameOf([titleOf(draft)], "json"), new Blob([json], { type: "application/json" }));
  }

  #draw(): void {
    const { core, words } = this.#host;
    const { draft, versions } = this.#open;
    if (draft !== this.#read?.draft) {
      const sheet = readSheet(core, jsonOf(draft));
      this.#read = { draft, sheet, print: isDiagnostic(sheet) ? undefined : fingerprint(sheet) };
    }
    const { sheet, print } = this.#read;
    const findings = this.#checker.check(draft.questions);
    const warnings = warningsOn(core, findings, classSizeOf(draft) ?? USUAL_CLASS, words);
    const sound = !isDiagnostic(sheet) && !findings.some(({ fault }) => fault);
    const checked = { draft, sheet: sound ? sheet : undefined, findings, warnings };

    setText(this.#title, titleOf(draft) || words.untitled);
    this.#undo.disabled = !this.#open.canTravel(-1);
    this.#redo.disabled = !this.#open.canTravel(1);
    // A sheet that is too long as a whole has no box to be blamed in.
    const tooLong = isDiagnostic(sheet) && !sheet.field && !sheet.question && faultText(this.#host, sheet);
    setText(this.#alert, tooLong || (isUnsaved(this.id) ? words.notKept : ""));
    // A box that is empty for a moment says nothing yet about the questions.
    const editing = this.#step === "questions";
    this.#versions.show(versions, print, {
      editing,
      undecided: !print && editing && draft.questions.length > 0,
    });
    if (sound || this.#step === "questions") {
      this.#view ??= new VIEWS[this.#step](this.#host, checked);
      setOnlyChild(this.#body, this.#view.element);
      this.#view.show(checked);
    } else {
      this.#closeView();
      this.#showFaults(checked, isDiagnostic(sheet) ? sheet : undefined);
    }
  }

  #showFaults({ draft, findings }: Checked, inSheet?: Diagnostic): void {
    const { words } = this.#host;
    const wayTo = (label: string, index?: number) =>
      button(label, () => {
        this.#host.go({ id: this.id, step: "questions" });
        if (this.#view instanceof QuestionsStep) this.#view.focus(index);
      });
    const faulty = findings.flatMap(({ fault }, index) =>
      fault ? wayTo(words.question(index + 1), index) : [],
    );
    const ways = inSheet && !inSheet.question ? [wayTo(words.steps.questions), ...faulty] : faulty;
    const sentence = draft.questions[0] ? words.mendFirst : words.addFirst;
    const note = h("div", { class: "warning row unready" }, h("p", {}, sentence), ...ways);
    if (note.textContent !== this.#body.textContent) setChildren(this.#body, note);
  }
}
