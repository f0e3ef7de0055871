import type { PuzzleWorkbench } from "../../workbenches.js";
import type { TilesScene } from "../scene.js";
import { boardText } from "../text.js";
import { STARTERS } from "./starters.js";

export const tiles: PuzzleWorkbench<TilesScene> = {
  fields: ["tiles", "goal", "rows", "columns"],
  start: "1 2 3/4 5 6/7 8 0",
  goalOf: ({ goal, columns }) => boardText(goal, columns, "/"),
  starters: STARTERS,
  messages: {
    en: {
      argument:
        "The argument is { tiles, goal, rows, columns }. The two arrays go row by row, with 0 for the blank.",
      starters: {
        misplaced: ["Misplaced tiles", "A misplaced tile needs a move."],
        manhattan: ["Manhattan", "A move takes one tile one cell."],
        blank: ["Mistake: counting the blank", "Manhattan, with the blank counted as a tile."],
        pairs: [
          "Mistake: conflicts in pairs",
          "Two more moves for each pair of tiles that are\nin their own line, the wrong way round.",
        ],
        gaschnig: ["Gaschnig's", "The fewest moves if any tile could jump\ninto the blank."],
      },
    },
    "zh-Hans": {
      argument: "参数是 { tiles, goal, rows, columns }。两个数组都按行排列，0 表示空格。",
      starters: {
        misplaced: ["错位方块数", "每个错位的方块至少要走一步。"],
        manhattan: ["曼哈顿距离", "每一步只把一个方块移动一格。"],
        blank: ["常见错误：把空格算进去", "曼哈顿距离，但把空格也当成方块。"],
        pairs: ["常见错误：逐对计算冲突", "两个方块同在目标行（列）而顺序颠倒，\n每有这样一对就加两步。"],
        gaschnig: ["Gaschnig 估价函数", "假如任何方块都能直接跳进空格，\n最少需要几步。"],
      },
    },
  },
};
