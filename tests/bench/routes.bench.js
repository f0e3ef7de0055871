import { boardText, ordered, slide } from "../support/oracles.js";
import { jsonLines } from "../support/product.js";
import { canReach } from "../support/tile-oracle.js";
import { below, measure, report, shuffled } from "./measure.js";

const BOARDS = 3;

function randomBoard(rows, columns) {
  const goal = ordered(rows * columns);
  const board = shuffled(goal);
  return canReach(board, goal, columns) ? board : randomBoard(rows, columns);
}

/** The goal after a random walk that never steps straight back. */
function scrambledBoard(side, moves) {
  let board = ordered(side * side);
  for (let made = 0, back = -1; made < moves; ) {
    const direction = below(4);
    const next = direction !== back && slide(board, side, "UDLR"[direction]);
    if (next) [board, back, made] = [next, direction ^ 1, made + 1];
  }
  return board;
}

function meansOf(boards, columns) {
  const solve = (maxSeconds) => {
    const request = (index) => ({ puzzle: "tiles", start: boardText(boards[index], columns), maxSeconds });
    // A process for each, so that no two searches share the cores.
    const runs = boards.map((_, index) => measure(["solve", "--jsonl"], JSON.stringify(request(index)), 1));
    const results = runs.flatMap((run) => jsonLines(run.output));
    const mean = (field) => Math.round(results.reduce((sum, result) => sum + result[field], 0) / BOARDS);
    return { mean, megabytes: Math.max(...runs.map((run) => run.megabytes)) };
  };
  const [quick, full] = [solve(1), solve(10)];
  return {
    "moves in 1 s": quick.mean("steps"),
    "moves in 10 s": full.mean("steps"),
    lowerBound: full.mean("lowerBound"),
    megabytes: full.megabytes,
  };
}

const several = (make) => Array.from({ length: BOARDS }, make);
const rows = {};
for (const side of [6, 7]) {
  const boards = several(() => randomBoard(side, side));
  rows[`${side}×${side}, random`] = meansOf(boards, side);
}
for (const [side, moves] of [
  [20, 300],
  [50, 1000],
  [100, 500],
]) {
  const boards = several(() => scrambledBoard(side, moves));
  rows[`${side}×${side}, ${moves} moves`] = meansOf(boards, side);
}
report(`Short routes, means of ${BOARDS} boards`, rows);
