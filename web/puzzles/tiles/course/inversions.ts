import type { TilesScene } from "../scene.js";

/** The test that students code. With another goal, “smaller” means earlier in that goal. */
export function countInversions(tiles: number[], { goal, columns }: Pick<TilesScene, "goal" | "columns">) {
  const numbered = tiles.filter((tile) => tile !== 0);
  const byTile = numbered.map((tile, at) => ({
    tile,
    smallerAfter: numbered.slice(at + 1).filter((later) => goal.indexOf(later) < goal.indexOf(tile)).length,
  }));
  const inversions = byTile.reduce((sum, { smallerAfter }) => sum + smallerAfter, 0);
  const blankRow = (board: number[]) => Math.floor(board.indexOf(0) / columns);
  const rows = columns % 2 === 0 ? Math.abs(blankRow(tiles) - blankRow(goal)) : undefined;
  return { byTile, inversions, rows, solvable: (inversions + (rows ?? 0)) % 2 === 0 };
}
