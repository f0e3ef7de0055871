// The rules again, written plainly and apart from the engine.

export const STEP = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

/** The Manhattan distance between two cells of a board. */
export const apart = (a, b, columns) =>
  Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns));

const runsOf = (moves) =>
  [...moves.matchAll(/([UDLRS])(\d*)/g)].map(([, letter, count]) => [letter, Number(count || 1)]);
export const lettersOf = (moves) => runsOf(moves).flatMap(([letter, count]) => Array(count).fill(letter));

/** A map from each reachable state's key to its distance. */
function breadthFirst(origin, neighbours, keyOf = String) {
  const distances = new Map([[keyOf(origin), 0]]);
  for (let layer = [origin], depth = 1; layer.length > 0; depth++) {
    layer = layer
      .flatMap(neighbours)
      .filter((state) => !distances.has(keyOf(state)) && distances.set(keyOf(state), depth));
  }
  return distances;
}

/** A block is a box: its corner, then its extent along x, y and z. */
export const blockOf = (pose, x, y) => [
  x,
  y,
  pose === "V" ? 2 : 1,
  pose === "H" ? 2 : 1,
  pose === "U" ? 2 : 1,
];

export function roll([x, y, long, wide, tall], letter) {
  if (letter === "D") return [x + long, y, tall, wide, long];
  if (letter === "U") return [x - tall, y, tall, wide, long];
  if (letter === "R") return [x, y + wide, long, tall, wide];
  return [x, y - tall, long, tall, wide];
}

export const blockText = ([x, y, long, wide]) => `${long > 1 ? "V" : wide > 1 ? "H" : "U"} ${x} ${y}`;

export function rollAlong(block, moves) {
  return runsOf(moves).reduce((at, [letter, count]) => {
    const twice = roll(roll(at, letter), letter);
    const paired = at.map((value, index) => value + (twice[index] - value) * Math.floor(count / 2));
    return count % 2 ? roll(paired, letter) : paired;
  }, block);
}

export function planeDistances(radius) {
  const inside = ([x, y]) => Math.abs(x) <= radius && Math.abs(y) <= radius;
  return breadthFirst(
    blockOf("U", 0, 0),
    (block) => [..."UDLR"].map((letter) => roll(block, letter)).filter(inside),
    blockText,
  );
}

/** The board after the blank's moves, or undefined if it leaves the frame. */
export function slide(board, columns, letters) {
  const tiles = [...board];
  let blank = tiles.indexOf(0);
  for (const letter of letters) {
    const [row, column] = [
      Math.floor(blank / columns) + STEP[letter][0],
      (blank % columns) + STEP[letter][1],
    ];
    if (row < 0 || column < 0 || column >= columns || row * columns >= tiles.length) return undefined;
    tiles[blank] = tiles[row * columns + column];
    blank = row * columns + column;
    tiles[blank] = 0;
  }
  return tiles;
}

export const tileDistances = (goal, columns) =>
  breadthFirst(goal, (board) => [..."UDLR"].map((letter) => slide(board, columns, letter)).filter(Boolean));

export const boardText = (board, columns) =>
  board.map((tile, cell) => (cell === 0 ? "" : cell % columns ? " " : "/") + tile).join("");

export const ordered = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
