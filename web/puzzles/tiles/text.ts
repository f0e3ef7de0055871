import type { Replay } from "../../engine/replay.js";

export function boardText(tiles: ArrayLike<number>, columns: number, rowEnd = "\n"): string {
  return Array.from(tiles, (tile, cell) => (cell === 0 ? "" : cell % columns ? " " : rowEnd) + tile).join("");
}

/** Whether the start's text holds the goal too, so that a change to either has to write out both. */
export const holdsGoal = (replay: Replay) =>
  replay.reading().guesses?.some(({ code }) => code === "read-pair");
