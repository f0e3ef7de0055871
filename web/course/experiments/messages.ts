import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";
import { CHINESE_COMPARISON, ENGLISH_COMPARISON } from "../../tables/comparison-words.js";

const english = {
  table: ENGLISH_COMPARISON,
  invitation:
    "One race can be luck. Here every entrant solves the same random puzzles of each depth, and the table gives the means.",
  picture: "Mean expansions by depth, on a logarithmic scale. The table has the figures.",
  results: "Results",
  fields: {
    depths: "Depths",
    sample: "Sample",
    seed: "Seed",
    size: "Size",
    maxExpanded: "Expansion limit",
    entrants: "Entrants",
  },
  depthsHint: "Depths: 4, 8, 12 or 1-10, or 2-20/2 in twos.",
  anySize: "Any",
  run: "Run",
  stop: "Stop",
  resume: "Continue",
  progress: "Progress",
  running: (depth: number) => `Solving depth ${depth}…`,
  stopped: (done: number, all: number) => `Stopped after ${done} of ${count(all, "depth")}.`,
  finished: (puzzles: number) => `Finished: ${count(puzzles, "puzzle")}.`,
  format: "Format",
  copy: "Copy the table",
  save: "Save",
};

export type ExperimentWords = typeof english;

const chinese: ExperimentWords = {
  table: CHINESE_COMPARISON,
  invitation: "只比一道题，结果有偶然性。这里按深度随机生成一批题目，让各算法分别求解，再列出平均值。",
  picture: "各深度的平均扩展次数，纵轴为对数刻度。具体数字见表格。",
  results: "结果",
  fields: {
    depths: "深度",
    sample: "每组题数",
    seed: "随机种子",
    size: "尺寸",
    maxExpanded: "扩展次数上限",
    entrants: "对比的算法",
  },
  depthsHint: "深度如 4, 8, 12 或 1-10，或 2-20/2（步长 2）",
  anySize: "不限",
  run: "运行",
  stop: "停止",
  resume: "继续",
  progress: "进度",
  running: (depth) => `正在求解深度 ${depth}…`,
  stopped: (done, all) => `已停止：${all} 个深度完成了 ${done} 个。`,
  finished: (puzzles) => `已完成，共 ${number(puzzles)} 道题。`,
  format: "格式",
  copy: "复制表格",
  save: "保存",
};

export const MESSAGES: Translated<ExperimentWords> = { en: english, "zh-Hans": chinese };
