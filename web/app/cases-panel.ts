import { h, labelled, options, setText } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import { type Cases, detectCases, type Format, readCases } from "../engine/cases.js";
import type { PuzzleName } from "../engine/contract.js";
import { errorText, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { kindOf } from "../engine/kinds.js";
import { readScene } from "../engine/replay.js";
import { TABS } from "../puzzles/tabs.js";
import { TaskGroup } from "../worker/task.js";
import { BATCH, isDefaultGoal, readBatch } from "./batch.js";
import { BatchGoal } from "./batch-goal.js";
import { type Case, CaseTable } from "./case-table.js";
import { acceptDrops } from "./files.js";
import { gradedCases } from "./graded-cases.js";
import type { Run } from "./journal.js";
import { type CasesWork, type Extras, type ModeName, sameCases } from "./page-state.js";
import type { Panel, PanelHost } from "./panel.js";
import { puzzlesIn, requestInRows } from "./start-text.js";
import { plainTextArea, typingIn } from "./text-field.js";

const NO_CASES: CasesWork = { input: "", output: "", format: "" };

const COUNTED = /^\s*\d{1,3}[ \t]*\n/;

/** A contest's input with a table of its answers; or, given a program's output, of the cases it gets wrong. */
export class CasesPanel implements Panel {
  readonly element: HTMLDetailsElement;
  readonly #host: PanelHost;
  readonly #grading: TaskGroup;
  readonly #table: CaseTable;
  readonly #input: HTMLTextAreaElement;
  readonly #output: HTMLTextAreaElement;
  readonly #format: HTMLSelectElement;
  readonly #error = h("p", { class: "error", role: "alert" });
  readonly #summary = h("p", { class: "hint", role: "status" });
  readonly #formatNames: Record<string, string>;
  /** What would give an exercise's answer away. */
  readonly #answers: HTMLElement;
  readonly #goal: BatchGoal;
  readonly #outputField: HTMLElement;
  #request: GivenRequest = {};
  #goalLent?: boolean;
  /** What the table was made from. */
  #listed?: { format: Format; goal?: string };
  #work = NO_CASES;

  constructor(host: PanelHost) {
    const { cases, language } = host.text;
    this.#host = host;
    this.#formatNames = Object.assign(
      {},
      ...Object.values(TABS).map((tab) => tab.messages[language].formats),
      { [BATCH]: cases.batch },
    );
    this.#grading = new TaskGroup(host.connection);
    this.#table = new CaseTable(host, {
      pick: (picked) => this.#pick(picked),
      turn: (row) => host.amend({ cases: { ...this.#work, row } }),
    });
    this.#goal = new BatchGoal(host, (goal) => this.#useGoal(goal));
    this.#input = plainTextArea({
      name: "cases",
      rows: 4,
      placeholder: cases.placeholder,
      "aria-label": cases.title,
      oninput: () => this.#take({ input: this.#input.value }, typingInput()),
    });
    this.#output = plainTextArea({
      name: "output",
      rows: 3,
      placeholder: cases.outputPlaceholder,
      oninput: () => this.#regrade(this.#output.value, typingOutput()),
    });
    this.#format = h(
      "select",
      { name: "format", oninput: () => this.#take({ format: this.#format.value }) },
      ...options({ "": cases.detect, ...this.#formatNames }),
    );
    const [typingInput, typingOutput] = [typingIn(this.#input), typingIn(this.#output)];
    this.#outputField = labelled(cases.output, this.#output);
    this.#answers = h(
      "div",
      { class: "stack" },
      this.#outputField,
      this.#summary,
      this.#goal.element,
      this.#table.element,
    );
    const parts = [this.#input, this.#error, labelled(cases.format, this.#format), this.#answers];
    this.element = h(
      "details",
      { class: "contest" },
      h("summary", {}, cases.title),
      h("div", { class: "stack" }, ...parts),
    );
    acceptDrops(this.#answers, (file) => host.readFile(file, (output) => this.#regrade(output)));
    acceptDrops(this.element, (file) => host.readFile(file, (input) => this.#replace(input)));
  }

  show(request: GivenRequest, _read: unknown, mode: ModeName, { cases = NO_CASES, goalLent }: Extras): void {
    this.#answers.hidden = mode === "exercise";
    this.element.hidden = !kindOf(this.#host.core, request.puzzle)?.formats.length;
    const before = this.#work;
    // It was open for another tab's input.
    if (request.puzzle !== this.#request.puzzle && before.input && !cases.input) this.element.open = false;
    [this.#request, this.#goalLent, this.#work] = [request, goalLent, cases];
    const otherGoal = this.#listed?.format === BATCH && this.#listed.goal !== request.goal;
    if (!sameCases(cases, before) || otherGoal) {
      if (this.#input.value !== cases.input) this.#input.value = cases.input;
      if (this.#output.value !== cases.output) this.#output.value = cases.output;
      this.#format.value = cases.format;
      if (cases.input) this.element.open = true;
      this.#list(this.#read(cases));
    } else if (cases.row !== before.row) void this.#table.turnTo(cases.row);
    this.#table.mark(request);
  }

  /** Moves text that was put in the start box here, if it reads as a contest's input or a batch. */
  adopt(input: string, typing?: Run): boolean {
    const { core } = this.#host;
    const puzzles = puzzlesIn(core, this.#puzzle, input);
    const [one] = isDiagnostic(readScene(core, { puzzle: this.#puzzle, start: input })) ? [] : puzzles;
    // A count and two cases would pass for a start and its goal.
    if (one && !(one.goal && COUNTED.test(input))) return false;
    const chosen = this.#goalLent ? "" : (this.#request.goal ?? "");
    // A goal that the user has set outranks that of a contest which could read the same list.
    const ownGoal =
      puzzles.length > 1 && !COUNTED.test(input) && !isDefaultGoal(core, puzzles[0] ?? {}, chosen);
    const format = ownGoal ? BATCH : "";
    const cases = this.#read({ ...NO_CASES, input, format }, chosen);
    if (one && cases.error) return false;
    // Half-typed or faulty text may look like a case and a fragment, so it takes more to be sure of.
    if (cases.requests.length < (typing || cases.error ? 2 : 1)) return false;
    this.#replace(input, typing, cases, format);
    this.#input.focus({ preventScroll: !typing });
    return true;
  }

  close(): void {
    this.#grading.cancel();
    this.#table.close();
  }

  get #puzzle(): PuzzleName {
    return this.#request.puzzle as PuzzleName;
  }

  #read({ input, output, format }: CasesWork, goal = this.#request.goal): Cases {
    const { core } = this.#host;
    if (format === BATCH) return readBatch(core, this.#puzzle, input, goal);
    if (format) return readCases(core, format as Format, input);
    const contest = detectCases(core, input, this.#puzzle, output);
    const batch = contest.error && readBatch(core, this.#puzzle, input, goal);
    return batch && batch.requests.length > 1 ? batch : contest;
  }

  #useGoal(goal: string): void {
    const cases = { ...this.#work, format: BATCH };
    const [first = "{}"] = readBatch(this.#host.core, this.#puzzle, cases.input, goal).requests;
    this.#host.present({ ...requestInRows(JSON.parse(first)), goalLent: true, cases });
  }

  /** A route that is wrong is played as far as it goes. */
  #pick({ request, moves }: Case): void {
    const goalLent = this.#listed?.format !== BATCH || this.#goalLent;
    if (moves) this.#host.present({ ...request, goalLent, moves, mover: undefined }, "play");
    else this.#host.present({ ...request, goalLent });
  }

  #replace(input: string, run?: Run, read?: Cases, format = ""): void {
    // An output that came with another input is for that one.
    const stale = this.#work.input.trim() && input !== this.#work.input;
    this.#take({ input, format, ...(stale && { output: "" }) }, run, read);
  }

  /** The cases go to their own puzzle's tab, with the first on the board. */
  #take(change: Partial<CasesWork>, run?: Run, read?: Cases): void {
    const cases = { ...this.#work, row: 0, ...change };
    const { format, requests } = read ?? this.#read(cases);
    const [first] = requests;
    const goalLent = format !== BATCH || this.#goalLent;
    if (first) this.#host.open({ ...requestInRows(JSON.parse(first)), goalLent, cases }, run);
    else this.#host.change({ cases }, run);
    this.#bringUp();
  }

  #regrade(output: string, run?: Run): void {
    this.#host.change({ cases: { ...this.#work, output, row: 0 } }, run);
    this.#bringUp();
  }

  /** The panel is low in its column, and its table would be out of sight. */
  #bringUp(): void {
    this.element.closest(".side")?.scrollTo({ top: this.element.offsetTop });
  }

  #list({ format, requests, error }: Cases): void {
    const { diagnostics, cases: text } = this.#host.text;
    this.#input.ariaInvalid = String(error !== undefined);
    setText(this.#error, error ? errorText(error, diagnostics) : "");
    setText(
      this.#summary,
      requests.length > 0 ? text.summary(requests.length, this.#formatNames[format] ?? format) : "",
    );
    this.#grading.cancel();
    this.#listed = { format, goal: this.#request.goal };
    this.#goal.show(requests, format !== BATCH);
    this.#outputField.hidden = format === BATCH;
    const caseAt = (row: number) => ({ index: row + 1, request: JSON.parse(requests[row] ?? "") });
    this.#table.show(requests.length, caseAt, this.#work.row);
    if (!error && format !== BATCH && requests.length > 0 && this.#work.output.trim())
      void this.#grade(format);
  }

  async #grade(format: Format): Promise<void> {
    const { app, diagnostics, verdict, cases: text } = this.#host.text;
    const { input, output } = this.#work;
    const graded = await this.#grading.run("grade", { input, output, format, maxSeconds: 60 });
    if (!graded) return;
    if (graded.status !== "graded") {
      setText(
        this.#error,
        graded.status === "limit" ? verdict.limit[graded.limit] : errorText(graded.error, diagnostics),
      );
      return;
    }
    const sentences = [
      graded.firstCaseOnly
        ? text.firstCaseOnly(graded.wrong[0]?.index !== 1)
        : text.grade(graded.wrongCases, graded.cases),
      graded.longerCases ? text.longerCases(graded.longerCases) : "",
      graded.extra ? text.extra(graded.extra) : "",
    ];
    setText(this.#summary, app.about(this.#formatNames[format] ?? format, sentences.filter(Boolean)));
    const cases = gradedCases(this.#host.core, graded, output, this.#host.text);
    if (cases.length > 0) this.#table.show(cases.length, (row) => cases[row] as Case, this.#work.row);
  }
}
