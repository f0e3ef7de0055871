import { button, classWhileHolding, h, setChildren, setText } from "../../elements/dom.js";
import { download } from "../../elements/download.js";
import { errorText, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { fileNameOf } from "../../state/worksheet/files.js";
import { type Marks, marksTable, type Row } from "../../state/worksheet/marks.js";
import type { Sheet } from "../../state/worksheet/sheet.js";
import { csv } from "../../tables/csv.js";
import type { Checked, Host, StepView } from "../worksheets/host.js";
import { refusals, worst } from "./findings.js";
import { Inbox } from "./inbox.js";
import { dropped, type Found, MOST_FILES, picked } from "./intake.js";
import { Marker } from "./marker.js";
import { MarksTable, meanOf } from "./marks-table.js";
import { type MarkingWords, MESSAGES } from "./messages.js";
import { reviewDialog } from "./review.js";

/** Marks a class's submissions. They outlast the step, so that another language or other points lose none. */
export class MarkStep implements StepView {
  readonly element: HTMLElement;
  readonly #host: Host;
  readonly #words: MarkingWords;
  readonly #status = h("p", { class: "marking-status", role: "status", tabindex: -1 });
  readonly #bar: HTMLProgressElement;
  /** Not in the live region, which could not keep up. */
  readonly #count = h("span", { class: "hint" });
  readonly #stop = button("", () => (this.#marker?.stopped ? this.#marker.mark() : this.#marker?.stop()));
  readonly #running: HTMLElement;
  readonly #save: HTMLButtonElement;
  readonly #results = h("div", { class: "stack" });
  #sheet?: Sheet;
  #marker?: Marker;
  #inbox?: Inbox;
  #shown?: Marks;

  constructor(host: Host) {
    this.#host = host;
    this.#words = MESSAGES[host.text.language];
    this.#bar = h("progress", { "aria-label": this.#words.progress });
    this.#running = h("div", { class: "row running" }, this.#bar, this.#count, this.#stop);
    this.#save = button(this.#words.save, () => this.#saveCsv(), { class: "primary" });
    this.element = h("section", {
      class: "marking-panel",
      "aria-label": this.#words.title,
      ondragover: (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      ondrop: (event: DragEvent) => this.drop(event),
    });
    classWhileHolding(this.element, "bare", ".inbox details[hidden]", ".running[hidden]");
  }

  show({ sheet }: Checked): void {
    if (!sheet || sheet === this.#sheet) return;
    const marker = Marker.of(this.#host.core, this.#host.connection, sheet);
    this.#sheet = sheet;
    if (marker !== this.#marker) this.#turnTo(marker);
    // The findings quote the sheet's wording.
    this.#shown = undefined;
    marker.follow(sheet);
    this.#show();
  }

  /** Takes a drop of files or folders, on the step or elsewhere. */
  drop(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void this.#add(dropped(event.dataTransfer));
  }

  add(files: File[]): void {
    void this.#add(files.map(picked));
  }

  /** Marking goes on, for when the teacher comes back. */
  close(): void {
    this.#marker?.listeners.delete(this.#show);
  }

  #turnTo(marker: Marker): void {
    this.close();
    this.#marker = marker;
    marker.listeners.add(this.#show);
    this.#inbox = new Inbox(this.#words, marker, {
      addFiles: (files) => this.#add(files),
      changed: () => marker.mark(),
    });
    const head = h("div", { class: "row outcome-row" }, this.#status, this.#running, this.#save);
    setChildren(this.element, this.#inbox.element, h("div", { class: "stack" }, head, this.#results));
  }

  async #add(files: AsyncIterable<Found> | Found[]): Promise<void> {
    const [words, inbox] = [this.#words, this.#inbox];
    const warnings = {
      many: words.tooMany(MOST_FILES),
      none: words.noFiles,
      unreadable: words.folderUnreadable,
    };
    inbox?.warn("");
    const refusal = await this.#marker?.addFiles(files);
    if (refusal) inbox?.warn(warnings[refusal]);
  }

  readonly #show = (): void => {
    if (!this.#marker) return;
    const { result, progress, stopped } = this.#marker;
    const words = this.#words;
    const marks = result && !isDiagnostic(result) ? result : undefined;
    this.#inbox?.show();
    if (!progress && this.#stop.matches(":focus")) this.#status.focus();
    this.#running.hidden = !progress;
    if (progress) {
      const { stage, done, total } = progress;
      Object.assign(this.#bar, { max: total || 1, value: done });
      setText(this.#count, stopped ? "" : words[stage](done, total));
      setText(this.#stop, stopped ? words.resume : words.stop);
    }
    setText(this.#status, this.#statusOf(this.#marker));
    this.#save.hidden = !!progress || !marks?.rows.length;
    this.#results.inert = !!progress;
    if (!marks || marks !== this.#shown)
      setChildren(this.#results, ...(marks ? this.#partsOf(this.#marker, marks) : []));
    this.#shown = marks;
  };

  #statusOf({ result, progress, stopped }: Marker): string {
    if (progress) return stopped ? this.#words.stopped(progress.done, progress.total) : "";
    if (!result) return "";
    if (isDiagnostic(result)) return errorText(result, this.#host.text.diagnostics);
    return this.#words.marked(result.rows.length, meanOf(result, "total"), result.possible);
  }

  #partsOf({ sheet, pile, viewpoint }: Marker, marks: Marks) {
    const { text } = this.#host;
    const refused = refusals(text, marks, pile.lots);
    if (marks.rows.length === 0) return [refused];
    const review = (rows: Row[], at: number, question?: number) =>
      this.element.appendChild(reviewDialog(text, sheet, rows, at, question)).showModal();
    const table = new MarksTable(text, marks, viewpoint, review);
    return [refused, worst(this.#host, sheet, marks, (index) => table.sortBy(index)), table.element];
  }

  #saveCsv(): void {
    const name = fileNameOf([this.#sheet?.title ?? "", this.#words.table.toLowerCase()], "csv");
    if (this.#shown) download(name, new Blob([csv(marksTable(this.#shown))], { type: "text/csv" }));
  }
}
