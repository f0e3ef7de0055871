import type { Messages } from "../../messages/english.js";
import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";

const english = {
  rowByRow: "Row by row",
  follow: "Follow step by step",
  leave: "Back to the solution",
  step: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
  steps: (steps: number) => count(steps, "step"),
  progress: "Steps done",
  next: "Next",
  back: "Back",
  restart: "Start again",
  returnTo: (step: number) => `Return to step ${number(step)}`,
  done: "Solved!",
  took: (moves: number, optimal: boolean) => count(moves, "move") + (optimal ? ", the fewest possible" : ""),
  startNow: "Start now",
  tooLong: "Too long to follow",
  limit: (characters: number) =>
    `Written out, this route is past the limit of ${number(characters)} characters. Solution can play it.`,
  list: "List",
  print: "Print",
  start: (position: string) => `Start: ${position}`,
  row: (row: number) => `Row ${row}`,
  column: (column: number) => `Column ${column}`,
  lastStage: "To finish",
  stage: (stage: number, stages: number) => `stage ${stage} of ${stages}`,
  allHome: "Every tile is home",
  earlierStage: "Earlier stage",
  laterStage: "Next stage",
  repairFirst: "To make this goal possible:",
  repaired: "Swap and solve",
  pageOnly:
    "Steps to follow and row by row cannot be embedded. The link opens this page, and the download works offline.",
};

const chinese: typeof english = {
  rowByRow: "逐行还原",
  follow: "一步步跟着做",
  leave: "返回解法",
  step: (step, steps) => `操作 ${number(step)} / ${number(steps)}`,
  steps: (steps) => `共 ${number(steps)} 次操作`,
  progress: "已完成的操作",
  next: "下一步",
  back: "上一步",
  restart: "从头开始",
  returnTo: (step) => `回到操作 ${number(step)}`,
  done: "完成！",
  took: (moves, optimal) => `共 ${number(moves)} 步${optimal ? "，已是最少" : ""}`,
  startNow: "现在开始",
  tooLong: "路径太长，无法跟着做",
  limit: (characters) => `这条路径写出来超过了 ${number(characters)} 个字符的上限，可以在“解法”中播放。`,
  list: "清单",
  print: "打印",
  start: (position) => `初始状态：${position}`,
  row: (row) => `第 ${row} 行`,
  column: (column) => `第 ${column} 列`,
  lastStage: "收尾",
  stage: (stage, stages) => `阶段 ${stage}/${stages}`,
  allHome: "所有方块都已归位",
  earlierStage: "上一阶段",
  laterStage: "下一阶段",
  repairFirst: "要到达这个目标：",
  repaired: "对调并求解",
  pageOnly: "“跟着做”和“逐行还原”不能嵌入其他网页。链接会打开本页面，下载的文件可离线使用。",
};

const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };

export const toyWords = ({ language }: Messages) => MESSAGES[language];
