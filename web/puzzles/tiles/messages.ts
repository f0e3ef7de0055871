import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";

const english = {
  howToPlay: "Click or swipe a tile. The arrows move the blank.",
  movesTitle: "Moves of the blank",
  letters: "U D L R: the blank goes up, down, left, right.",
  hint: (way: string, tile?: number) => `blank ${way} (tap ${tile})`,
  otherMover: " They do work if the letters follow the tile.",
  byMover: {
    tile: {
      howToPlay: "Click or swipe a tile, or use the arrows.",
      movesTitle: "Moves of the tiles",
      otherMover: " They do work if the letters follow the blank.",
      letters: "U D L R: a tile slides up, down, left, right.",
      hint: (way: string, tile?: number) => `slide ${tile} ${way}`,
    },
  },
  goals: { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail" },
  heuristics: {
    misplaced: "Misplaced tiles",
    manhattan: "Manhattan",
    "linear-conflict": "Linear conflict",
    "pattern-database": "Pattern database",
  },
  censusScope: " Past nine cells, the 8-puzzle is shown.",

  findBlank: "Go to the blank",
  goal: "Goal",
  tiles: (rows: string) => `Tiles by row, with 0 for the blank: ${rows}`,
  goalTiles: (rows: string) => `The goal is ${rows}.`,
  keys: "Shift and the arrows move a cursor, and Enter picks two tiles to swap.",
  cursor: (tile: number, row: number, column: number, inGoal: boolean, swapping: boolean) =>
    `${tile ? `Tile ${tile}` : "The blank"}, at ${row},${column}${inGoal ? " of the goal" : ""}. ${swapping ? "One tile is picked." : ""}`,
  bigTiles: (rows: number, columns: number, home: number) =>
    `${rows} by ${columns} board with ${count(home, "tile")} in place`,
};

const chinese: typeof english = {
  howToPlay: "点击或滑动方块；方向键移动的是空格。",
  movesTitle: "空格的走法",
  letters: "U D L R：空格向上、下、左、右移动。",
  hint: (way, tile) => `空格向${way}（点击 ${tile}）`,
  otherMover: "如果字母表示方块的方向，这些走法就成立。",
  byMover: {
    tile: {
      howToPlay: "点击或滑动方块，也可以用方向键。",
      movesTitle: "方块的走法",
      otherMover: "如果字母表示空格的方向，这些走法就成立。",
      letters: "U D L R：方块向上、下、左、右滑动。",
      hint: (way, tile) => `把 ${tile} 向${way}推`,
    },
  },
  goals: { "blank-last": "空格在末尾", "blank-first": "空格在开头", snail: "螺旋" },
  heuristics: {
    misplaced: "错位方块数",
    manhattan: "曼哈顿距离",
    "linear-conflict": "线性冲突",
    "pattern-database": "模式数据库",
  },
  censusScope: "棋盘超过九格时，显示八数码的结果。",

  findBlank: "定位空格",
  goal: "目标状态",
  tiles: (rows) => `各行的方块（0 表示空格）：${rows}`,
  goalTiles: (rows) => `目标状态是 ${rows}。`,
  keys: "按住 Shift 用方向键移动光标，按回车键选择两个方块来交换。",
  cursor: (tile, row, column, inGoal, swapping) =>
    `${tile ? `方块 ${tile}` : "空格"}，位于${inGoal ? "目标状态的" : ""} ${row},${column}。${swapping ? "已选中一个方块。" : ""}`,
  bigTiles: (rows, columns, home) => `${rows} 行 ${columns} 列的棋盘，${number(home)} 个方块已归位`,
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
