import { button, h } from "../../../../elements/dom.js";
import type { Messages } from "./messages.js";

export interface Shape {
  rows: number;
  columns: number;
}

const USUAL_SIDES = [3, 4, 5, 6];
const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export const sameShape = (a: Shape, b: Shape) => a.rows === b.rows && a.columns === b.columns;
export const cellsOf = ({ rows, columns }: Shape) =>
  Array.from({ length: rows * columns }, (_, cell) => cell);
export const isToySized = ({ rows, columns }: Shape) => SIDES.includes(rows) && SIDES.includes(columns);

export const placeName = (words: Messages, cell: number, { columns }: Shape) =>
  words.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);

/** A toy's size: the usual squares in one tap, and any other from two lists. */
export function sizePicker(words: Messages, pick: (shape: Shape) => void) {
  const list = (label: string) =>
    h(
      "select",
      {
        "aria-label": label,
        title: label,
        onchange: () => pick({ rows: +rows.value, columns: +columns.value }),
      },
      ...SIDES.map((side) => h("option", {}, String(side))),
    );
  const rows: HTMLSelectElement = list(words.rows);
  const columns: HTMLSelectElement = list(words.columns);
  const squares = USUAL_SIDES.map((side) =>
    button(`${side}×${side}`, () => pick({ rows: side, columns: side })),
  );
  return {
    element: h(
      "div",
      { class: "sizes", role: "group", "aria-label": words.size },
      ...squares,
      rows,
      "×",
      columns,
    ),
    show(shape: Shape): void {
      rows.value = String(shape.rows);
      columns.value = String(shape.columns);
      for (const [index, square] of squares.entries())
        square.ariaPressed = String(shape.rows === shape.columns && shape.rows === USUAL_SIDES[index]);
    },
  };
}
