// Heuristics as a student writes them, and a best-first search apart from the engine's.
import { apart } from "./oracles.js";

const sumOver =
  (measure, withBlank) =>
  ({ tiles, goal, columns }) =>
    tiles.reduce(
      (sum, tile, cell) => sum + (tile || withBlank ? measure(cell, goal.indexOf(tile), columns) : 0),
      0,
    );

export const manhattan = sumOver(apart);
export const withBlank = sumOver(apart, true);
export const euclidean = sumOver((a, b, columns) =>
  Math.hypot(Math.floor(a / columns) - Math.floor(b / columns), (a % columns) - (b % columns)),
);
/** Admissible, and far from consistent. */
export const flickering = (position) => (position.tiles.indexOf(0) % 2 === 0 ? manhattan(position) : 0);

/** Each expansion. States are text, and `edges` gives [letter, state] pairs in order. */
export function bestFirst({ start, isGoal, edges, h, ties = "deepest", weight = 1, greedy = false }) {
  const reached = new Map([[start, { position: start, g: 0, age: 0, parent: null, move: null }]]);
  const frontier = new Set(reached.values());
  const f = ({ position, g }) => (greedy ? h(position) : g + weight * h(position));
  const tie = {
    deepest: (a, b) => b.g - a.g || b.age - a.age,
    newest: (a, b) => b.age - a.age,
    oldest: (a, b) => a.age - b.age,
  }[ties];
  const expansions = [];
  while (frontier.size > 0) {
    const node = [...frontier].reduce((a, b) => ((f(a) - f(b) || tie(a, b)) < 0 ? a : b));
    if (isGoal(node.position)) break;
    frontier.delete(node);
    const { position, g, parent, move } = node;
    expansions.push({ position, g, h: h(position), f: f(node), parent, move });
    for (const [letter, next] of edges(position)) {
      if (reached.has(next) && (greedy || reached.get(next).g <= g + 1)) continue;
      const child = reached.get(next) ?? { position: next, age: reached.size };
      reached.set(next, Object.assign(child, { g: g + 1, parent: expansions.length - 1, move: letter }));
      frontier.add(child);
    }
  }
  return expansions;
}
