import type { PuzzleDefinition, PuzzleHelp } from "../definitions.js";
import { DIAGNOSTICS } from "./diagnostics.js";
import type { PlaneScene } from "./scene.js";

export const plane: PuzzleDefinition<PlaneScene, keyof typeof DIAGNOSTICS.english> = {
  diagnostics: DIAGNOSTICS,
};

const examples = ["fewest solve plane H -1000000000 7", 'echo "U -3 0" | fewest judge poj3323'];

export const planeHelp: PuzzleHelp = {
  summary: "Bloxorz II: a pose (U, H or V), then x and y",
  letters: () => "U D L R: the block rolls up, down, left, right. A number after a letter repeats it.",
  formats: { "poj3323, p10493, acwing192": 'Bloxorz II: "C x y" on each line' },
  examples,
  traits: {
    standing: ["the block starts standing", "the block starts lying"],
    horizontal: ["the block starts lying along a row", "the block does not start lying along a row"],
    vertical: ["the block starts lying along a column", "the block does not start lying along a column"],
    negative: ["there is a negative coordinate", "there is no negative coordinate"],
    "near-axis": ["the start is within 2 cells of an axis", "the start is at least 3 cells from both axes"],
    coordinate: "the larger of |x| and |y|",
  },
};

export const planeHelpInChinese: PuzzleHelp = {
  summary: "Bloxorz II：姿态（U、H 或 V），再写 x 和 y",
  letters: () => "U D L R：长方体向上、下、左、右滚动。字母后的数字是重复次数。",
  formats: { "poj3323, p10493, acwing192": 'Bloxorz II：每行一个 "C x y"' },
  examples,
  traits: {
    standing: ["长方体初始直立", "长方体初始平躺"],
    horizontal: ["长方体初始横躺", "长方体初始不是横躺"],
    vertical: ["长方体初始竖躺", "长方体初始不是竖躺"],
    negative: ["有负坐标", "没有负坐标"],
    "near-axis": ["起点距某条坐标轴不超过 2 格", "起点距两条坐标轴都至少 3 格"],
    coordinate: "max(|x|, |y|)",
  },
};
