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

export interface Wire {
  /** Row and column, from 0. */
  from: [number, number];
  action: "toggle" | "on" | "off" | "split";
  to: [number, number];
}

/** A level as it is written, playable or not. */
export interface Draft {
  rows: number;
  columns: number;
  /** A letter for each cell, row by row. */
  tiles: string;
  wires: Wire[];
}

export interface LevelScene extends Draft {
  puzzle: "level";
  /** The cell and group of each bridge that can change. */
  bridges: [number, number][];
}

/** Where things are in a level's position. The first three are footprints. */
export const LEVEL_POSITION = {
  /** The block, or the cube that moves next. */
  active: 0,
  idle: 4,
  /** Where the last move came down, before any split or join. */
  landed: 8,
  /** 1 while the block is two cubes. */
  split: 12,
  /** From here on: 1 for each group of bridges that is not as it started. */
  groups: 13,
};

export type Scene = TilesScene | PlaneScene | LevelScene;
export type Position = Float64Array;

export type Letter = "U" | "D" | "L" | "R" | "S";

export interface Run {
  letter: Letter;
  /** How many moves come before it. */
  before: number;
  count: number;
}
