import type { Core } from "../../../engine/core.js";
import type { Shape } from "./entry/shape.js";

/** As wasm/puzzles/tiles/bindings.cpp exports them. */
declare module "../../../engine/core.js" {
  interface Core {
    goalBoard(goal: string, rows: number, columns: number): string;
    shuffledBoard(goal: string, rows: number, columns: number, seed: number): string;
  }
}

/** A random board that can reach the goal. */
export function shuffled(core: Core, goal: string, { rows, columns }: Shape): string {
  return core.shuffledBoard(goal, rows, columns, Math.floor(Math.random() * 2 ** 32));
}

export function swapped(tiles: number[], a: number, b: number): number[] {
  return tiles.map((_, cell) => tiles[cell === a ? b : cell === b ? a : cell] as number);
}
