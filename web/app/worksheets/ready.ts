// The sheets in worksheets/, which the command line takes as they are.
import astar from "../../../worksheets/astar.json" with { type: "json" };
import astarZh from "../../../worksheets/astar.zh.json" with { type: "json" };
import bloxorz from "../../../worksheets/bloxorz-2.json" with { type: "json" };
import bloxorzZh from "../../../worksheets/bloxorz-2.zh.json" with { type: "json" };
import eight from "../../../worksheets/eight-puzzle.json" with { type: "json" };
import eightZh from "../../../worksheets/eight-puzzle.zh.json" with { type: "json" };
import type { Translated } from "../../messages/languages.js";

export const READY: { sheets: Translated<object>; about: Translated<string> }[] = [
  {
    sheets: { en: eight, "zh-Hans": eightZh },
    about: {
      en: "Routes, parity, and the order in which one wave and two expand their nodes.",
      "zh-Hans": "最短路径、逆序对，以及广度优先搜索和双向广搜的扩展顺序。",
    },
  },
  {
    sheets: { en: astar, "zh-Hans": astarZh },
    about: {
      en: "Three estimates worked by hand, and then greedy search and A*, node by node.",
      "zh-Hans": "手算三种估价值，再逐个节点模拟贪心搜索和 A*。",
    },
  },
  {
    sheets: { en: bloxorz, "zh-Hans": bloxorzZh },
    about: {
      en: "From rolling the block by hand to a count that no search could reach.",
      "zh-Hans": "从动手滚动长方体，到搜索必然超时的大数据。",
    },
  },
];
