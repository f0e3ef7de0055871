import { button, h, setChildren } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import type { PuzzleName } from "../engine/contract.js";
import { isNote, type Note } from "../engine/notes/note.js";
import { withReplay } from "../engine/replay.js";
import { FIELDS, kebabCase } from "../engine/request.js";
import type { Scene } from "../engine/scene.js";
import type { Edit } from "../views/view.js";
import { writeAddress } from "./address.js";
import { CasesPanel } from "./cases-panel.js";
import { optionsPanel } from "./options-panel.js";
import type { Panel, PanelHost } from "./panel.js";
import { FIRST_PLANE, planePanel } from "./plane-panel.js";
import { FIRST_TILES, tilesPanel } from "./tiles-panel.js";

const PUZZLES: Record<PuzzleName, { first: GivenRequest; panel(host: PanelHost): Panel }> = {
  tiles: { first: FIRST_TILES, panel: tilesPanel },
  plane: { first: FIRST_PLANE, panel: planePanel },
};

const PUZZLE_NAMES = Object.keys(PUZZLES) as PuzzleName[];

/** Keeps one request in step across the tabs, the side panels, the board and the address. */
export class Workbench {
  readonly tabs: HTMLElement;
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #board = document.createElement("fewest-puzzle");
  readonly #setUp = h("div");
  readonly #cases: CasesPanel;
  readonly #options: Panel;
  /** Each tab's request, so that looking at another loses nothing. */
  readonly #requests = new Map<PuzzleName, GivenRequest>();
  #puzzle: PuzzleName = "tiles";
  #panel?: Panel;

  constructor(engine: Pick<PanelHost, "core" | "connection" | "text">) {
    const { app } = engine.text;
    this.#host = {
      ...engine,
      change: (fields) => this.open({ ...this.#requestOf(this.#puzzle), ...fields }),
      open: (request) => this.open({ ...this.#settingsFor(request), ...request }),
      adoptCases: (start, pasted) =>
        isNote(this.#read({ puzzle: this.#puzzle, start })) && this.#cases.adopt(start, pasted),
    };
    this.#cases = new CasesPanel(this.#host);
    this.#options = optionsPanel(this.#host);
    this.#board.toggleAttribute("editable");
    this.#board.addEventListener("edit", (event) => this.#host.change((event as CustomEvent<Edit>).detail));
    const tabs = PUZZLE_NAMES.map((name) =>
      button(app.puzzleNames[name], () => this.open(this.#requestOf(name))),
    );
    this.tabs = h("nav", { "aria-label": app.puzzles }, ...tabs);
    const panels = [this.#setUp, this.#cases.element, this.#options.element];
    this.element = h(
      "main",
      {},
      this.#board,
      h("section", { class: "side", "aria-label": app.setUp }, ...panels),
    );
  }

  /** A request that names no puzzle, or gives no start, opens an example. */
  open(given: GivenRequest): void {
    const puzzle = PUZZLE_NAMES.find((name) => name === given.puzzle?.toLowerCase()) ?? "tiles";
    const request = given.start === undefined ? { ...PUZZLES[puzzle].first, ...given } : { puzzle, ...given };
    if (!this.#panel || puzzle !== this.#puzzle) this.#switchTo(puzzle);
    this.#requests.set(puzzle, request);
    for (const field of FIELDS) {
      const value = request[field];
      if (value === undefined) this.#board.removeAttribute(kebabCase(field));
      else this.#board.setAttribute(kebabCase(field), String(value));
    }
    const read = this.#read(request);
    for (const panel of [this.#panel, this.#cases, this.#options]) panel?.show(request, read);
    writeAddress(request);
  }

  close(): void {
    this.#panel?.close?.();
    this.#cases.close();
  }

  #switchTo(puzzle: PuzzleName): void {
    this.#puzzle = puzzle;
    this.#panel?.close?.();
    this.#panel = PUZZLES[puzzle].panel(this.#host);
    setChildren(this.#setUp, this.#panel.element);
    for (const [index, tab] of [...this.tabs.children].entries()) {
      tab.ariaCurrent = PUZZLE_NAMES[index] === puzzle ? "page" : null;
    }
  }

  #requestOf(puzzle: PuzzleName): GivenRequest {
    return this.#requests.get(puzzle) ?? PUZZLES[puzzle].first;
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
