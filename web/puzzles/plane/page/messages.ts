import type { Translated } from "../../../messages/languages.js";

const english = {
  name: "Endless plane",
  rules: "Roll a 1×1×2 block over an endless floor until it stands on the target at (0, 0).",
  formats: {
    poj3323: "Bloxorz II (POJ 3323)",
  },
  races: {
    open: {
      name: "Open plane",
      moral: "Blind searches spread in every direction; informed ones head for the goal.",
    },
  },

  start: "Start (pose, x, y)",
  hint: "U stands, H lies across and V lies downwards; x runs down and y runs right. You can also drag the block, and click it to change its pose; by touch, tap to pick it first.",
  examplesTitle: "Examples",
  examples: {
    near: "Near",
    negative: "Negative",
    billion: "A billion away",
    farthest: "The far edge",
  },
};

const chinese: typeof english = {
  name: "无限平面",
  rules: "在无限的地面上滚动 1×1×2 的长方体，直到它直立在 (0, 0) 的目标上。",
  formats: {
    poj3323: "Bloxorz II（POJ 3323）",
  },
  races: {
    open: { name: "开阔平面", moral: "盲目搜索向四面扩散，启发式搜索直奔目标。" },
  },

  start: "初始状态（姿态、x、y）",
  hint: "U 为直立，H 为横躺，V 为竖躺；x 轴向下，y 轴向右。也可以拖动长方体，点击则改变姿态；触屏上请先点一下选中它。",
  examplesTitle: "示例",
  examples: {
    near: "近处",
    negative: "负坐标",
    billion: "十亿格外",
    farthest: "最远处",
  },
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
