import type { Translated } from "../../../messages/languages.js";
import { number } from "../../../messages/numbers.js";
import { MESSAGES as ELEMENT } from "../messages.js";

const english = {
  name: "Sliding tiles",
  rules: "Slide tiles into the blank until the board matches the goal. Tiles that are home are filled in.",
  formats: {
    lanqiao: "8-puzzle (Lanqiao Cup)",
    hdu3567: "8-puzzle (HDU 3567)",
    uva10181: "15-puzzle (UVa 10181)",
    p1379: "8-puzzle (Luogu P1379)",
    poj1077: "8-puzzle (POJ 1077)",
    acwing845: "8-puzzle (AcWing 845)",
    uva652: "8-puzzle (UVa 652)",
    alds1_13_b: "8-puzzle (AOJ ALDS1_13_B)",
    alds1_13_c: "15-puzzle (AOJ ALDS1_13_C)",
  },
  movers: { blank: "the blank", tile: "the tile" },
  races: {
    middle: { name: "Meet in the middle", moral: "Two shallow waves cost far less than one deep one." },
    heuristics: {
      name: "Better heuristics",
      moral: "The closer the estimate, the less A* expands. Every route is a shortest one.",
    },
    weight: {
      name: "Haste",
      moral: "Trusting the estimate more ends the search sooner, but may lengthen the route.",
    },
    memory: {
      name: "Time or memory",
      moral:
        "Iterative deepening repeats work, and so stores almost nothing. Compare Expanded with Peak stored.",
    },
  },

  shuffle: "Shuffle",
  usualGoals: "Goal layout",
  goals: { ...ELEMENT.en.goals, custom: "Custom" },
  hint: "Type a board, or pick two tiles on either board to swap them.",
  comparison: "States that a textbook search expands",
  comparisonRatio: (times: number) =>
    times >= 1.5 ? `Meeting in the middle takes ${number(Math.round(times))}× less work.` : "",
};

const chinese: typeof english = {
  name: "数字华容道",
  rules: "把方块滑入空格，直到棋盘与目标状态一致。已归位的方块会着色。",
  formats: {
    lanqiao: "九宫重排（蓝桥杯）",
    hdu3567: "八数码（HDU 3567）",
    uva10181: "十五数码（UVa 10181）",
    p1379: "八数码（洛谷 P1379）",
    poj1077: "八数码（POJ 1077）",
    acwing845: "八数码（AcWing 845）",
    uva652: "八数码（UVa 652）",
    alds1_13_b: "八数码（AOJ ALDS1_13_B）",
    alds1_13_c: "十五数码（AOJ ALDS1_13_C）",
  },
  movers: { blank: "空格的移动", tile: "方块的移动" },
  races: {
    middle: { name: "双向广搜", moral: "两边各搜一半深度，比一边搜到底快得多。" },
    heuristics: { name: "更好的估价函数", moral: "估价越准，A* 扩展得越少；每条路径都是最短的。" },
    weight: { name: "加权 A* 的代价", moral: "估价值的权重越大，搜索结束得越早，但路径可能更长。" },
    memory: {
      name: "以时间换空间",
      moral: "迭代加深会重复搜索，但几乎不占内存。请对比“已扩展”和“存储峰值”。",
    },
  },

  shuffle: "打乱",
  usualGoals: "常用目标",
  goals: { ...ELEMENT["zh-Hans"].goals, custom: "自定义" },
  hint: "输入状态，或在任一棋盘上点选两个方块来交换。",
  comparison: "各经典算法需扩展的状态数",
  comparisonRatio: (times) =>
    times >= 1.5 ? `双向广搜的工作量约为单向搜索的 1/${number(Math.round(times))}。` : "",
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
