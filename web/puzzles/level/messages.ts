import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";
import { MESSAGES as BLOCK } from "../block/messages.js";

const english = {
  ...BLOCK.en,
  howToPlay: "Stand the block on the hole. Tap, swipe or use the arrows.",
  afterFall: "The block fell. Make another move instead.",

  block: (cells: string[]) =>
    cells.length === 1 ? `The block stands on ${cells[0]}.` : `The block lies on ${cells.join(" and ")}.`,
  cubes: ([active, idle]: string[]) => `The moving cube is on ${active}, and the other on ${idle}.`,
  layout: (rows: number, columns: number, goal: string) =>
    `The goal is at ${goal} of ${count(rows, "row")} and ${count(columns, "column")}.`,
  tiles: {
    floor: "Floor",
    void: "Void",
    fragile: "Fragile",
    start: "Start",
    goal: "Goal",
    soft: "Soft switch",
    heavy: "Heavy switch",
    split: "Split tile",
    absent: "Bridge, down",
    present: "Bridge, up",
  },
  row: (row: number, stretches: string[]) => `Row ${row}: ${stretches.join("; ") || "empty"}.`,
  stretch: (tile: string, first: number, last: number) =>
    `${tile} at ${first}${last > first ? ` to ${last}` : ""}`,
  wires: {
    toggle: (from: string, to: string) => `${from} toggles the bridge at ${to}.`,
    on: (from: string, to: string) => `${from} raises the bridge at ${to}.`,
    off: (from: string, to: string) => `${from} drops the bridge at ${to}.`,
    split: (from: string, to: string) => `${from} sends a cube to ${to}.`,
  },
  keyTitle: "Key",
  key: {
    goal: "Stand the block on it to win. Off the edge, it falls.",
    fragile: "Gives way under the block standing.",
    soft: "Anything presses it. Its wires raise (+), drop (−) or toggle (±) bridges.",
    heavy: "Only the block standing presses it. Its wires raise (+), drop (−) or toggle (±) bridges.",
    split: "Stand on it to become two cubes, at 1 and 2. Space swaps them; they join when they touch.",
    absent: "Holds nothing until a switch raises it.",
    present: "Holds until a switch drops it.",
  },
  won: "The block dropped into the goal.",
  fell: "The block fell.",
  reach: "The block can reach only the shaded cells.",
};

const chinese: typeof english = {
  ...BLOCK["zh-Hans"],
  howToPlay: "让长方体直立在洞口上。可点击、滑动或用方向键。",
  afterFall: "长方体掉下去了，请换一步。",

  block: (cells) => (cells.length === 1 ? `长方体立在 ${cells[0]}。` : `长方体躺在 ${cells.join(" 和 ")}。`),
  cubes: ([active, idle]) => `当前立方体在 ${active}，另一个在 ${idle}。`,
  layout: (rows, columns, goal) => `地图共 ${number(rows)} 行 ${number(columns)} 列，目标在 ${goal}。`,
  tiles: {
    floor: "地面",
    void: "空洞",
    fragile: "易碎地面",
    start: "起点",
    goal: "目标",
    soft: "轻触开关",
    heavy: "重压开关",
    split: "分裂砖",
    absent: "桥（收起）",
    present: "桥（架起）",
  },
  row: (row, stretches) => `第 ${row} 行：${stretches.join("；") || "空"}。`,
  stretch: (tile, first, last) => `第 ${first}${last > first ? ` 至 ${last}` : ""} 列是${tile}`,
  wires: {
    toggle: (from, to) => `${from} 切换 ${to} 的桥。`,
    on: (from, to) => `${from} 架起 ${to} 的桥。`,
    off: (from, to) => `${from} 收起 ${to} 的桥。`,
    split: (from, to) => `${from} 把一个立方体送到 ${to}。`,
  },
  keyTitle: "图例",
  key: {
    goal: "让长方体直立其上即可过关；滚出边缘则会掉落。",
    fragile: "长方体直立其上时会碎裂。",
    soft: "任何接触都会触发。连线会架起（+）、收起（−）或切换（±）桥。",
    heavy: "只有长方体直立时才会触发。连线会架起（+）、收起（−）或切换（±）桥。",
    split: "直立其上会分成两个立方体，落在 1 和 2。空格键切换，相邻时合并。",
    absent: "被开关架起之前不能通行。",
    present: "被开关收起之前可以通行。",
  },
  won: "长方体落入了目标洞口。",
  fell: "长方体掉下去了。",
  reach: "长方体只能到达着色的格子。",
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
