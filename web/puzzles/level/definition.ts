import type { PuzzleDefinition, PuzzleHelp } from "../definitions.js";
import { DIAGNOSTICS } from "./diagnostics.js";
import type { LevelScene } from "./scene.js";

export const level: PuzzleDefinition<LevelScene, keyof typeof DIAGNOSTICS.english> = {
  diagnostics: DIAGNOSTICS,
};

export const levelHelp: PuzzleHelp = {
  summary: 'Bloxorz: a grid such as "X..E/..../#..O", then its wiring',
  letters: () =>
    "U D L R: the block rolls up, down, left, right. S swaps to the other cube, and is not counted.",
  formats: { "poj3322, acwing172": 'Bloxorz I: "R C", then a grid; "0 0" ends' },
  traits: {
    standing: ["the block starts standing", "the block starts lying"],
    horizontal: ["the block starts lying along a row", "the block does not start lying along a row"],
    vertical: ["the block starts lying along a column", "the block does not start lying along a column"],
    fragile: ["there is a fragile tile", "there is no fragile tile"],
    wide: ["there are more columns than rows", "there are no more columns than rows"],
    tall: ["there are more rows than columns", "there are no more rows than columns"],
    side: "the grid's longer side",
  },
};

export const levelHelpInChinese: PuzzleHelp = {
  summary: 'Bloxorz：先写地图，如 "X..E/..../#..O"，再写开关的连线',
  letters: () => "U D L R：长方体向上、下、左、右滚动。S 表示切换立方体，不计步数。",
  formats: { "poj3322, acwing172": 'Bloxorz I（立体推箱子）：先 "R C"，再是地图；以 "0 0" 结束' },
  traits: {
    standing: ["长方体初始直立", "长方体初始平躺"],
    horizontal: ["长方体初始横躺", "长方体初始不是横躺"],
    vertical: ["长方体初始竖躺", "长方体初始不是竖躺"],
    fragile: ["有易碎地面", "没有易碎地面"],
    wide: ["列数大于行数", "列数不大于行数"],
    tall: ["行数大于列数", "行数不大于列数"],
    side: "地图较长的边长",
  },
};
