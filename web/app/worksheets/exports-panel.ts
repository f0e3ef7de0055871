import { button, h, setText } from "../../elements/dom.js";
import { download } from "../../elements/download.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import {
  type ExportOptions,
  exportSheet,
  leftOutOfMoodle,
  USUAL_VARIANTS,
} from "../../exports/export-sheet.js";
import { Latest } from "../../state/latest.js";
import { fileNameOf } from "../../state/worksheet/files.js";
import type { Sheet } from "../../state/worksheet/sheet.js";
import { inWorker } from "../../worker/errands.js";
import { numberBox, proseBox } from "./controls.js";
import { faultText } from "./faults.js";
import type { SheetHost } from "./host.js";

type Format = ExportOptions["as"];

const FORMATS: Format[] = ["html", "scorm", "moodle", "paper"];

/** They outlast a look at the questions. Names are not stored. */
const copies: { variants?: unknown; names?: unknown } = {};

/** A button for each file. One is made at a time, in the worker. */
export class ExportsPanel {
  readonly element: HTMLElement;
  readonly #host: SheetHost;
  readonly #language: () => string;
  readonly #latest = new Latest();
  readonly #rows;
  readonly #variants;
  readonly #names;
  readonly #leftOut = h("p", { class: "left-out" });
  readonly #bar: HTMLProgressElement;
  readonly #running: HTMLElement;
  #sheet?: Sheet;
  #making?: Format;

  constructor(host: SheetHost, language: () => string) {
    const words = host.words.share;
    this.#host = host;
    this.#language = language;
    const set = (field: keyof typeof copies) => (value: unknown) => {
      copies[field] = value;
      this.#showCopies();
    };
    this.#variants = numberBox("variants", words.variants, set("variants"));
    this.#names = proseBox("names", words.names, set("names"));
    this.#showCopies();
    this.#bar = h("progress", { "aria-label": words.making });
    const stop = button(words.stop, () => this.#stop(words.stopped));
    this.#running = h("div", { class: "row making" }, this.#bar, stop);
    const extras: Partial<Record<Format, HTMLElement>> = {
      moodle: this.#leftOut,
      paper: h("div", { class: "controls" }, this.#variants.element, this.#names.element),
    };
    const rowOf = (as: Format) => {
      const start = button(words.files[as].label, () => this.#make(as), { "data-as": as });
      const status = h("p", { class: "hint", role: "status" });
      const hint = h("p", { class: "hint" }, words.files[as].hint);
      return { start, status, element: h("div", { class: "export" }, start, hint, extras[as], status) };
    };
    this.#rows = Object.fromEntries(FORMATS.map((as) => [as, rowOf(as)])) as Record<
      Format,
      ReturnType<typeof rowOf>
    >;
    const rows = FORMATS.map((as) => this.#rows[as].element);
    this.element = h("section", { class: "stack" }, h("h3", {}, words.filesTitle), ...rows);
  }

  show(sheet: Sheet): void {
    const words = this.#host.words.share;
    const leftOut = leftOutOfMoodle(sheet);
    const all = leftOut.length === sheet.questions.length;
    this.#stop(words.stopped);
    this.#sheet = sheet;
    this.#rows.moodle.start.disabled = all;
    setText(this.#leftOut, all ? words.allLeftOut : leftOut.length > 0 ? words.leftOut(leftOut) : "");
  }

  close(): void {
    this.#latest.abort();
  }

  #students(): string[] {
    return String(copies.names ?? "")
      .split("\n")
      .filter((name) => name.trim());
  }

  #showCopies(): void {
    this.#variants.show(copies.variants, USUAL_VARIANTS);
    this.#names.show(copies.names);
    this.#variants.box.disabled = this.#students().length > 0;
    for (const control of [this.#variants, this.#names]) control.blame();
  }

  #stop(sentence: string, className = "hint"): void {
    if (!this.#making) return;
    const { start, status } = this.#rows[this.#making];
    this.#latest.abort();
    this.#making = undefined;
    if (this.#running.matches(":focus-within")) start.focus();
    this.#running.remove();
    status.className = className;
    setText(status, sentence);
  }

  async #make(as: Format): Promise<void> {
    const { core, connection, words } = this.#host;
    const sheet = this.#sheet as Sheet;
    if (as === this.#making) return;
    this.#stop(words.share.stopped);
    this.#making = as;
    this.#bar.removeAttribute("value");
    setText(this.#rows[as].status, "");
    this.#rows[as].element.append(this.#running);
    const errands = exportSheet(core, sheet, {
      as,
      // The page's script knows its own source, as a page on disk cannot fetch any.
      script: `(${FEWEST_SCRIPT})();`,
      lang: this.#language(),
      variants: copies.variants as number | undefined,
      students: this.#students(),
      onProgress: (value, max) => Object.assign(this.#bar, { max, value }),
    });
    const made = await inWorker(connection, errands, this.#latest.begin());
    if (!made) return;
    if (isDiagnostic(made)) {
      const control = { variants: this.#variants, students: this.#names, student: this.#names }[
        made.field ?? ""
      ];
      control?.blame(faultText(this.#host, made));
      return this.#stop(control ? "" : faultText(this.#host, made, true), "error");
    }
    const name = fileNameOf([sheet.title, as === "html" ? "" : as], made.extension);
    download(name, new Blob([made.bytes], { type: made.type }));
    this.#stop(words.share.saved(name));
    // Nothing that comes back from Moodle or on paper is marked here.
    if (as === "html" || as === "scorm") this.#host.shared();
  }
}
