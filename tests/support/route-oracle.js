// Shortest routes by plain breadth-first layers. It shares nothing with the engine.
import { levelOracle } from "./level-oracle.js";
import { apart, blockText, OPPOSITE, ordered, roll, slide } from "./oracles.js";

/**
 * The optimum, how many routes have it, and the first `list` in the alphabet; nothing if there is no route.
 * `edges` gives a state's [letters, next] pairs. Each state holds the first routes to it, as the first routes
 * through it begin with those.
 */
function shortestRoutes({ start, edges, isGoal, keyOf = String }, list) {
  const merged = (nodes) => ({
    count: nodes.reduce((sum, { count }) => sum + count, 0n),
    routes: nodes
      .flatMap(({ routes }) => routes)
      .sort()
      .slice(0, list),
  });
  const seen = new Set([keyOf(start)]);
  for (let layer = [{ state: start, count: 1n, routes: [""] }], steps = 0; layer.length > 0; steps++) {
    const { count, routes } = merged(layer.filter(({ state }) => isGoal(state)));
    if (count > 0) return { steps, count: String(count), routes };
    const arrivals = new Map();
    for (const node of layer) {
      for (const [letters, state] of edges(node.state)) {
        if (!state || seen.has(keyOf(state))) continue;
        const arrival = { state, count: node.count, routes: node.routes.map((route) => route + letters) };
        arrivals.set(keyOf(state), [...(arrivals.get(keyOf(state)) ?? []), arrival]);
      }
    }
    for (const key of arrivals.keys()) seen.add(key);
    layer = [...arrivals.values()].map((nodes) => ({ state: nodes[0].state, ...merged(nodes) }));
  }
  return undefined;
}

export const planeRoutes = (start, list) =>
  shortestRoutes(
    {
      start,
      edges: (block) => [..."UDLR"].map((letter) => [letter, roll(block, letter)]),
      isGoal: (block) => blockText(block) === "U 0 0",
    },
    list,
  );

export function levelRoutes(text, list) {
  const { start, move, won } = levelOracle(text);
  const edges = (state) =>
    [..."UDLR"].flatMap((letter) => [
      [letter, move(state, letter)],
      [`S${letter}`, state.cubes && move(move(state, "S"), letter)],
    ]);
  // Here the active cube is part of a state, as the letters depend on it.
  return shortestRoutes({ start, edges, isGoal: won, keyOf: JSON.stringify }, list);
}

/** Every route of the fewest moves, which are at most `most`. Manhattan distance only keeps the layers small. */
export function tileRoutes(start, columns, { goal = ordered(start.length), mover = "blank", most }) {
  const manhattan = (tiles) =>
    tiles.reduce((sum, tile, cell) => sum + (tile && apart(cell, goal.indexOf(tile), columns)), 0);
  const edges = ({ tiles, g }) =>
    [..."UDLR"].map((letter) => {
      const next = slide(tiles, columns, mover === "tile" ? OPPOSITE[letter] : letter);
      return [letter, next && g + 1 + manhattan(next) <= most && { tiles: next, g: g + 1 }];
    });
  const keyOf = ({ tiles }) => String(tiles);
  const isGoal = (state) => keyOf(state) === String(goal);
  return shortestRoutes({ start: { tiles: start, g: 0 }, edges, isGoal, keyOf }, Infinity);
}
