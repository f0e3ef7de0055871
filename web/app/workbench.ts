import { h, setOnlyChild } from "../elements/dom.js";
import { type Attributes, readLink } from "../elements/link.js";
import { readGiven } from "../elements/mode.js";
import type { PuzzleElement } from "../elements/puzzle-element.js";
import type { PuzzleName } from "../engine/contract.js";
import { isNote } from "../engine/notes/note.js";
import { readScene } from "../engine/replay.js";
import { Address } from "./address.js";
import type { CasesWork } from "./cases-panel.js";
import { Centre } from "./centre.js";
import { History, type SavedHistory } from "./editor/history.js";
import { acceptDrops, readFile } from "./files.js";
import { isLesson, Lessons } from "./lessons/lessons.js";
import { keepDraft } from "./level-panel.js";
import type { PanelHost } from "./panel.js";
import {
  attributesAt,
  FIRST_PLACE,
  type ModeName,
  modesUnsuitedTo,
  type Place,
  requestAt,
  withFields,
  withMode,
  withPuzzle,
  withRequest,
} from "./place.js";
import { Side } from "./side.js";
import { Tabs } from "./tabs.js";

/** Everything that a reload must bring back. */
interface Work extends Place {
  cases: CasesWork;
  history?: SavedHistory;
}

/** Keeps one request in step across the tabs, the side panels, the board and the address. */
export class Workbench {
  readonly tabs: Tabs<PuzzleName | "lessons">;
  readonly element = h("main");
  readonly #host: PanelHost;
  readonly #address = new Address<Work>();
  readonly #history = new History(this.#address.work?.history);
  readonly #modeTabs: Tabs<ModeName>;
  readonly #centre: Centre;
  readonly #side: Side;
  readonly #bench: HTMLElement;
  #place = FIRST_PLACE;
  #lessons?: Lessons;

  constructor(
    engine: Pick<PanelHost, "core" | "connection" | "text">,
    board: PuzzleElement,
    until: AbortSignal,
  ) {
    const { app } = engine.text;
    this.#host = {
      ...engine,
      change: (fields) => {
        if (this.#place.puzzle === "level") keepDraft(fields.start);
        this.#show(withFields(this.#place, fields));
      },
      open: (request, undoable) => {
        const place = withPuzzle(this.#place, request);
        if (undoable) this.#visit(place);
        else this.#show(place);
      },
      present: (request) => {
        this.#host.open(request, true);
        this.#centre.element.scrollIntoView({ block: "nearest" });
        if (this.#place.mode === "race") board.play();
      },
      openFile: (file) => this.#openFile(file),
      remember: () => this.#remember(),
      adoptCases: (start, pasted) =>
        isNote(readScene(engine.core, { puzzle: this.#place.puzzle, start })) &&
        this.#side.cases.adopt(start, pasted),
    };
    this.#centre = new Centre(this.#host, board, this.#history);
    board.addEventListener("edit", ({ detail }) => this.#host.change(detail), { signal: until });
    this.#side = new Side(this.#host);
    this.tabs = new Tabs(app.puzzles, { ...app.puzzleNames, lessons: app.lessons }, (name) =>
      this.#visit(
        name === "lessons"
          ? { ...this.#place, lesson: "bfs" }
          : withRequest(this.#place, requestAt(this.#place, name)),
      ),
    );
    this.#modeTabs = new Tabs(app.views, app.modes, (mode) => {
      this.#show(withMode(this.#place, mode));
      if (mode === "play" || mode === "exercise") board.focus({ preventScroll: true });
    });
    this.#bench = h(
      "div",
      { class: "bench" },
      this.#modeTabs.element,
      this.#centre.element,
      this.#side.element,
    );
    acceptDrops(this.element, this.#host.openFile);
    addEventListener("popstate", () => this.#follow(), { signal: until });
    until.addEventListener("abort", () => {
      for (const part of [this.#side, this.#centre, this.#lessons]) part?.close();
    });
  }

  get attributes(): Attributes {
    return attributesAt(this.#place);
  }

  async start(): Promise<void> {
    const { work } = this.#address;
    if (work) this.#side.cases.restore(work.cases);
    await this.#follow();
  }

  /** Opens what the address, or its history entry, holds. Going back leaves the other tabs as they are now. */
  async #follow(): Promise<void> {
    const { work } = this.#address;
    if (work) {
      const place = { ...work, requests: { ...work.requests, ...this.#place.requests } };
      return this.#show(work.lesson ? place : withRequest(place, requestAt(work)));
    }
    const { app, verdict } = this.#host.text;
    const attributes = await readLink(location).catch(() => undefined);
    if (isLesson(attributes?.lesson)) return this.#show({ ...this.#place, lesson: attributes.lesson });
    const mode = (Object.keys(app.modes) as ModeName[]).find((name) => name === attributes?.mode);
    this.#show(
      withRequest(
        this.#place,
        readGiven((name) => attributes?.[name]),
        mode ?? "solution",
      ),
    );
    if (!attributes) this.#side.warn(verdict.linkBroken);
  }

  /** Shows a place from which the browser's Back returns. */
  #visit(place: Place): void {
    if (JSON.stringify(place) !== JSON.stringify(this.#place)) this.#address.beginEntry();
    this.#show(place);
  }

  #show(place: Place): void {
    const { puzzle, mode, lesson } = place;
    this.#place = place;
    this.tabs.show(lesson ? "lessons" : puzzle);
    if (lesson) {
      this.#lessons ??= new Lessons(this.#host, (name) => this.#visit({ ...this.#place, lesson: name }));
      setOnlyChild(this.element, this.#lessons.element);
      void this.#lessons.show(lesson);
    } else {
      this.#modeTabs.show(mode, modesUnsuitedTo(puzzle));
      setOnlyChild(this.element, this.#bench);
      this.#centre.show(requestAt(place), mode);
      this.#side.show(place);
    }
    this.#remember();
  }

  #remember(): void {
    const { lesson } = this.#place;
    const work = { ...this.#place, cases: this.#side.cases.work, history: this.#history.save() };
    this.#address.write(lesson ? { lesson } : this.attributes, work);
  }

  async #openFile(file: File): Promise<void> {
    const start = await readFile(file);
    if (start === undefined) this.#side.warn(this.#host.text.app.fileTooLarge);
    else if (!this.#host.adoptCases(start, true))
      this.#host.change({ start: start.replace(/\r\n?/g, "\n").trimEnd() });
  }
}
