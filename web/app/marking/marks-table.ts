import { button, h, setChildren, setText } from "../../elements/dom.js";
import { number } from "../../messages/numbers.js";
import type { Marks, Row } from "../../state/worksheet/marks.js";
import { rounded } from "../../state/worksheet/sheet.js";
import { studentKey } from "../../state/worksheet/student.js";
import type { PageMessages } from "../messages/english.js";
import type { Column, Viewpoint } from "./marker.js";
import { MESSAGES } from "./messages.js";

const ROWS_PER_PAGE = 100;

const scoreIn = (row: Row, column: number | "total") =>
  column === "total" ? row.total : (row.scores[column] ?? 0);

export const meanOf = ({ rows }: Marks, column: number | "total") =>
  rounded(rows.reduce((sum, row) => sum + scoreIn(row, column), 0) / rows.length);

function rowsFrom({ rows }: Marks, { sort, filter }: Viewpoint, language: string): Row[] {
  const found = rows.filter(({ student }) => studentKey(student).includes(studentKey(filter)));
  if (!sort) return found;
  const { column, descending } = sort;
  const names = new Intl.Collator(language, { numeric: true });
  const compare = (a: Row, b: Row) =>
    column === "student" ? names.compare(a.student, b.student) : scoreIn(a, column) - scoreIn(b, column);
  return found.sort((a, b) => (descending ? compare(b, a) : compare(a, b)));
}

/** The class's marks, to sort and to search, a page at a time. */
export class MarksTable {
  readonly element: HTMLElement;
  readonly #text: PageMessages;
  readonly #marks: Marks;
  readonly #viewpoint: Viewpoint;
  readonly #review: (rows: Row[], at: number, question?: number) => void;
  readonly #headings = new Map<Column, HTMLElement>();
  readonly #body = h("tbody");
  readonly #scroller: HTMLElement;
  readonly #range = h("span", { role: "status" });
  readonly #turns: HTMLButtonElement[];

  constructor(
    text: PageMessages,
    marks: Marks,
    viewpoint: Viewpoint,
    review: (rows: Row[], at: number, question?: number) => void,
  ) {
    const words = MESSAGES[text.language];
    this.#text = text;
    this.#marks = marks;
    this.#viewpoint = viewpoint;
    this.#review = review;
    const columns = ["total" as const, ...marks.questions.keys()];
    for (const column of ["student" as const, ...columns]) {
      const label = typeof column === "number" ? words.column(column + 1) : words[column];
      const sort = () => {
        const descending = viewpoint.sort?.column === column && !viewpoint.sort.descending;
        this.#change({ sort: { column, descending } });
      };
      this.#headings.set(column, h("th", { scope: "col" }, button(label, sort)));
    }
    const summary = (name: string, values: number[]) =>
      h("tr", {}, h("th", { scope: "row" }, name), ...values.map((value) => h("td", {}, number(value))));
    const head = h(
      "thead",
      {},
      h("tr", {}, ...this.#headings.values()),
      summary(words.outOf, [marks.possible, ...marks.questions.map(({ points }) => points)]),
      summary(
        words.mean,
        columns.map((column) => meanOf(marks, column)),
      ),
    );
    const find = h("input", {
      type: "search",
      value: viewpoint.filter,
      placeholder: words.find,
      "aria-label": words.find,
      oninput: (): void => this.#change({ filter: find.value }),
    });
    const turn = (label: string, by: number) => {
      const control = button(label, (): void => {
        if (control.ariaDisabled !== "true") this.#change({ firstRow: viewpoint.firstRow + by });
      });
      return control;
    };
    const [previous, next] = [
      turn(text.cases.previous, -ROWS_PER_PAGE),
      turn(text.cases.next, ROWS_PER_PAGE),
    ];
    this.#turns = [previous, next];
    this.#scroller = h(
      "div",
      { class: "marks-scroller" },
      h("table", { "aria-label": words.table }, head, this.#body),
    );
    this.element = h(
      "div",
      { class: "stack marks" },
      h("div", { class: "row" }, find, h("p", { class: "hint" }, words.tableHint)),
      this.#scroller,
      h("div", { class: "row pager" }, previous, this.#range, next),
    );
    this.#show();
  }

  /** Puts first those who did worst at a question, from 0. */
  sortBy(column: number): void {
    this.#change({ sort: { column, descending: false } });
    this.#headings.get(column)?.querySelector("button")?.focus();
  }

  #change(change: Partial<Viewpoint>): void {
    Object.assign(this.#viewpoint, { firstRow: 0 }, change);
    this.#scroller.scrollTop = 0;
    this.#show();
  }

  #show(): void {
    const [view, { language, cases }] = [this.#viewpoint, this.#text];
    const rows = rowsFrom(this.#marks, view, language);
    if (view.firstRow >= rows.length) view.firstRow = 0;
    const [first, last] = [view.firstRow, Math.min(view.firstRow + ROWS_PER_PAGE, rows.length)];
    const order = view.sort?.descending ? "descending" : "ascending";
    for (const [column, heading] of this.#headings)
      heading.ariaSort = column === view.sort?.column ? order : null;
    setChildren(this.#body, ...rows.slice(first, last).map((_, at) => this.#row(rows, first + at)));
    const paged = rows.length > ROWS_PER_PAGE;
    const nobody = rows.length === 0 ? MESSAGES[language].nobody : "";
    setText(this.#range, paged ? cases.range(first + 1, last) : nobody);
    for (const [index, control] of this.#turns.entries()) {
      control.hidden = !paged;
      control.ariaDisabled = String(index === 0 ? first === 0 : last === rows.length);
    }
  }

  #row(rows: Row[], at: number): HTMLElement {
    const { student, scores, total } = rows[at] as Row;
    const open = (question?: number) => () => {
      // So that the keys come back to this row.
      name.focus({ preventScroll: true });
      this.#review(rows, at, question);
    };
    const name = h("button", { type: "button", title: student, onclick: open() }, h("bdi", {}, student));
    const cells = scores.map((score, index) => {
      const lost = score < (this.#marks.questions[index]?.points ?? 0);
      return h("td", { class: lost && "lost", onclick: open(index + 1) }, number(score));
    });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", { onclick: open() }, number(total)),
      ...cells,
    );
  }
}
