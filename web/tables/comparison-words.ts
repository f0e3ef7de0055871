// What an experiment's table says.
import { count, number } from "../messages/numbers.js";

export const BRANCHING_FORMULA = "N = b + b² + … + bᵈ";

export const ENGLISH_COMPARISON = {
  meanExpanded: "Mean expansions",
  depthAxis: "Depth: the fewest moves",
  /** The settings are the puzzle, and then each a field and its value. */
  caption: (settings: string[][], sample: number, seed: number) =>
    `${settings.map((words) => words.join(" ")).join(", ")}: means over up to ${count(sample, "puzzle")} of each depth, from seed ${seed}.`,
  depth: "Depth",
  puzzles: "Puzzles",
  expanded: "Expanded",
  generated: "Generated",
  notes: "Notes",
  cells: { limit: "ran out", unsuited: "cannot", skipped: "–" },
  at: (depth: number, note: string) => `Depth ${depth}: ${note}`,
  short: {
    exhausted: (found: number) =>
      found
        ? `the generator found only ${count(found, "different puzzle")}.`
        : "the generator found no puzzle.",
    time: (found: number) => `the generator ran out of time after ${count(found, "puzzle")}.`,
    memory: (found: number) => `the generator ran out of memory after ${count(found, "puzzle")}.`,
  },
  causes: {
    expansions: (most: number) => `needed more than ${count(most, "expansion")} on`,
    time: () => "ran out of time on",
    memory: () => "ran out of memory on",
    unsuited: () => "cannot search backwards from the goal of",
  },
  failed: (name: string, cause: string) => `${name} ${cause} a puzzle, so it has no mean from here on.`,
  longer: (name: string, longer: number, puzzles: number, steps: string) =>
    `† ${name} missed the shortest route on ${number(longer)} of ${number(puzzles)}; its mean is ${steps} moves.`,
  legend: `A puzzle's depth d is its fewest moves. Generated counts every neighbour listed, repeats included. The effective branching factor b* is the b for which ${BRANCHING_FORMULA}, where N is the mean generated.`,
};

export type ComparisonWords = typeof ENGLISH_COMPARISON;

const CHINESE_SETTINGS: Record<string, string> = {
  tiles: "数字华容道",
  plane: "无限平面",
  level: "关卡",
  size: "尺寸",
  goal: "目标状态",
  "blank-last": "空格在末尾",
  "blank-first": "空格在开头",
  snail: "螺旋",
  ties: "并列时取",
  deepest: "g 最大的",
  newest: "最新的",
  oldest: "最早的",
  order: "方向顺序",
};

const inChinese = (word: string) => CHINESE_SETTINGS[word.toLowerCase()] ?? word;

export const CHINESE_COMPARISON: ComparisonWords = {
  meanExpanded: "平均扩展次数",
  depthAxis: "深度（最少步数）",
  caption: (settings, sample, seed) =>
    `${settings.map((words) => words.map(inChinese).join(" ")).join("，")}：每个深度至多 ${number(sample)} 道题的平均值，随机种子为 ${seed}。`,
  depth: "深度",
  puzzles: "题数",
  expanded: "扩展",
  generated: "生成",
  notes: "备注",
  cells: { limit: "超限", unsuited: "不适用", skipped: "–" },
  at: (depth, note) => `深度 ${depth}：${note}`,
  short: {
    exhausted: (found) => (found ? `生成器只找到 ${number(found)} 道不同的题。` : "生成器没有找到这样的题。"),
    time: (found) => `生成 ${number(found)} 道题之后，生成器超时。`,
    memory: (found) => `生成 ${number(found)} 道题之后，生成器内存不足。`,
  },
  causes: {
    expansions: (most) => `扩展超过 ${number(most)} 次`,
    time: () => "超时",
    memory: () => "内存不足",
    unsuited: () => "无法从目标状态反向搜索",
  },
  failed: (name, cause) => `${name} 在一道题上${cause}，因此从这一深度起没有平均值。`,
  longer: (name, longer, puzzles, steps) =>
    `† ${name} 在 ${number(puzzles)} 道题中有 ${number(longer)} 道没有找到最短路径，平均 ${steps} 步。`,
  legend: `深度 d 是一道题的最少步数。“生成”计入每个后继节点，包括重复的。有效分支因子 b* 是满足 ${BRANCHING_FORMULA} 的 b，其中 N 为平均生成数。`,
};
