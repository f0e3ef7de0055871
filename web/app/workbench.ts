import { h, setChildren, setText } from "../elements/dom.js";
import { type Attributes, readLink } from "../elements/link.js";
import { attributesOf, type GivenRequest, readGiven } from "../elements/mode.js";
import type { PuzzleName } from "../engine/contract.js";
import { isNote, type Note } from "../engine/notes/note.js";
import { withReplay } from "../engine/replay.js";
import type { Scene } from "../engine/scene.js";
import type { Edit } from "../views/view.js";
import { Address } from "./address.js";
import { CasesPanel, type CasesWork } from "./cases-panel.js";
import { History, type SavedHistory } from "./editor/history.js";
import { LevelEditor } from "./editor/level-editor.js";
import { acceptDrops, readFile } from "./files.js";
import { generatePanel } from "./generate-panel.js";
import type { LessonName } from "./lessons/english.js";
import { isLesson, Lessons } from "./lessons/lessons.js";
import { FIRST_LEVEL, levelPanel } from "./level-panel.js";
import { optionsPanel } from "./options-panel.js";
import type { Panel, PanelHost } from "./panel.js";
import { FIRST_PLANE, planePanel } from "./plane-panel.js";
import { presetsPanel } from "./presets-panel.js";
import { Tabs } from "./tabs.js";
import { FIRST_TILES, tilesPanel } from "./tiles-panel.js";

const PUZZLES: Record<PuzzleName, { first: GivenRequest; panel(host: PanelHost): Panel }> = {
  tiles: { first: FIRST_TILES, panel: tilesPanel },
  plane: { first: FIRST_PLANE, panel: planePanel },
  level: { first: FIRST_LEVEL, panel: levelPanel },
};

const PUZZLE_NAMES = Object.keys(PUZZLES) as PuzzleName[];

type ModeName = keyof PanelHost["text"]["app"]["modes"];

/** The modes that only one puzzle has. */
const ONLY_FOR: Partial<Record<ModeName, PuzzleName>> = { edit: "level", heuristics: "tiles" };

/** Everything that a reload must bring back. */
interface Work {
  puzzle: PuzzleName;
  mode: ModeName;
  /** Each tab's request, so that looking at another loses nothing. */
  requests: Partial<Record<PuzzleName, GivenRequest>>;
  /** While one is open, it takes the place of the puzzle. */
  lesson?: LessonName;
  cases: CasesWork;
  history?: SavedHistory;
}

/** Keeps one request in step across the tabs, the side panels, the board and the address. */
export class Workbench {
  readonly tabs: HTMLElement;
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #address = new Address<Work>();
  readonly #puzzleTabs: Tabs<PuzzleName | "lessons">;
  readonly #modeTabs: Tabs<ModeName>;
  readonly #board = document.createElement("fewest-puzzle");
  readonly #centre = h("div", { class: "centre" });
  readonly #notice = h("p", { class: "error", role: "alert" });
  readonly #setUp = h("div");
  readonly #cases: CasesPanel;
  readonly #options: Panel;
  readonly #presets: Panel;
  readonly #generator: Panel;
  readonly #bench: HTMLElement;
  #work: Work = {
    puzzle: "tiles",
    mode: "solution",
    requests: {},
    cases: { input: "", output: "", format: "" },
  };
  #history = new History();
  #panel?: Panel;
  #editor?: LevelEditor;
  #lessons?: Lessons;

  constructor(engine: Pick<PanelHost, "core" | "connection" | "text">, until: AbortSignal) {
    const { app } = engine.text;
    this.#host = {
      ...engine,
      change: (fields) => this.#change(fields),
      open: (request) => this.#open({ ...this.#settingsFor(request), ...request }),
      openFile: (file) => this.#openFile(file),
      remember: () => this.#remember(),
      adoptCases: (start, pasted) =>
        isNote(this.#read({ puzzle: this.#work.puzzle, start })) && this.#cases.adopt(start, pasted),
    };
    this.#cases = new CasesPanel(this.#host);
    this.#options = optionsPanel(this.#host);
    this.#presets = presetsPanel(this.#host);
    this.#generator = generatePanel(this.#host);
    this.#puzzleTabs = new Tabs(app.puzzles, { ...app.puzzleNames, lessons: app.lessons }, (name) =>
      name === "lessons" ? this.#openLesson("bfs") : this.#open(this.#requestOf(name)),
    );
    this.#modeTabs = new Tabs(app.views, app.modes, (mode) =>
      this.#open(this.#requestOf(this.#work.puzzle), mode),
    );
    this.tabs = this.#puzzleTabs.element;
    this.#board.toggleAttribute("editable");
    this.#board.addEventListener("edit", (event) => this.#host.change((event as CustomEvent<Edit>).detail));
    const panels = [
      this.#notice,
      this.#setUp,
      this.#presets.element,
      this.#generator.element,
      this.#cases.element,
      this.#options.element,
    ];
    const side = h("section", { class: "side", "aria-label": app.setUp }, ...panels);
    this.#bench = h("div", { class: "bench" }, this.#modeTabs.element, this.#centre, side);
    this.element = h("main");
    acceptDrops(this.element, this.#host.openFile);
    addEventListener("hashchange", () => this.restore(), { signal: until });
    until.addEventListener("abort", () => {
      for (const part of [this.#panel, this.#generator, this.#cases, this.#editor, this.#lessons])
        part?.close?.();
    });
  }

  /** The current puzzle, as an element would be given it. */
  get attributes(): Attributes {
    const { puzzle, mode } = this.#work;
    return { ...attributesOf(this.#requestOf(puzzle)), mode: mode === "solution" ? undefined : mode };
  }

  /** Opens what the address, or its history entry, holds. */
  async restore(): Promise<void> {
    const { work } = this.#address;
    if (work) {
      this.#history = new History(work.history);
      this.#work.requests = work.requests;
      this.#editor?.close();
      this.#editor = undefined;
      this.#cases.restore(work.cases);
      this.#open(this.#requestOf(work.puzzle), work.mode);
      if (work.lesson) this.#openLesson(work.lesson);
      return;
    }
    const attributes = await readLink(location).catch(() => undefined);
    if (isLesson(attributes?.lesson)) return this.#openLesson(attributes.lesson);
    const mode =
      Object.keys(this.#host.text.app.modes).find((name) => name === attributes?.mode) ?? "solution";
    this.#open(
      readGiven((name) => attributes?.[name]),
      mode as ModeName,
    );
    if (!attributes) setText(this.#notice, this.#host.text.verdict.linkBroken);
  }

  /** Moves that were played belong to the puzzle they were played on. */
  #change(fields: GivenRequest): void {
    const { moves, ...request } = this.#requestOf(this.#work.puzzle);
    const samePuzzle = !["start", "goal", "mover"].some((field) => field in fields);
    this.#open({ ...request, moves: samePuzzle ? moves : undefined, ...fields });
  }

  /** A request that names no puzzle, or gives no start, opens an example. */
  #open(given: GivenRequest, wantedMode = this.#work.mode): void {
    const puzzle = PUZZLE_NAMES.find((name) => name === given.puzzle?.toLowerCase()) ?? "tiles";
    const request = given.start === undefined ? { ...PUZZLES[puzzle].first, ...given } : { puzzle, ...given };
    const unsuited = (Object.keys(ONLY_FOR) as ModeName[]).filter((name) => ONLY_FOR[name] !== puzzle);
    const mode = unsuited.includes(wantedMode) ? "solution" : wantedMode;
    if (!this.#panel || puzzle !== this.#work.puzzle) {
      this.#panel?.close?.();
      this.#panel = PUZZLES[puzzle].panel(this.#host);
      setChildren(this.#setUp, this.#panel.element);
    }
    this.#work = {
      ...this.#work,
      puzzle,
      mode,
      lesson: undefined,
      requests: { ...this.#work.requests, [puzzle]: request },
    };
    if (puzzle === "level") this.#history.record(request.start ?? "");
    this.#puzzleTabs.show(puzzle);
    this.#modeTabs.show(mode, unsuited);
    this.element.dataset.mode = mode;
    this.#presets.element.hidden = mode !== "race";
    if (this.element.firstChild !== this.#bench) setChildren(this.element, this.#bench);
    this.#showCentre(request, mode);
    setText(this.#notice, "");
    const read = this.#read(request);
    for (const panel of [this.#panel, this.#generator, this.#cases, this.#options]) panel.show(request, read);
    this.#remember();
  }

  #openLesson(lesson: LessonName): void {
    this.#lessons ??= new Lessons(this.#host, (name) => this.#openLesson(name));
    this.#work = { ...this.#work, lesson };
    this.#puzzleTabs.show("lessons");
    if (this.element.firstChild !== this.#lessons.element) setChildren(this.element, this.#lessons.element);
    void this.#lessons.show(lesson);
    this.#remember();
  }

  #showCentre(request: GivenRequest, mode: ModeName): void {
    if (mode === "edit") {
      this.#editor ??= new LevelEditor(this.#host, this.#history);
      this.#editor.show(request);
    } else {
      this.#editor?.close();
      this.#editor = undefined;
      for (const [name, value] of Object.entries({ ...attributesOf(request), mode })) {
        if (value === undefined) this.#board.removeAttribute(name);
        else this.#board.setAttribute(name, value);
      }
    }
    const shown = this.#editor?.element ?? this.#board;
    if (this.#centre.firstChild !== shown) setChildren(this.#centre, shown);
  }

  #remember(): void {
    const { lesson } = this.#work;
    this.#address.write(lesson ? { lesson } : this.attributes, {
      ...this.#work,
      cases: this.#cases.work,
      history: this.#history.save(),
    });
  }

  async #openFile(file: File): Promise<void> {
    const start = await readFile(file);
    if (start === undefined) setText(this.#notice, this.#host.text.app.fileTooLarge);
    else if (!this.#host.adoptCases(start, true))
      this.#host.change({ start: start.replace(/\r\n?/g, "\n").trimEnd() });
  }

  #requestOf(puzzle: PuzzleName): GivenRequest {
    return this.#work.requests[puzzle] ?? PUZZLES[puzzle].first;
  }

  /** The options chosen on a puzzle's tab. */
  #settingsFor({ puzzle }: GivenRequest): GivenRequest {
    const { start: _start, goal: _goal, moves: _moves, ...settings } = this.#requestOf(puzzle as PuzzleName);
    return settings;
  }

  #read(request: GivenRequest): Scene | Note {
    return withReplay(this.#host.core, { ...request, moves: "" }, (replay) => replay.scene);
  }
}
