// What each puzzle tells a heuristic of the user's own. The sandbox carries this, and nothing else of a puzzle.
import type { PuzzleName, SceneOf } from "./definitions.js";
import { type LevelPosition, levelPositions } from "./level/position.js";
import { type PlanePosition, planePositions } from "./plane/position.js";
import { type TilesPosition, tilesPositions } from "./tiles/position.js";

export type { LevelPosition, PlanePosition, TilesPosition };
export type Position = TilesPosition | PlanePosition | LevelPosition;

/** Makes a position of the numbers that `Space::describe()` writes. The heuristic may change it freely. */
export type PositionReader = (numbers: number[]) => Position;

export const POSITION_READERS: { [Name in PuzzleName]: (scene: SceneOf<Name>) => PositionReader } = {
  tiles: tilesPositions,
  plane: planePositions,
  level: levelPositions,
};

/** Each puzzle's position as an array. */
export interface PositionArrays {
  /** The rows, with 0 for the blank. */
  tiles: number[][];
  plane: [pose: PlanePosition["pose"], x: number, y: number];
  /** Under each half of the block, from 1: only one cell when it stands. */
  level: [row: number, column: number][];
}
