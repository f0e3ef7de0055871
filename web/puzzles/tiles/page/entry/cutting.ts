// A photo on its way to becoming a puzzle.
import type { Photo } from "../../../../app/page-state.js";
import { cellsOf, type Shape } from "./shape.js";

export const STAGES = ["crop", "blank", "match"] as const;

export interface Cutting extends Shape {
  photo?: Photo;
  stage: (typeof STAGES)[number];
  /** The cell of the picture that has no tile. */
  blank: number;
  /** For each cell of the board, the cell of the picture that lies there. */
  pieces: number[];
}

export function uncut({ rows, columns }: Shape): Cutting {
  return { rows, columns, stage: "crop", blank: rows * columns - 1, pieces: cellsOf({ rows, columns }) };
}

export function piecesOf(start: ArrayLike<number>, goal: number[]): number[] {
  return Array.from(start, (tile) => goal.indexOf(tile));
}

/** Tiles are numbered in reading order, past the blank. */
export function goalOf(cutting: Cutting): number[] {
  const { blank } = cutting;
  return cellsOf(cutting).map((cell) => (cell === blank ? 0 : cell < blank ? cell + 1 : cell));
}

export function startOf(cutting: Cutting): number[] {
  const goal = goalOf(cutting);
  return cutting.pieces.map((home) => goal[home] as number);
}
