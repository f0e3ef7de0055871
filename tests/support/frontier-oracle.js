// Graph search on the 8-puzzle as a student does it on paper: a list that is sorted again after each expansion.
import { apart, slide } from "./oracles.js";

const TIES = {
  deepest: (a, b) => b.g - a.g || b.id - a.id,
  newest: (a, b) => b.id - a.id,
  oldest: (a, b) => a.id - b.id,
};

/** After each expansion: the node expanded, the frontier in order, and the reached set. */
export function* byHand({ start, goal, algorithm, weight = 1, ties = "deepest", order = "UDLR" }) {
  const reached = new Map();
  const reach = (tiles) => {
    const h = tiles.reduce((sum, tile, cell) => sum + (tile ? apart(cell, goal.indexOf(tile), 3) : 0), 0);
    const position = [0, 3, 6].map((at) => tiles.slice(at, at + 3).join(" ")).join("/");
    if (!reached.has(position)) reached.set(position, { id: reached.size, tiles, position, g: Infinity, h });
    return reached.get(position);
  };
  const compare = {
    bfs: TIES.oldest,
    dfs: TIES.newest,
    greedy: (a, b) => a.h - b.h || TIES[ties](a, b),
    astar: (a, b) => a.g + weight * a.h - (b.g + weight * b.h) || TIES[ties](a, b),
  }[algorithm];
  const frontier = [Object.assign(reach([...start].map(Number)), { g: 0 })];
  while (frontier[0].h > 0) {
    const node = frontier.shift();
    for (const move of order) {
      const tiles = slide(node.tiles, 3, move);
      const child = tiles && reach(tiles);
      if (!child || (algorithm === "astar" ? child.g <= node.g + 1 : child.g < Infinity)) continue;
      Object.assign(child, { g: node.g + 1, parent: node, move });
      if (!frontier.includes(child)) frontier.push(child);
    }
    yield { node, frontier: frontier.sort(compare), reached: [...reached.values()] };
  }
}
