// What the engine tells a view: a scene, which never moves, and positions, which do.

/** A position lists the tiles row by row, with 0 for the blank. */
export interface TilesScene {
  puzzle: "tiles";
  rows: number;
  columns: number;
  goal: number[];
}

/** A position is the block's footprint: row, column, rows, columns. */
export interface PlaneScene {
  puzzle: "plane";
  /** Where a shortest route first stands on the lattice, and its steps before and after. */
  entryRow: number;
  entryColumn: number;
  toLattice: number;
  alongLattice: number;
}

export type Scene = TilesScene | PlaneScene;
export type Position = Float64Array;

export type Letter = "U" | "D" | "L" | "R" | "S";

export interface Run {
  letter: Letter;
  /** How many moves come before it. */
  before: number;
  count: number;
}
