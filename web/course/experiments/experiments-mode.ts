import { button, h, setText } from "../../elements/dom.js";
import { OWN } from "../../elements/extension.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../../elements/mode.js";
import { type Plan, planExperiment } from "../../engine/compare/plan.js";
import type { Compared, DepthRow, EntrantInput } from "../../engine/contract.js";
import { type Diagnostic, errorText, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Estimator } from "../../engine/estimates.js";
import { kindOf } from "../../engine/kinds.js";
import { experimentEntrants } from "../../figures/chart-figures.js";
import { comparisonTable } from "../../tables/comparison.js";
import type { Drawing } from "../../views/drawing.js";
import { drawComparison } from "../../views/lab/comparison-chart.js";
import { Surface } from "../../views/surface.js";
import { SettingsForm } from "./form.js";
import { type ExperimentWords, MESSAGES } from "./messages.js";
import { keepRows, rowsOf } from "./notebook.js";
import { Results } from "./results.js";
import { runPlan } from "./run.js";
import { experimentOf, modelOf, readSettings } from "./settings.js";

/** Stands in a plan for the reader's code, which only its sandbox calls. */
const ELSEWHERE = () => 0;

/** All that a plan's results depend on, which its entrants' names do not. */
const keyOf = (plan: Plan, code?: string) =>
  JSON.stringify({ ...plan, heading: { ...plan.heading, entrants: undefined } }, (_, value) =>
    value === ELSEWHERE ? { code } : value,
  );

/** The entrants on a sample of generated puzzles of each depth: the textbook's table, and its chart. */
export class ExperimentsMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #words: ExperimentWords;
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #form: SettingsForm;
  readonly #results: Results;
  readonly #invitation: HTMLElement;
  readonly #button = button("", () => (this.#running ? this.#stop() : this.#askToRun()), {
    class: "primary",
  });
  readonly #bar: HTMLProgressElement;
  readonly #status = h("p", { class: "hint", role: "status" });
  readonly #problem = h("p", { class: "error", role: "alert" });
  #plan?: Plan;
  #key = "";
  #estimator?: Estimator;
  #rows: DepthRow[] = [];
  #running?: AbortController;
  /** Run was pressed, and the settings that it is for are on their way through the attributes. */
  #wanted = false;

  constructor(host: ModeHost) {
    const words = MESSAGES[host.text.language];
    const { canvas } = this.#surface;
    this.#host = host;
    this.#words = words;
    this.#form = new SettingsForm(host);
    this.#results = new Results(host.text);
    this.#invitation = h("p", { class: "invitation" }, words.invitation);
    this.#bar = h("progress", { "aria-label": words.progress });
    Object.assign(canvas, { role: "img", ariaLabel: words.picture });
    // It is not a <form>, as a sandboxed frame may not submit one.
    const onkeydown = ({ key, target, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && (target as Element).matches("input") && this.#askToRun();
    this.element = h(
      "div",
      { class: "layout experiments", onkeydown },
      h("div", { class: "launch" }, this.#button, h("div", {}, this.#bar, this.#status), this.#problem),
      h("div", { class: "stage inviting" }, canvas, this.#invitation),
      h("div", { class: "settings" }, ...this.#form.elements),
      this.#results.element,
    );
  }

  open(request: GivenRequest): void {
    const plan = this.#read(request);
    const key = isDiagnostic(plan) ? "" : keyOf(plan, request.code);
    const estimator = this.#host.estimatorFor?.({ heuristic: OWN });
    // Another start leaves the experiment as it is, but gives the reader's code a new sandbox.
    if (key === this.#key && this.#running) this.#wanted = true;
    if (key !== this.#key || estimator !== this.#estimator) this.#stop();
    this.#estimator = estimator;
    this.#key = key;
    this.#plan = isDiagnostic(plan) ? undefined : plan;
    this.#showFault(isDiagnostic(plan) ? plan : undefined);
    this.#showRows(rowsOf(key));
    if (this.#wanted && !this.#running) void this.#run();
    if (!this.#running) this.#showRest();
    this.#wanted = false;
    this.#host.ready();
  }

  /** For its figure. */
  get known() {
    return { compared: this.#compared };
  }

  close(): void {
    this.#running?.abort();
    this.#surface.close();
  }

  /** Fills the form too. */
  #read(request: GivenRequest): Plan | Diagnostic {
    const { core, text } = this.#host;
    const kind = kindOf(core, request.puzzle);
    const entrants = experimentEntrants(core, request, text);
    const settings = readSettings(request.experiment);
    const model = modelOf(core, kind, request);
    this.#form.show(
      isDiagnostic(settings) ? {} : settings,
      entrants,
      kind,
      "size" in model ? model.size : "",
      request.code,
    );
    const experiment = experimentOf(request, settings, model);
    if (isDiagnostic(experiment)) return experiment;
    const planned = entrants.map((entrant) =>
      entrant.heuristic === OWN ? { ...entrant, heuristic: ELSEWHERE } : entrant,
    );
    return planExperiment(core, { ...experiment, entrants: planned as EntrantInput[] });
  }

  #askToRun(): void {
    this.#wanted = true;
    this.#form.commit();
  }

  async #run(): Promise<void> {
    const [plan, key] = [this.#plan, this.#key];
    if (!plan) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const keep = (rows: DepthRow[]) => {
      if (rows === this.#rows) return;
      keepRows(key, rows);
      this.#showRows(rows);
    };
    setText(this.#button, this.#words.stop);
    this.#bar.hidden = false;
    const finished = this.#rows.length < plan.depths.length ? this.#rows : [];
    const result = await runPlan(this.#host, plan, finished, signal, ({ depth, done, total, rows }) => {
      this.#bar.value = done / total;
      setText(this.#status, this.#words.running(depth));
      // A second run's rows will be those of the first, which stay on show.
      if (rows.length > this.#rows.length) keep(rows);
    });
    if (signal.aborted) return;
    if (result?.status === "compared") keep(result.rows);
    this.#stop();
    if (result?.status === "invalid") this.#showFault(result.error);
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#showRest();
  }

  #showRest(): void {
    const words = this.#words;
    const [done, all] = [this.#rows.length, this.#plan?.depths.length ?? 1];
    const puzzles = this.#rows.reduce((sum, row) => sum + row.puzzles, 0);
    this.#bar.value = done / all;
    this.#bar.hidden = done === 0;
    setText(this.#button, done > 0 && done < all ? words.resume : words.run);
    setText(this.#status, done === 0 ? "" : done < all ? words.stopped(done, all) : words.finished(puzzles));
  }

  #showFault(fault?: Diagnostic): void {
    this.#form.markFault(fault?.field);
    setText(this.#problem, fault ? errorText(fault, this.#host.text.diagnostics) : "");
    if (fault) emitError(this.#host, fault);
  }

  get #compared(): Compared | undefined {
    return this.#plan && this.#rows.length > 0 ? { ...this.#plan.heading, rows: this.#rows } : undefined;
  }

  #showRows(rows: DepthRow[]): void {
    this.#rows = rows;
    const compared = this.#compared;
    this.#invitation.hidden = !!compared;
    this.#invitation.parentElement?.classList.toggle("inviting", !compared);
    this.#results.show(compared && comparisonTable(compared, this.#words.table));
    this.#surface.redraw();
  }

  #paint(drawing: Drawing): void {
    const compared = this.#compared;
    if (compared) drawComparison(drawing, compared, this.#plan?.depths ?? [], this.#words.table);
  }
}
