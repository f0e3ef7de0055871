import { classWhileHolding, h, setOnlyChild } from "../elements/dom.js";
import { type Attributes, readLink } from "../elements/link.js";
import { modeNamed, readGiven, unknownMode } from "../elements/mode.js";
import type { PuzzleElement } from "../elements/puzzle-element.js";
import type { PuzzleName } from "../engine/contract.js";
import { errorText, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { readScene } from "../engine/replay.js";
import { wordsOf } from "../puzzles/displays.js";
import { PUZZLE_NAMES, tabOf } from "../puzzles/tabs.js";
import type { Address } from "./address.js";
import { Centre } from "./centre.js";
import { readFile } from "./files.js";
import { Journal, type Run } from "./journal.js";
import { isLesson, Lessons } from "./lessons/lessons.js";
import {
  attributesAt,
  type Change,
  type ModeName,
  modesUnsuitedTo,
  type PageState,
  requestAt,
  setupAt,
  withEntry,
  withMode,
  withRequest,
} from "./page-state.js";
import type { PanelHost } from "./panel.js";
import { Side } from "./side.js";
import { newStart, puzzlesIn, splitPair } from "./start-text.js";
import { Tabs } from "./tabs.js";
import { ToyBar } from "./toys/toy-bar.js";
import { UndoButtons } from "./undo-buttons.js";
import { Worksheets } from "./worksheets/worksheets.js";

const CASES_ON_SHOW = ".contest[open]:not([hidden]) > div > :not([hidden]) .cases table";

/** Shows the page's state in the tabs, the side panels and the board, and passes their changes to the journal. */
export class Workbench {
  readonly tabs: Tabs<PuzzleName | "lessons">;
  readonly undo: UndoButtons;
  readonly worksheets: Worksheets;
  readonly element = h("main");
  readonly #host: PanelHost;
  readonly #address: Address;
  readonly #journal: Journal;
  readonly #board: PuzzleElement;
  readonly #modeTabs: Tabs<ModeName>;
  readonly #raceTabs: Tabs<"race" | "experiments">;
  readonly #toyBar: ToyBar;
  readonly #centre: Centre;
  readonly #side: Side;
  readonly #bench: HTMLElement;
  readonly #fitCases: () => void;
  #lessons?: Lessons;

  constructor(
    engine: Pick<PanelHost, "core" | "connection" | "text">,
    board: PuzzleElement,
    address: Address,
    until: AbortSignal,
  ) {
    const { core } = engine;
    const { app, language } = engine.text;
    const journal = new Journal(core, address, () => this.#show());
    this.#address = address;
    this.#journal = journal;
    this.#board = board;
    this.#host = {
      ...engine,
      board,
      change: (change, run) => journal.edit(change, run),
      amend: (change) => journal.amend(change),
      open: (change, run) => journal.open(change, run),
      present: (change, mode) => this.#present(change, mode),
      visitMode: (mode) => {
        journal.visit(withMode(core, this.#state, mode));
        this.#focusBoard();
      },
      focusBoard: () => this.#focusBoard(),
      revealBoard: () => this.#centre.reveal(),
      showSheet: (name) => journal.showSheet(name),
      travel: (by) => journal.travel(by),
      canTravel: (by) => journal.canTravel(by),
      readFile: (file, use) => this.#readFile(file, use),
      openFile: (file) => this.openFile(file),
      adoptCases: (start, typing) => this.#side.cases.adopt(start, typing),
      startFrom: (start, replacing) => {
        const { puzzle } = this.#state;
        const pair = splitPair(core, puzzle, start);
        return pair ?? (replacing ? newStart(core, puzzle, start, setupAt(this.#state)) : { start });
      },
    };
    this.#centre = new Centre(this.#host, board);
    this.#side = new Side(this.#host);
    this.undo = new UndoButtons(this.#host, until);
    this.worksheets = new Worksheets(
      {
        ...engine,
        puzzle: () => requestAt(this.#state),
        go: (worksheets, how = "visit") =>
          journal[how]({ ...this.#state, sheet: undefined, lesson: undefined, worksheets }),
      },
      until,
    );
    const names = PUZZLE_NAMES.map((puzzle) => [puzzle, tabOf(puzzle).messages[language].name]);
    this.tabs = new Tabs(app.puzzles, { ...Object.fromEntries(names), lessons: app.lessons }, (name) => {
      if (name === "lessons") return journal.visit({ ...this.#state, worksheets: undefined, lesson: "bfs" });
      journal.visit(withRequest(core, this.#state, requestAt(this.#state, name)));
      this.#focusBoard();
    });
    this.#modeTabs = new Tabs(app.views, app.modes, (mode) => {
      journal.show(withMode(core, this.#state, mode));
      this.#focusBoard();
    });
    this.#raceTabs = new Tabs(app.raceOn, app.raceScopes, (mode) =>
      journal.visit(withMode(core, this.#state, mode)),
    );
    this.#raceTabs.element.className = "tabs race-scopes";
    this.#toyBar = new ToyBar(this.#host);
    this.#bench = h(
      "div",
      { class: "bench" },
      this.#modeTabs.element,
      this.#centre.element,
      this.#raceTabs.element,
      this.#toyBar.element,
      this.#side.element,
    );
    classWhileHolding(this.#bench, "with-way-in", ".way-in");
    this.#fitCases = classWhileHolding(this.#bench, "with-cases", CASES_ON_SHOW);
    this.#listenToBoard(until);
    addEventListener("popstate", () => this.follow(), { signal: until });
    until.addEventListener("abort", () => {
      for (const part of [this.#side, this.#centre, this.#lessons]) part?.close();
    });
  }

  get attributes(): Attributes {
    return attributesAt(this.#state);
  }

  /** Opens what the address, or its history entry, holds. */
  async follow(): Promise<void> {
    const { core, text } = this.#host;
    const { work } = this.#address;
    if (work) return this.#journal.show(withEntry(core, this.#state, work));
    const attributes = await readLink(location).catch(() => undefined);
    if (attributes && this.worksheets.follow(attributes)) return;
    if (isLesson(attributes?.lesson)) {
      const { lesson } = attributes;
      return this.#journal.show({ ...this.#state, sheet: undefined, worksheets: undefined, lesson });
    }
    const modes = Object.keys(text.app.modes) as ModeName[];
    const mode = modes.find((name) => name === modeNamed(attributes?.mode));
    const given = { ...readGiven((name) => attributes?.[name]), saved: undefined, photo: undefined };
    const pair = !given.goal && splitPair(core, given.puzzle ?? "", given.start ?? "");
    const before = { ...this.#state, sheet: undefined, ...(given.code && { linkedCode: given.code }) };
    // An unknown mode may be a misspelt exercise, whose answer must not show.
    this.#journal.show(withRequest(core, before, { ...given, ...pair }, mode ?? "exercise"));
    if (given.start && puzzlesIn(core, this.#state.puzzle, given.start).length > 1)
      this.#host.adoptCases(given.start);
    if (!attributes) this.#side.warn(text.verdict.linkBroken);
    else if (!mode) this.#side.warn(errorText(unknownMode(attributes.mode ?? "", modes), text.diagnostics));
  }

  /** A file is a puzzle of its own, and never takes the place of one that the user keeps. */
  openFile(file: File, all = [file]): void {
    if (this.#state.worksheets) return void this.worksheets.openFiles(all);
    void this.#readFile(file, (text) => {
      if (this.worksheets.adopt(text) || this.#host.adoptCases(text)) return;
      const { puzzle } = this.#state;
      const start = text.trimEnd();
      const readable = !isDiagnostic(readScene(this.#host.core, { puzzle, start }));
      const name = file.name.replace(/\.\w+$/, "");
      const saved = readable ? tabOf(puzzle).shelf?.adopt(start, name) : undefined;
      this.#present({ puzzle, ...this.#host.startFrom(start, true), saved });
    });
  }

  get #state(): PageState {
    return this.#journal.state;
  }

  /** One drag, or one key that is held down, is undone as a whole. */
  #listenToBoard(signal: AbortSignal): void {
    let run: Run | undefined;
    const press = (event: Event) => {
      if (!(event as KeyboardEvent).repeat) run = {};
    };
    for (const type of ["pointerdown", "keydown"])
      this.#board.addEventListener(type, press, { signal, capture: true });
    const edit = ({ mode, ...change }: Change & { mode?: ModeName }) => {
      // The board gives a goal by its name only when it has offered that one.
      const offered = change.goal && wordsOf(this.#state.puzzle, this.#host.text).goals?.[change.goal];
      this.#journal.edit({ ...change, ...(offered && { goalLent: true }) }, run, mode);
      if (offered) this.#focusBoard();
    };
    this.#board.addEventListener("edit", ({ detail }) => edit(detail), { signal });
  }

  #present(change: Change, mode?: ModeName): void {
    this.#journal.open(change, undefined, mode);
    this.#centre.element.scrollIntoView({ block: "nearest" });
    this.#focusBoard();
    if (this.#state.mode === "race") this.#board.play();
  }

  /** Someone who is typing keeps the keys. */
  #focusBoard(): void {
    if (this.#side.element.querySelector("textarea:focus, input:focus")) return;
    this.#centre.focus();
    this.#centre.reveal();
  }

  #show(): void {
    const state = this.#state;
    const { puzzle, mode, lesson, worksheets } = state;
    this.tabs.show(worksheets ? undefined : lesson ? "lessons" : puzzle);
    this.undo.show(mode);
    this.element.closest(".page")?.classList.toggle("off-bench", !!(worksheets || lesson));
    if (worksheets) setOnlyChild(this.element, this.worksheets.element);
    this.worksheets.show(worksheets);
    if (worksheets) return;
    if (lesson) {
      this.#lessons ??= new Lessons(this.#host, (name) =>
        this.#journal.visit({ ...this.#state, lesson: name }),
      );
      setOnlyChild(this.element, this.#lessons.element);
      void this.#lessons.show(lesson);
    } else {
      // Experiments are reached from Race, and Follow from Solution, as a phone has no room for another tab.
      const racing = mode === "race" || mode === "experiments";
      const tab = mode === "follow" ? "solution" : mode;
      this.#modeTabs.show(racing ? "race" : tab, ["experiments", "follow", ...modesUnsuitedTo(puzzle)]);
      this.#raceTabs.show(racing ? mode : undefined, racing ? [] : ["race", "experiments"]);
      this.#toyBar.show(state);
      setOnlyChild(this.element, this.#bench);
      this.#centre.show(state);
      this.#side.show(state);
      this.#fitCases();
    }
  }

  async #readFile(file: File, use: (text: string) => void): Promise<void> {
    if (this.#side.openFile(file)) return;
    const { fileTooLarge, fileUnreadable } = this.#host.text.app;
    const text = await readFile(file).catch(() => null);
    if (typeof text === "string") use(text.replace(/\r\n?/g, "\n"));
    else if (text) this.#side.warn(errorText(text, this.#host.text.diagnostics));
    else this.#side.warn(text === null ? fileUnreadable : fileTooLarge);
  }
}
