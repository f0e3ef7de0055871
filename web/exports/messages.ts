import type { Translated } from "../messages/languages.js";
import { count, number } from "../messages/numbers.js";

const english = {
  untitled: "Worksheet",
  question: (index: string) => `Question ${index}`,
  variant: (index: string) => `Variant ${index}`,
  points: (points: number) => count(points, "point"),
  orNoSolution: (answer: number) => `If the goal cannot be reached, answer ${answer}.`,

  yes: "Yes: the goal can be reached.",
  no: "No: the goal cannot be reached.",
  noSolution: (answer: number) => `${answer}: the goal cannot be reached.`,
  estimate: (value: number) => `h = ${number(value)}`,
  fewest: (steps: number) => `${count(steps, "move")}.`,
  suchAs: (moves: string) => ` One shortest route is ${moves}.`,

  moodle: {
    trueOrFalse: "Answer True for yes, and False for no.",
    again: "That is not right. Try again.",
  },

  paper: {
    /** Between sentences. */
    space: " ",
    name: "Name",
    mark: (possible: number) => `Mark, out of ${number(possible)}`,
    moves: "Moves",
    answer: "Answer",
    choices: ["Yes", "No"],
    halfMarks: "A longer route earns half the points.",
    swap: "S swaps to the other cube, and is not counted.",
    key: "Key",
    marking:
      "Any route of the fewest moves earns full points, and a longer one half. A list of nodes earns the share of them that are right.",
    turns: (turns: number) =>
      `The start is expanded first. Write or draw the next ${turns === 1 ? "one" : `${turns}, in order`}.`,
    order: (order: string) => `Neighbours are generated in the order ${order}.`,
    ties: (rule: string) => `Ties go to ${rule}; a node's age is from when it was first generated.`,
    seen: "A position that has been seen before is skipped.",
    shorter: "A position that has been seen before is skipped, unless the new way to it is shorter.",
    waves: "The wave from the start goes first, and a wave goes on if the two layers are the same size.",
    heuristic: (rule: string) => `h is the heuristic. ${rule}`,
    estimates: "Values of h, with more than you need:",
  },
};

export type ExportWords = typeof english;

const chinese: ExportWords = {
  untitled: "练习卷",
  question: (index) => `第 ${index} 题`,
  variant: (index) => `${index} 号卷`,
  points: (points) => `${number(points)} 分`,
  orNoSolution: (answer) => `如果无法到达目标，请回答 ${answer}。`,

  yes: "能到达目标。",
  no: "不能到达目标。",
  noSolution: (answer) => `${answer}：无法到达目标。`,
  estimate: (value) => `h = ${number(value)}`,
  fewest: (steps) => `${number(steps)} 步。`,
  suchAs: (moves) => `一条最短路径是 ${moves}。`,

  moodle: {
    trueOrFalse: "能到达请选“对”，不能请选“错”。",
    again: "不对，请再试一次。",
  },

  paper: {
    space: "",
    name: "姓名",
    mark: (possible) => `得分（满分 ${number(possible)}）`,
    moves: "走法",
    answer: "答案",
    choices: ["能", "不能"],
    halfMarks: "路径不是最短的，得一半分。",
    swap: "S 表示切换到另一个立方体，不计步数。",
    key: "参考答案",
    marking: "步数最少的路径都得满分，更长的路径得一半分。节点序列按答对的比例给分。",
    turns: (turns) => `最先扩展的是初始状态。请按顺序写出或画出接下来的 ${turns} 个。`,
    order: (order) => `后继节点的生成顺序是${order}。`,
    ties: (rule) => `并列时取${rule}；节点的新旧按首次生成的时间计。`,
    seen: "访问过的状态不再入队。",
    shorter: "访问过的状态不再入队，除非新路径更短。",
    waves: "从初始状态一侧开始；两侧当前层的节点一样多时，不换边。",
    heuristic: (rule) => `h 是估价函数。${rule}`,
    estimates: "各状态的 h 值（不一定都用到）：",
  },
};

export const MESSAGES: Translated<ExportWords> = { en: english, "zh-Hans": chinese };
