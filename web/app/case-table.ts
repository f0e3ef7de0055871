import { button, h, setChildren } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import type { PuzzleName } from "../engine/contract.js";
import type { SolveReport } from "../engine/reports.js";
import { tabOf } from "../puzzles/tabs.js";
import { TaskGroup } from "../worker/task.js";
import type { PanelHost } from "./panel.js";
import { requestInRows } from "./start-text.js";

const ROWS_PER_PAGE = 100;
const LONGEST_LABEL = 48;

export interface Case {
  index: number;
  request: GivenRequest;
  /** What a program printed, and what it should have. Without these, the case is solved when it is shown. */
  found?: string;
  expected?: string;
  /** The route that the program printed, if it is wrong. */
  moves?: string;
  /** The judge accepts it all the same. */
  passed?: boolean;
  /** What the two cells do not show by themselves. */
  note?: string;
}

const shortened = (text: string) => (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text);

function caseLabel(request: GivenRequest): string {
  const own = tabOf(request.puzzle as PuzzleName).caseLabel?.(request);
  return own ?? shortened(request.start ?? "").replaceAll("\n", "/");
}

/** A line may break anywhere but in a number. */
function withWholeNumbers(text: string): (Node | string)[] {
  return text.split(/(-?\d[\d,]*)/).map((part, at) => (at % 2 ? h("span", { class: "number" }, part) : part));
}

interface TableActions {
  pick(picked: Case): void;
  /** Asks for the page that begins at this row. */
  turn(row: number): void;
}

/** A paged table of cases, each of which opens on the board. */
export class CaseTable {
  readonly #table = h("div", { class: "cases" });
  readonly #pager = h("div", { class: "row pager" });
  readonly element = h("div", { class: "stack" }, this.#table, this.#pager);
  readonly #host: PanelHost;
  readonly #actions: TableActions;
  readonly #tasks: TaskGroup;
  #rows: { request: GivenRequest; opener: HTMLButtonElement }[] = [];
  #current: GivenRequest = {};
  #cases = { count: 0, caseAt: (_row: number) => ({}) as Case };

  constructor(host: PanelHost, actions: TableActions) {
    this.#host = host;
    this.#actions = actions;
    this.#tasks = new TaskGroup(host.connection);
  }

  show(count: number, caseAt: (row: number) => Case, row?: number): void {
    this.#cases = { count, caseAt };
    void this.turnTo(row);
  }

  async turnTo(row = 0): Promise<void> {
    const { count, caseAt } = this.#cases;
    const first = row < count ? row : 0;
    const { cases: text, race, number } = this.#host.text;
    const last = Math.min(first + ROWS_PER_PAGE, count);
    const rows = Array.from({ length: last - first }, (_, row) => caseAt(first + row)).map((each) => ({
      ...each,
      request: requestInRows(each.request),
      opener: h("button", { type: "button" }, ...withWholeNumbers(caseLabel(each.request))),
      answer: h("td", {}, ...withWholeNumbers(shortened(each.expected ?? "…"))),
    }));
    const graded = rows[0]?.expected !== undefined;
    this.#rows = rows;
    const headings = [text.index, text.puzzle, ...(graded ? [text.found, text.expected] : [race.steps])];
    const head = h("tr", {}, ...headings.map((name) => h("th", { scope: "col" }, name)));
    const body = rows.flatMap(({ index, request, opener, found, moves, passed, note, answer }) => {
      const onclick = () => this.#actions.pick({ index, request, moves });
      const yours =
        graded &&
        h("td", { class: !passed && "found" }, ...withWholeNumbers(shortened(found || text.nothing)));
      return [
        h(
          "tr",
          { class: !!note && "noted", onclick },
          h("td", {}, number(index)),
          h("td", {}, opener),
          yours,
          answer,
        ),
        note && h("tr", { class: "note", onclick }, h("td", { colspan: headings.length }, note)),
      ];
    });
    setChildren(this.#table, count > 0 && h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
    const turn = (label: string, to: number) =>
      button(label, () => this.#actions.turn(to), { disabled: to < 0 || to >= count });
    const range = h("span", {}, text.range(first + 1, last));
    setChildren(this.#pager, turn(text.previous, first - ROWS_PER_PAGE), range, turn(text.next, last));
    this.#pager.hidden = count <= ROWS_PER_PAGE;
    this.#table.scrollTop = 0;
    this.mark(this.#current);

    this.#tasks.cancel();
    for (const { request, answer } of graded ? [] : rows) {
      const result = await this.#tasks.run("solve", request);
      if (!result) return;
      setChildren(answer, ...withWholeNumbers(this.#answerText(result)));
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
    const { race, number } = this.#host.text;
    if (result.status === "solved") return `${result.optimal ? "" : "≤ "}${number(result.steps)}`;
    return result.status === "limit" ? `≥ ${number(result.lowerBound)}` : race.none;
  }
}
