import type { Translated } from "../../messages/languages.js";

const english = {
  title: "Save a figure",
  figure: "Figure",
  figures: {
    board: "Board and goal",
    strip: "Solution as a strip",
    animation: "Animation",
    tree: "Search tree",
    search: "The search",
    race: "Race",
    heuristics: "Chart",
    experiments: "Chart",
  } as Record<string, string>,
  format: "Format",
  blackAndWhite: "Black and white",
  hideAnswers: "Hide answers",
  soFar: "Stop at the step on show",
  save: "Save",
  copy: "Copy",
  close: "Close",
  drawing: "Drawing…",
  saved: "Saved.",
  copied: "Copied.",
  failed: "The browser refused. Try saving it as SVG.",
  runFirst: "There is no chart yet. Press Run first.",
};

const chinese: typeof english = {
  title: "保存图片",
  figure: "内容",
  figures: {
    board: "初始状态与目标状态",
    strip: "解法分步图",
    animation: "动画",
    tree: "搜索树",
    search: "搜索过程",
    race: "算法对比",
    heuristics: "图表",
    experiments: "图表",
  },
  format: "格式",
  blackAndWhite: "黑白",
  hideAnswers: "隐藏答案",
  soFar: "只画到当前这一步",
  save: "保存",
  copy: "复制",
  close: "关闭",
  drawing: "正在绘制…",
  saved: "已保存。",
  copied: "已复制。",
  failed: "浏览器拒绝了此操作，请试试保存为 SVG。",
  runFirst: "还没有图表，请先点击“运行”。",
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
