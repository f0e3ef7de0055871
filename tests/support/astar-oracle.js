// Weighted A* with Manhattan distance on the 8-puzzle, written plainly and apart from the engine.
import { apart, slide } from "./oracles.js";

const manhattan = (tiles) =>
  tiles.reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1, 3) : 0), 0);

/** Each node that is taken, the goal last, with the size of the frontier at the end of its step. */
export function* aStarSteps(start, weight) {
  const root = { tiles: [...start].map(Number), g: 0, age: 0 };
  const reached = new Map([[start, root]]);
  const frontier = new Set([root]);
  const f = ({ tiles, g }) => g + weight * manhattan(tiles);
  for (;;) {
    const [node] = [...frontier].sort((a, b) => f(a) - f(b) || b.g - a.g || b.age - a.age);
    frontier.delete(node);
    const h = manhattan(node.tiles);
    const neighbours = h === 0 ? [] : [..."UDLR"].map((letter) => slide(node.tiles, 3, letter));
    for (const tiles of neighbours.filter(Boolean)) {
      const child = reached.get(tiles.join("")) ?? { tiles, g: Infinity, age: reached.size };
      reached.set(tiles.join(""), child);
      if (node.g + 1 >= child.g) continue;
      child.g = node.g + 1;
      frontier.add(child);
    }
    yield { picture: node.tiles, g: node.g, h, frontier: frontier.size };
    if (h === 0) return;
  }
}
