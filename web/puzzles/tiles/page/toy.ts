// The sliding puzzle in the hand. A finger pushes tiles, whatever the letters follow.
import type { Replay } from "../../../engine/replay.js";
import type { Messages } from "../../../messages/english.js";
import type { Translated } from "../../../messages/languages.js";
import { directionOf } from "../../../views/view.js";
import type { Instruction, Toy } from "../../tabs.js";
import type { TilesScene } from "../scene.js";
import { boardText, holdsGoal } from "../text.js";
import { pairToSwap } from "./pair-to-swap.js";

const english = {
  slide: (tile: string, way: string): Instruction["sentence"] => ["Slide ", tile, ` ${way}`],
  along: (tiles: number[]) => `${tiles.join(", ")} ${tiles.length > 1 ? "go" : "goes"} with it`,
  aboutList: "Slide each tile towards the gap. Any in between go with it.",
  liftOut: (a: number, b: number) => `Lift out ${a} and ${b} and swap them.`,
};

const chinese: typeof english = {
  slide: (tile, way) => ["把 ", tile, ` 向${way}推`],
  along: (tiles) => `${tiles.join("、")} 跟着一起动`,
  aboutList: "依次把这些方块推向空格，中间的方块会跟着一起动。",
  liftOut: (a, b) => `取出 ${a} 和 ${b}，对调位置。`,
};

const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };

const wordsIn = ({ language }: Messages) => MESSAGES[language];

/** The tile that the move after `step` shifts, and its way. */
function slideAfter(replay: Replay<TilesScene>, step: number) {
  const { columns } = replay.scene;
  const pointOf = (cell: number) => ({ x: cell % columns, y: Math.floor(cell / columns) });
  const [before, from] = [replay.position(step), replay.position(step + 1).indexOf(0)];
  return { tile: before[from] as number, way: directionOf(pointOf(from), pointOf(before.indexOf(0))) };
}

export const toy: Toy<TilesScene> = {
  // The finger goes on the tile that is farthest from the gap.
  instruct(replay, { before, count }, text) {
    const { slide, along } = wordsIn(text);
    const { tile, way } = slideAfter(replay, before + count - 1);
    const between = Array.from({ length: count - 1 }, (_, index) => slideAfter(replay, before + index).tile);
    return {
      way,
      sentence: slide(String(tile), text.directions[way]),
      note: count > 1 ? along(between.reverse()) : "",
      brief: String(tile),
    };
  },

  aboutList: (text) => wordsIn(text).aboutList,

  // A tile that is home may yet have to make way, and one that luck has put there waits for its line's turn.
  finishes(replay, stages) {
    const { goal, columns } = replay.scene;
    const lastMoves = new Map<number, number>();
    for (let step = 0; step < replay.steps; step++) lastMoves.set(slideAfter(replay, step).tile, step + 1);
    const homes = goal.flatMap((tile, cell) => {
      const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
      return tile ? [{ tile, row, column, last: lastMoves.get(tile) ?? 0 }] : [];
    });
    const rowsEnd = stages.find(({ row }) => !row)?.before ?? replay.steps;
    return homes.map((home) => {
      const settled = (line: "row" | "column") =>
        Math.max(...homes.filter((other) => other[line] === home[line]).map(({ last }) => last));
      const begun = stages.find(({ row, column }) => row === home.row || column === home.column)?.before;
      const turn = Math.min(begun ?? Infinity, settled("row"), Math.max(settled("column"), rowsEnd));
      return [home.tile, Math.max(home.last, turn)];
    });
  },

  repair(core, replay, text) {
    const { columns, goal } = replay.scene;
    const start = Array.from(replay.position(0));
    const found = pairToSwap(core, start, replay.scene);
    if (!found) return undefined;
    return {
      sentence: wordsIn(text).liftOut(...found.pair),
      pieces: found.pair,
      change: {
        start: boardText(found.tiles, columns),
        ...(holdsGoal(replay) && { goal: boardText(goal, columns) }),
      },
    };
  },
};
