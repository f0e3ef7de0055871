import type { PuzzleDefinition, PuzzleHelp } from "../definitions.js";
import { DIAGNOSTICS } from "./diagnostics.js";
import type { TilesScene } from "./scene.js";

export const tiles: PuzzleDefinition<TilesScene, keyof typeof DIAGNOSTICS.english> = {
  diagnostics: DIAGNOSTICS,
};

const examples = ["fewest solve tiles 12345678. 123.46758"];

export const tilesHelp: PuzzleHelp = {
  summary: 'A sliding puzzle: 283104765, or "1 2 3/4 5 6/7 0 8"',
  letters: (mover) =>
    mover?.trim().toLowerCase() === "tile"
      ? "U D L R: a tile slides up, down, left, right."
      : "U D L R: the blank goes up, down, left, right. For the way that the tiles slide, add --mover tile.",
  options: {
    "--goal GOAL": "A board, blank-last (default), blank-first or snail",
    "--heuristic NAME": "misplaced, manhattan (default), linear-conflict or pattern-database",
    "--mover blank|tile": "Whose direction the letters name (default: blank)",
  },
  formats: {
    lanqiao: 'The 8-puzzle: a start and a goal, with "." for the blank',
    "poj1077, hdu1043, acwing179": 'The 8-puzzle: nine tokens with "x"; prints a route',
    acwing845: "The same; prints the steps",
    uva652: "A count, then the same; prints routes with blank lines between",
    alds1_13_b: "The 8-puzzle: three rows with 0",
    alds1_13_c: "The 15-puzzle: four rows with 0",
    p1379: "The 8-puzzle: nine digits, to the goal 123804765",
    hdu3567: 'The 8-puzzle: a count, then starts and goals with "X"',
    uva10181: "The 15-puzzle: a count, then boards",
  },
  examples,
  traits: {
    "odd-steps": ["the shortest route has an odd length", "the shortest route has an even length"],
    "blank-home": ["the blank starts in its goal cell", "the blank starts outside its goal cell"],
    "blank-odd-rows": [
      "the blank is an odd number of rows from its goal",
      "the blank is an even number of rows from its goal",
    ],
    "usual-goal": ["the goal is in order, with the blank last", "the goal is not the usual one"],
  },
};

export const tilesHelpInChinese: PuzzleHelp = {
  summary: '八数码、十五数码等数字华容道：283104765，或 "1 2 3/4 5 6/7 0 8"',
  letters: (mover) =>
    mover?.trim().toLowerCase() === "tile"
      ? "U D L R：方块向上、下、左、右滑动。"
      : "U D L R：空格向上、下、左、右移动。要表示方块的方向，请加上 --mover tile。",
  goals: { "blank-last": "空格在末尾", "blank-first": "空格在开头", snail: "螺旋" },
  options: {
    "--goal GOAL": "目标状态：一个棋盘，或 blank-last（默认）、blank-first、snail",
    "--heuristic NAME": "估价函数：misplaced、manhattan（默认）、linear-conflict 或 pattern-database",
    "--mover blank|tile": "字母表示空格还是方块的方向（默认 blank）",
  },
  formats: {
    lanqiao: '蓝桥杯“九宫重排”：初始状态和目标状态，"." 表示空格',
    "poj1077, hdu1043, acwing179": '八数码：九个字符，"x" 表示空格；输出路径',
    acwing845: "输入同上；输出最少步数",
    uva652: "先读组数，每组同上；输出路径，组间空一行",
    alds1_13_b: "八数码：三行，0 表示空格",
    alds1_13_c: "十五数码：四行，0 表示空格",
    p1379: "洛谷“八数码难题”：九个数字，目标状态是 123804765",
    hdu3567: '八数码：先读组数，再读初始状态和目标状态，"X" 表示空格',
    uva10181: "十五数码：先读组数，再读各个棋盘",
  },
  examples,
  traits: {
    "odd-steps": ["最少步数为奇数", "最少步数为偶数"],
    "blank-home": ["空格初始就在目标位置", "空格初始不在目标位置"],
    "blank-odd-rows": ["空格与目标位置相差奇数行", "空格与目标位置相差偶数行"],
    "usual-goal": ["目标状态按顺序排列且空格在末尾", "目标状态不是常规的"],
  },
};
