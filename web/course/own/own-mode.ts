import { button, h, setText } from "../../elements/dom.js";
import { OWN } from "../../elements/extension.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../../elements/mode.js";
import type { Audited, AuditProgress } from "../../engine/contract.js";
import {
  type Diagnostic,
  errorText,
  errorTextInField,
  isDiagnostic,
} from "../../engine/diagnostics/diagnostic.js";
import type { Kind } from "../../engine/kinds.js";
import { Task } from "../../worker/task.js";
import { approve, isApproved, sandboxFor, withdraw } from "./approval.js";
import { CodePane } from "./code-pane.js";
import { Findings } from "./findings.js";
import { type OwnWords, ownWords } from "./messages.js";
import type { Sandbox } from "./sandbox.js";
import { type Subject, subjectOf } from "./subject.js";

interface Trial {
  code: string;
  request: GivenRequest;
  sandbox: Sandbox;
  task: Task<"audit">;
  /** Its verdicts, once they are on show. */
  audit?: Audited;
  ended?: boolean;
}

/** The workbench: the reader's heuristic, and what an audit finds of it. */
export class OwnMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #kind: Kind;
  readonly #words: OwnWords;
  readonly #pane: CodePane;
  readonly #findings: Findings;
  readonly #runButton: HTMLButtonElement;
  readonly #stopButton: HTMLButtonElement;
  readonly #entries: HTMLButtonElement[];
  readonly #bar: HTMLProgressElement;
  readonly #status = h("p", { class: "hint", role: "status" });
  readonly #error = h("p", { class: "error", role: "alert" });
  #subject?: Subject;
  #trial?: Trial;
  #said = "";

  constructor(host: ModeHost, kind: Kind) {
    const { text, configure } = host;
    const words = ownWords(text);
    // The solver's worker starts while the reader types.
    void host.connection.channel();
    this.#host = host;
    this.#kind = kind;
    this.#words = words;
    this.#pane = new CodePane(host, kind.name);
    this.#findings = new Findings(host, kind);
    this.#runButton = button(words.run, () => this.#press(), { class: "primary", title: words.keys });
    this.#stopButton = button(text.verdict.stop, () => this.#stop());
    this.#bar = h("progress", { "aria-label": words.run });
    const inLab = { mode: "lab", algorithm: "astar", heuristic: OWN, weight: 1, algorithms: "" };
    this.#entries = [
      button(words.toLab, () => configure(inLab)),
      button(words.toRace, () => configure({ mode: "race", algorithms: `astar:${OWN} astar bfs` })),
    ];
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#press();
    };
    const actions = h(
      "div",
      { class: "row run" },
      this.#runButton,
      this.#stopButton,
      ...this.#entries,
      this.#bar,
    );
    const pane = h("div", { class: "code-pane" }, ...this.#pane.elements, actions, this.#status, this.#error);
    this.element = h("div", { class: "layout own", onkeydown }, pane, this.#findings.element);
  }

  open(request: GivenRequest): void {
    const subject = subjectOf(this.#host.core, this.#kind, request);
    this.#pane.show(request.code);
    if (isDiagnostic(subject)) {
      this.#reset();
      this.#refuse(subject);
    } else if (subject.key !== this.#subject?.key) {
      this.#reset(subject);
      if (isApproved(this.#pane.box.value)) void this.#run(subject);
    }
    this.#write();
    this.#host.ready();
  }

  get audit(): Audited | undefined {
    return this.#trial?.audit;
  }

  close(): void {
    this.#end();
    this.#findings.close();
  }

  #reset(subject?: Subject): void {
    this.#end();
    this.#subject = subject;
    this.#trial = undefined;
    this.#said = "";
    setText(this.#error, "");
    this.#pane.box.mark();
    this.#findings.say(this.#words.invitation, this.#words.contained, this.#words.keys);
  }

  #press(): void {
    if (!this.#subject) return;
    approve(this.#pane.box.value);
    void this.#run(this.#subject, true);
  }

  #stop(): void {
    const hadFocus = this.#stopButton.matches(":focus");
    // Once the verdicts are in, the code is known to end.
    if (this.#trial && !this.#trial.audit) withdraw(this.#trial.code);
    this.#end();
    this.#write(this.#words.stopped);
    if (hadFocus) this.#runButton.focus();
  }

  #end(): void {
    if (!this.#trial) return;
    this.#trial.task.close();
    this.#trial.sandbox.close();
    this.#trial.ended = true;
  }

  async #run(subject: Subject, pressed = false): Promise<void> {
    const { connection, text } = this.#host;
    const [{ request }, code] = [subject, this.#pane.box.value];
    const sandbox = sandboxFor(code, this.#kind.name, this.#host, this.element);
    const task = new Task(connection, "audit", request, sandbox.estimate);
    const trial: Trial = { code, request, sandbox, task };
    this.#reset(subject);
    this.#trial = trial;
    this.#bar.value = 0;
    // The sandbox starts while the engine lists the positions.
    void sandbox.estimate({ scene: subject.scene, count: 0, numbers: new Float64Array() });
    this.#write(this.#words.stages.listing);
    const outcome = await task.run((progress) => this.#follow(trial, progress, pressed));
    if (!outcome || trial.ended) return;
    const { result } = outcome;
    this.#end();
    if (result.status === "audited") {
      if (!trial.audit) this.#showVerdicts(trial, result, pressed);
      this.#findings.showEffort(result);
      const { admissible, consistent } = this.#words;
      this.#write(`${admissible[`${result.admissible}`]} · ${consistent[`${result.consistent}`]}`);
      return;
    }
    if (result.status === "limit") setText(this.#error, this.#words.limit(text.verdict.limit[result.limit]));
    else this.#refuse(result.error, trial);
    this.#write("");
    if (pressed) this.#error.scrollIntoView({ block: "nearest" });
  }

  async #follow(trial: Trial, { stage, done, total }: AuditProgress, pressed: boolean) {
    if (trial.ended) return;
    // In tenths, as each repaint takes time from the audit.
    this.#bar.value = total > 0 ? Math.round((10 * done) / total) / 10 : 0;
    this.#write(this.#words.stages[stage]);
    if (stage !== "searching" || trial.audit) return;
    const verdicts = await trial.task.peek();
    if (verdicts?.status === "audited" && !trial.ended) this.#showVerdicts(trial, verdicts, pressed);
  }

  #showVerdicts(trial: Trial, audit: Audited, pressed: boolean): void {
    trial.audit = audit;
    this.#findings.show(trial.request, audit, trial.sandbox.guess);
    // In one column, the findings are below the fold.
    if (pressed) this.element.parentElement?.scrollTo(0, this.#runButton.offsetTop - 8);
  }

  #refuse(error: Diagnostic, trial?: Trial): void {
    const { position } = error.values;
    const sentence = trial && error.field === "heuristic" ? errorTextInField : errorText;
    setText(this.#error, sentence(error, this.#host.text.diagnostics));
    if (trial?.code === this.#pane.box.value) this.#pane.box.mark(trial.sandbox.line);
    if (trial && position !== undefined)
      this.#findings.showPlace(trial.request, { position: String(position) });
    emitError(this.#host, error);
  }

  #write(status = this.#said): void {
    const trial = this.#trial;
    const running = !!trial && !trial.ended;
    const outdated = !!trial?.audit && trial.code !== this.#pane.box.value;
    this.#said = status;
    setText(this.#status, outdated && !running ? this.#words.changed : status);
    this.#status.ariaBusy = String(running);
    this.#runButton.disabled = !this.#subject;
    this.#stopButton.hidden = this.#bar.hidden = !running;
    this.#findings.element.classList.toggle("outdated", outdated);
    for (const entry of this.#entries) entry.hidden = !trial?.audit || outdated;
  }
}
