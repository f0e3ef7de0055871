import { h, setChildren, setText } from "../../elements/dom.js";
import { notesPane } from "../../elements/lab/notes.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../../elements/mode.js";
import { errorText, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Kind } from "../../engine/kinds.js";
import { invalid } from "../../engine/reports.js";
import { TaskGroup } from "../../worker/task.js";
import { AuditChart } from "./audit-chart.js";
import { meansText, scopeText } from "./findings.js";
import { ownWords } from "./messages.js";
import { subjectOf } from "./subject.js";

/** The Heuristics view of a puzzle that has one heuristic, and no census. */
export class BuiltInMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #kind: Kind;
  readonly #tasks: TaskGroup;
  readonly #outcome = h("p", { class: "outcome", role: "status" });
  readonly #stage = h("div", { class: "stage" });
  readonly #summary = h("div");
  #chart?: AuditChart;
  #audited?: string;

  constructor(host: ModeHost, kind: Kind) {
    this.#host = host;
    this.#kind = kind;
    this.#tasks = new TaskGroup(host.connection);
    const notes = notesPane(host.text, this.#summary);
    const verdict = h("div", { class: "verdict" }, this.#outcome);
    this.element = h("div", { class: "layout lab" }, verdict, this.#stage, notes);
  }

  async open(request: GivenRequest): Promise<void> {
    const { core, text, ready } = this.#host;
    const words = ownWords(text);
    const subject = subjectOf(core, this.#kind, request);
    const key = isDiagnostic(subject) ? undefined : subject.key;
    if (key && key === this.#audited) return ready();
    this.#audited = key;
    this.close();
    setText(this.#outcome, words.stages.listing);
    const result = isDiagnostic(subject) ? invalid(subject) : await this.#tasks.run("audit", subject.request);
    if (!result) return;
    if (result.status === "audited") {
      this.#chart = new AuditChart(result.chart, text);
      const notes = [meansText(result, text), scopeText(result, text)].map((note) =>
        h("p", { class: "detail" }, note),
      );
      setText(this.#outcome, words.builtInTitle);
      setChildren(this.#stage, this.#chart.element);
      setChildren(this.#summary, ...notes, h("p", { class: "detail hint" }, this.#chart.legend));
    } else if (result.status === "limit") {
      setText(this.#outcome, words.limit(text.verdict.limit[result.limit]));
    } else {
      setText(this.#outcome, errorText(result.error, text.diagnostics));
      emitError(this.#host, result.error);
    }
    ready();
  }

  close(): void {
    this.#tasks.cancel();
    this.#chart?.close();
    for (const figures of [this.#stage, this.#summary]) setChildren(figures);
  }
}
