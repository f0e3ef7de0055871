import { button, h, setChildren, setOnlyChild } from "../../elements/dom.js";
import type { Attributes } from "../../elements/link.js";
import { type Diagnostic, errorText, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { readSheet } from "../../state/worksheet/read-sheet.js";
import { fingerprint } from "../../state/worksheet/sheet.js";
import { readFile } from "../files.js";
import { type Draft, jsonOf, readDraft } from "./draft.js";
import type { Host, PageHost } from "./host.js";
import { chinese } from "./messages/chinese.js";
import { english } from "./messages/english.js";
import { type Place, placeAt } from "./place.js";
import { SheetList } from "./sheet-list.js";
import { SheetScreen } from "./sheet-screen.js";
import { add, entries, entryAt, watchShelf } from "./shelf.js";

/** Even one that is damaged, so that it gets a sheet's error and not a puzzle's. */
const looksLikeSheet = (text: string) => /^\s*\{/.test(text) && /"questions"\s*:/.test(text);

/** The teacher's screen: the list of sheets, or one of them. */
export class Worksheets {
  readonly element: HTMLElement;
  readonly wayIn: HTMLButtonElement;
  readonly #host: Host;
  readonly #body = h("div");
  readonly #notice = h("div", { class: "notice", role: "status" });
  #list?: SheetList;
  #screen?: SheetScreen;
  #place?: Place;
  #last: Place = {};

  constructor(page: PageHost, until: AbortSignal) {
    const words = { en: english, "zh-Hans": chinese }[page.text.language];
    this.#host = {
      ...page,
      words,
      tell: (sentence, undo) => this.#tell(sentence, undo),
      withdrawUndo: () => this.#notice.querySelector(".undoes") && this.#tell(""),
    };
    this.element = h("div", { class: "worksheets" }, this.#body, this.#notice);
    this.element.addEventListener("drop", (event) => this.#takeDrop(event), { capture: true });
    // From a puzzle, it leads back to the sheet that was left to fetch one.
    const enter = () => page.go(!this.#place && entryAt(this.#last.id ?? "") ? this.#last : {});
    this.wayIn = button(words.name, enter, { class: "quiet to-worksheets", title: words.name });
    watchShelf(() => this.#place && !this.#screen && this.#list?.show(), until);
    until.addEventListener("abort", () => this.show());
  }

  /** Nothing while the page shows something else. */
  show(place?: Place): void {
    const before = this.#place;
    if (!place && !before) return;
    const focused = this.element.matches(":focus-within");
    this.#place = place;
    this.#last = place ?? this.#last;
    this.wayIn.ariaCurrent = place ? "true" : null;
    this.#tell("");
    if (place?.id !== this.#screen?.id) {
      this.#screen?.close();
      const entry = place?.id ? entryAt(place.id) : undefined;
      this.#screen = entry && new SheetScreen(this.#host, place?.id as string, entry);
    }
    if (!place) {
      setChildren(this.#body);
      return;
    }
    this.#list ??= new SheetList(this.#host, (file) => this.openFiles([file]));
    const shown = this.#screen ?? this.#list;
    const arriving = this.#body.firstChild !== shown.element;
    setOnlyChild(this.#body, shown.element);
    shown.show(place.step ?? "questions");
    if (place.id && !this.#screen) this.#tell(this.#host.words.notHere);
    if (!arriving) return;
    this.element.scrollTop = document.documentElement.scrollTop = 0;
    if (focused) shown.focus();
  }

  /** Opens what an address names, if that is this screen, and says whether it was. */
  follow(attributes: Attributes): boolean {
    const { build } = attributes;
    const place = placeAt(attributes);
    if (build !== undefined) this.#open(readDraft(this.#host.core, build), "show");
    else if (place) this.#host.go(place, "show");
    return build !== undefined || !!place;
  }

  /** Takes a file's text if it is a sheet, and says whether it did. */
  adopt(text: string): boolean {
    if (looksLikeSheet(text)) this.#open(readDraft(this.#host.core, text));
    return looksLikeSheet(text);
  }

  /** One sheet is opened. Anything else that is dropped on a sheet is work to mark. */
  async openFiles(files: File[]): Promise<void> {
    const { words, text: messages } = this.#host;
    const [file] = files;
    const alone = file && (files.length === 1 || !this.#screen);
    const text = alone ? await readFile(file).catch(() => null) : "";
    if (typeof text === "string" && this.adopt(text)) return;
    if (this.#screen) return this.#screen.mark()?.add(files);
    const cause = text === null ? messages.app.fileUnreadable : words.notASheet;
    this.#tell(words.inFile(file?.name ?? "", cause));
  }

  /** Before the marking panel, which would pass over a sheet. Only the event itself can open a folder. */
  #takeDrop(event: DragEvent): void {
    const { files = [], items = [] } = event.dataTransfer ?? {};
    if (files.length === 0) return;
    const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (hasFolder && this.#screen) this.#screen.mark()?.drop(event);
    else void this.openFiles([...files]);
    event.preventDefault();
  }

  /** As a sheet of its own, so that it takes the place of none; unless the shelf has this very sheet. */
  #open(draft: Draft | Diagnostic, how?: "show"): void {
    const { core, text, words } = this.#host;
    if (isDiagnostic(draft)) {
      this.#host.go(how ? {} : (this.#place ?? {}), how);
      this.#tell(words.notOpened(errorText(draft, text.diagnostics)));
      return;
    }
    const sheet = readSheet(core, jsonOf(draft));
    const json = JSON.stringify(jsonOf(draft));
    const same = entries().find((entry) => !entry.deleted && JSON.stringify(jsonOf(entry.draft)) === json);
    const versions = isDiagnostic(sheet)
      ? []
      : [{ draft, fingerprint: fingerprint(sheet), at: Date.now(), opened: true }];
    this.#host.go({ id: same?.id ?? add(draft, versions), step: "questions" }, how);
  }

  #tell(sentence: string, undo?: () => void): void {
    const { text } = this.#host;
    const close = () => this.#tell("");
    const parts = [
      h("p", {}, sentence),
      undo && button(text.play.undo, undo, { class: "undoes" }),
      button(text.share.close, close),
    ];
    if (this.#notice.matches(":focus-within")) (this.#screen ?? this.#list)?.focus();
    setChildren(this.#notice, ...(sentence ? parts : []));
  }
}
