import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";
import { MESSAGES as BLOCK } from "../block/messages.js";

const english = {
  ...BLOCK.en,
  howToPlay: "Stand the block on the target. Tap, swipe or use the arrows.",

  distances: "Distances",
  lattice: "Lattice",
  poses: { U: "standing", H: "lying across", V: "lying downwards" },
  block: (position: string) => `The block is at ${position}.`,
  goal: "The goal is U 0 0.",
  keys: "Shift and the arrows move the start, and Enter changes its pose.",
  cells: (cells: number) => count(cells, "cell"),
  split: (toLattice: number, along: number) =>
    `${count(toLattice, "move")} to the lattice + 2 for every 3 of ${count(along * 1.5, "cell")} = ${number(toLattice + along)}`,
  distancesFor: (pose: string) => `Fewest moves from each cell, ${pose}.`,
  distancesBase: (base: number) => ` Add ${number(base)}.`,
  zoomForDistances: "Zoom in to see the distances",
};

const chinese: typeof english = {
  ...BLOCK["zh-Hans"],
  howToPlay: "让长方体直立在目标上。可点击、滑动或用方向键。",

  distances: "距离",
  lattice: "格点",
  poses: { U: "直立", H: "横躺", V: "竖躺" },
  block: (position) => `长方体位于 ${position}。`,
  goal: "目标状态是 U 0 0。",
  keys: "按住 Shift 用方向键移动起点，按回车键改变姿态。",
  cells: (cells) => `${number(cells)} 格`,
  split: (toLattice, along) =>
    `到格点 ${number(toLattice)} 步 + ${number(along * 1.5)} 格（每 3 格 2 步）= ${number(toLattice + along)}`,
  distancesFor: (pose) => `${pose}在各格时的最少步数。`,
  distancesBase: (base) => `需另加 ${number(base)}。`,
  zoomForDistances: "放大即可看到距离",
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
