import { button, h, setChildren, setText } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import type { SolveReport } from "../engine/reports.js";
import { TaskGroup } from "../worker/task.js";
import type { PanelHost } from "./panel.js";

const ROWS_PER_PAGE = 100;

export interface Case {
  index: number;
  request: GivenRequest;
  /** Without one, the case is solved when its page is shown. */
  answer?: string;
}

function caseLabel({ start = "", goal }: GivenRequest): string {
  const compact = (board: string) => (board.length === 17 ? board.replace(/\D/g, "") : board.slice(0, 48));
  return goal && start.length === 17
    ? `${compact(start)} → ${compact(goal)}`
    : start.slice(0, 48).replaceAll("\n", "/");
}

/** A paged table of cases, each of which opens on the board. */
export class CaseTable {
  readonly #table = h("div", { class: "cases" });
  readonly #pager = h("div", { class: "row pager" });
  readonly elements = [this.#table, this.#pager];
  readonly #host: PanelHost;
  readonly #tasks: TaskGroup;
  #rows: { request: GivenRequest; opener: HTMLButtonElement }[] = [];
  #current: GivenRequest = {};

  constructor(host: PanelHost) {
    this.#host = host;
    this.#tasks = new TaskGroup(host.connection);
  }

  async show(count: number, caseAt: (row: number) => Case, first = 0): Promise<void> {
    const { cases: text, number } = this.#host.text;
    const last = Math.min(first + ROWS_PER_PAGE, count);
    const rows = Array.from({ length: last - first }, (_, row) => caseAt(first + row)).map((each) => ({
      ...each,
      opener: h("button", { type: "button" }, caseLabel(each.request)),
      cell: h("td", {}, each.answer ?? "…"),
    }));
    this.#rows = rows;
    const head = h(
      "tr",
      {},
      ...[text.index, text.puzzle, text.steps].map((name) => h("th", { scope: "col" }, name)),
    );
    const body = rows.map(({ index, request, opener, cell }) =>
      h(
        "tr",
        { onclick: () => this.#host.open(request) },
        h("td", {}, number(index)),
        h("td", {}, opener),
        cell,
      ),
    );
    setChildren(this.#table, count > 0 && h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
    const turn = (label: string, to: number) =>
      button(label, () => this.show(count, caseAt, to), { disabled: to < 0 || to >= count });
    const range = h("span", {}, text.range(first + 1, last));
    setChildren(this.#pager, turn(text.previous, first - ROWS_PER_PAGE), range, turn(text.next, last));
    this.#pager.hidden = count <= ROWS_PER_PAGE;
    this.mark(this.#current);

    this.#tasks.cancel();
    for (const { request, cell } of rows.filter((row) => row.answer === undefined)) {
      const result = await this.#tasks.run("solve", request);
      if (!result) return;
      setText(cell, this.#answerText(result));
    }
  }

  mark(current: GivenRequest): void {
    this.#current = current;
    const shown = this.#rows.find(
      ({ request }) => request.start === current.start && request.goal === current.goal,
    );
    for (const row of this.#rows) row.opener.ariaCurrent = row === shown ? "true" : null;
  }

  close(): void {
    this.#tasks.cancel();
  }

  #answerText(result: SolveReport): string {
    const { cases, number } = this.#host.text;
    if (result.status === "solved") return `${result.optimal ? "" : "≤ "}${number(result.steps)}`;
    return result.status === "limit" ? `≥ ${number(result.lowerBound)}` : cases.none;
  }
}
