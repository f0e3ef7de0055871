import { h, setChildren, setText } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import type { PuzzleName } from "../engine/contract.js";
import { isNote, type Note } from "../engine/notes/note.js";
import { withReplay } from "../engine/replay.js";
import { FIELDS, kebabCase, requestFromText } from "../engine/request.js";
import type { Scene } from "../engine/scene.js";
import type { Edit } from "../views/view.js";
import { Address } from "./address.js";
import { CasesPanel } from "./cases-panel.js";
import { History, type SavedHistory } from "./editor/history.js";
import { LevelEditor } from "./editor/level-editor.js";
import { readFile } from "./files.js";
import { FIRST_LEVEL, levelPanel } from "./level-panel.js";
import { type Attributes, readLink } from "./link.js";
import { optionsPanel } from "./options-panel.js";
import type { Panel, PanelHost } from "./panel.js";
import { FIRST_PLANE, planePanel } from "./plane-panel.js";
import { Tabs } from "./tabs.js";
import { FIRST_TILES, tilesPanel } from "./tiles-panel.js";

const PUZZLES: Record<PuzzleName, { first: GivenRequest; panel(host: PanelHost): Panel }> = {
  tiles: { first: FIRST_TILES, panel: tilesPanel },
  plane: { first: FIRST_PLANE, panel: planePanel },
  level: { first: FIRST_LEVEL, panel: levelPanel },
};

const PUZZLE_NAMES = Object.keys(PUZZLES) as PuzzleName[];

type ModeName = keyof PanelHost["text"]["app"]["modes"];

/** Everything that a reload must bring back. */
interface Work {
  puzzle: PuzzleName;
  mode: ModeName;
  /** Each tab's request, so that looking at another loses nothing. */
  requests: Partial<Record<PuzzleName, GivenRequest>>;
  cases: string;
  history?: SavedHistory;
}

function attributesOf(request: GivenRequest): Attributes {
  return Object.fromEntries(FIELDS.map((field) => [kebabCase(field), request[field]?.toString()]));
}

/** Keeps one request in step across the tabs, the side panels, the board and the address. */
export class Workbench {
  readonly controls: HTMLElement[];
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #address = new Address<Work>();
  readonly #puzzleTabs: Tabs<PuzzleName>;
  readonly #modeTabs: Tabs<ModeName>;
  readonly #board = document.createElement("fewest-puzzle");
  readonly #centre = h("div", { class: "centre" });
  readonly #notice = h("p", { class: "error", role: "alert" });
  readonly #setUp = h("div");
  readonly #cases: CasesPanel;
  readonly #options: Panel;
  #work: Work = { puzzle: "tiles", mode: "solution", requests: {}, cases: "" };
  #history = new History();
  #panel?: Panel;
  #editor?: LevelEditor;

  constructor(engine: Pick<PanelHost, "core" | "connection" | "text">, until: AbortSignal) {
    const { app } = engine.text;
    this.#host = {
      ...engine,
      change: (fields) => this.#open({ ...this.#requestOf(this.#work.puzzle), ...fields }),
      open: (request) => this.#open({ ...this.#settingsFor(request), ...request }),
      openFile: (file) => this.#openFile(file),
      remember: () => this.#remember(),
      adoptCases: (start, pasted) =>
        isNote(this.#read({ puzzle: this.#work.puzzle, start })) && this.#cases.adopt(start, pasted),
    };
    this.#cases = new CasesPanel(this.#host);
    this.#options = optionsPanel(this.#host);
    this.#puzzleTabs = new Tabs(app.puzzles, app.puzzleNames, (name) => this.#open(this.#requestOf(name)));
    this.#modeTabs = new Tabs(app.views, app.modes, (mode) =>
      this.#open(this.#requestOf(this.#work.puzzle), mode),
    );
    this.controls = [this.#puzzleTabs.element, this.#modeTabs.element];
    this.#board.toggleAttribute("editable");
    this.#board.addEventListener("edit", (event) => this.#host.change((event as CustomEvent<Edit>).detail));
    const panels = [this.#notice, this.#setUp, this.#cases.element, this.#options.element];
    this.element = h(
      "main",
      {},
      this.#centre,
      h("section", { class: "side", "aria-label": app.setUp }, ...panels),
    );
    addEventListener("hashchange", () => this.restore(), { signal: until });
    until.addEventListener("abort", () => {
      for (const part of [this.#panel, this.#cases, this.#editor]) part?.close?.();
    });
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
      return this.#open(this.#requestOf(work.puzzle), work.mode);
    }
    const attributes = await readLink(location).catch(() => undefined);
    const mode =
      Object.keys(this.#host.text.app.modes).find((name) => name === attributes?.mode) ?? "solution";
    this.#open(
      requestFromText((name) => attributes?.[name]),
      mode as ModeName,
    );
    if (!attributes) setText(this.#notice, this.#host.text.app.linkBroken);
  }

  /** A request that names no puzzle, or gives no start, opens an example. */
  #open(given: GivenRequest, wantedMode = this.#work.mode): void {
    const puzzle = PUZZLE_NAMES.find((name) => name === given.puzzle?.toLowerCase()) ?? "tiles";
    const request = given.start === undefined ? { ...PUZZLES[puzzle].first, ...given } : { puzzle, ...given };
    const mode = wantedMode === "edit" && puzzle !== "level" ? "solution" : wantedMode;
    if (!this.#panel || puzzle !== this.#work.puzzle) {
      this.#panel?.close?.();
      this.#panel = PUZZLES[puzzle].panel(this.#host);
      setChildren(this.#setUp, this.#panel.element);
    }
    this.#work = { ...this.#work, puzzle, mode, requests: { ...this.#work.requests, [puzzle]: request } };
    if (puzzle === "level") this.#history.record(request.start ?? "");
    this.#puzzleTabs.show(puzzle);
    this.#modeTabs.show(mode, puzzle === "level" ? [] : ["edit"]);
    this.#showCentre(request, mode);
    setText(this.#notice, "");
    const read = this.#read(request);
    for (const panel of [this.#panel, this.#cases, this.#options]) panel.show(request, read);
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
    const { puzzle, mode } = this.#work;
    const attributes = {
      ...attributesOf(this.#requestOf(puzzle)),
      mode: mode === "solution" ? undefined : mode,
    };
    this.#address.write(attributes, {
      ...this.#work,
      cases: this.#cases.text,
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
    const { start: _start, goal: _goal, ...settings } = this.#requestOf(puzzle as PuzzleName);
    return settings;
  }

  #read(request: GivenRequest): Scene | Note {
    return withReplay(this.#host.core, request, (replay) => replay.scene);
  }
}
