import type { Translated } from "../messages/languages.js";
import { count, number } from "../messages/numbers.js";

const english = {
  start: "Start",
  atLeast: (steps: number) => `No route has fewer than ${count(steps, "move")}.`,
  listing: (title: string, letters: string) => `${title}: ${letters}`,
  swaps: "S swaps the cubes, and does not count as a move.",
  summary: (shown: number, all: number) =>
    `A summary: the route is too long to show whole, so these are ${shown} of its ${number(all)} positions.`,
  searchTask: (name: string) => `Search by hand: ${name}`,
  treeCut: (expanded: number) =>
    `The whole tree is too large to draw. This is the part after ${count(expanded, "expansion")}.`,
  round: (threshold: number) => `This is the round with threshold ${number(threshold)}.`,
  treeLegend: (key: string, moves: string) =>
    `Under each node is its ${key}; beside it, its name and its turn to be expanded (#). Dashed nodes are the frontier, and faded ones were cut off. Letters are ${moves.toLowerCase()}.`,
  race: (searches: number) => `${searches} searches of one puzzle`,
  logarithmic: "The scale is logarithmic.",
  measured: (positions: number) => `Measured on ${count(positions, "position")}.`,
  overestimates: "A square is an overestimate, and a triangle is off the scale.",
  experiments: "Mean expansions by depth",
};

export type FigureWords = typeof english;

const chinese: FigureWords = {
  start: "初始状态",
  atLeast: (steps) => `任何走法都不少于 ${number(steps)} 步。`,
  listing: (title, letters) => `${title}：${letters}`,
  swaps: "S 表示切换立方体，不计步数。",
  summary: (shown, all) => `节选：路径太长，这里只显示 ${number(all)} 个状态中的 ${shown} 个。`,
  searchTask: (name) => `手工模拟搜索：${name}`,
  treeCut: (expanded) => `整棵树太大，这里只画到第 ${number(expanded)} 次扩展。`,
  round: (threshold) => `这是阈值为 ${number(threshold)} 的一轮。`,
  treeLegend: (key, moves) =>
    `节点下方是它的 ${key}，旁边是名称和扩展次序（#）。虚线框表示待扩展，淡色表示被剪枝。字母是${moves}。`,
  race: (searches) => `同一道题的 ${searches} 种搜索`,
  logarithmic: "纵轴为对数刻度。",
  measured: (positions) => `共统计 ${number(positions)} 个状态。`,
  overestimates: "方块表示高估，三角形表示超出了纵轴的范围。",
  experiments: "各深度的平均扩展次数",
};

export const MESSAGES: Translated<FigureWords> = { en: english, "zh-Hans": chinese };
