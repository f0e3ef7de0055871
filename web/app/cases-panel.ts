import { button, h, setChildren, setText } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import { type Cases, detectCases, type Format } from "../engine/cases.js";
import { errorText } from "../engine/notes/note.js";
import type { SolveReport } from "../engine/reports.js";
import { TaskGroup } from "../worker/task.js";
import type { Panel, PanelHost } from "./panel.js";
import { plainTextArea } from "./text-field.js";

const ROWS_PER_PAGE = 100;

const USUAL_FORMAT: Record<string, Format> = { tiles: "lanqiao", plane: "poj3323", level: "poj3322" };

function caseLabel({ start = "", goal }: GivenRequest): string {
  const compact = (board: string) => (board.length === 17 ? board.replace(/\D/g, "") : board.slice(0, 48));
  return goal ? `${compact(start)} → ${compact(goal)}` : start.slice(0, 48).replaceAll("\n", "/");
}

/** A contest's input, and a table of its answers. Only the page of rows in view is solved. */
export class CasesPanel implements Panel {
  readonly element: HTMLDetailsElement;
  readonly #host: PanelHost;
  readonly #tasks: TaskGroup;
  readonly #box: HTMLTextAreaElement;
  readonly #error = h("p", { class: "error", role: "alert" });
  readonly #summary = h("p", { class: "hint" });
  readonly #table = h("div", { class: "cases" });
  readonly #pager = h("div", { class: "row pager" });
  #rows: { request: GivenRequest; opener: HTMLButtonElement }[] = [];
  #current: GivenRequest = {};

  constructor(host: PanelHost) {
    const { cases } = host.text;
    this.#host = host;
    this.#tasks = new TaskGroup(host.connection);
    this.#box = plainTextArea({
      name: "cases",
      rows: 4,
      placeholder: cases.placeholder,
      "aria-label": cases.title,
      oninput: () => this.#take(this.#detect(this.#box.value)),
    });
    const parts = h(
      "div",
      { class: "stack" },
      this.#box,
      this.#error,
      this.#summary,
      this.#table,
      this.#pager,
    );
    this.element = h("details", {}, h("summary", {}, cases.title), parts);
  }

  show(request: GivenRequest): void {
    this.#current = request;
    let found = false;
    for (const { request: row, opener } of this.#rows) {
      const current: boolean = !found && row.start === request.start && row.goal === request.goal;
      found ||= current;
      opener.ariaCurrent = current ? "true" : null;
    }
  }

  /** Moves text that was put in the start box here, if it reads as a contest's input. */
  adopt(text: string, pasted: boolean): boolean {
    const cases = this.#detect(text);
    // Half-typed text may look like a case and a fragment, so it takes more to be sure of.
    if (cases.requests.length < (pasted ? 1 : 2)) return false;
    if (cases.error && !((cases.error.line ?? 0) > 1)) return false;
    this.#box.value = text;
    this.element.open = true;
    this.#take(cases);
    this.#box.focus({ preventScroll: pasted });
    return true;
  }

  get text(): string {
    return this.#box.value;
  }

  restore(text: string): void {
    this.#box.value = text;
    this.element.open = text !== "";
    this.#list(this.#detect(text));
  }

  close(): void {
    this.#tasks.cancel();
  }

  #detect(text: string): Cases {
    return detectCases(this.#host.core, text, USUAL_FORMAT[this.#current.puzzle ?? ""] ?? "lanqiao");
  }

  #list(cases: Cases): void {
    const { notes, cases: text } = this.#host.text;
    const count = cases.requests.length;
    this.#box.ariaInvalid = String(cases.error !== undefined);
    setText(this.#error, cases.error ? errorText(cases.error, notes) : "");
    setText(this.#summary, count > 0 ? text.summary(count, text.formats[cases.format]) : "");
    void this.#showPage(cases.requests, 0);
  }

  #take(cases: Cases): void {
    this.#list(cases);
    if (this.#rows[0]) this.#host.open(this.#rows[0].request);
    else this.#host.remember();
  }

  async #showPage(requests: string[], first: number): Promise<void> {
    const { cases: text, number } = this.#host.text;
    const last = Math.min(first + ROWS_PER_PAGE, requests.length);
    const rows = requests.slice(first, last).map((json) => {
      const request: GivenRequest = JSON.parse(json);
      return { request, opener: button(caseLabel(request), () => {}), answer: h("td", {}, "…") };
    });
    this.#rows = rows;
    const head = h(
      "tr",
      {},
      ...[text.index, text.puzzle, text.steps].map((name) => h("th", { scope: "col" }, name)),
    );
    const body = rows.map(({ request, opener, answer }, index) =>
      h(
        "tr",
        { onclick: () => this.#host.open(request) },
        h("td", {}, number(first + index + 1)),
        h("td", {}, opener),
        answer,
      ),
    );
    setChildren(
      this.#table,
      rows.length > 0 && h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)),
    );
    const turn = (label: string, to: number) =>
      button(label, () => this.#showPage(requests, to), { disabled: to < 0 || to >= requests.length });
    const range = h("span", {}, text.range(first + 1, last));
    setChildren(this.#pager, turn(text.previous, first - ROWS_PER_PAGE), range, turn(text.next, last));
    this.#pager.hidden = requests.length <= ROWS_PER_PAGE;
    this.show(this.#current);

    this.#tasks.cancel();
    for (const { request, answer } of rows) {
      const result = await this.#tasks.run("solve", request);
      if (!result) return;
      setText(answer, this.#answerText(result));
    }
  }

  #answerText(result: SolveReport): string {
    const { cases, number } = this.#host.text;
    if (result.status === "solved") return `${result.optimal ? "" : "≤ "}${number(result.steps)}`;
    return result.status === "limit" ? `≥ ${number(result.lowerBound)}` : cases.none;
  }
}
