import type { Saved } from "../../../app/page-state.js";
import type { Translated } from "../../../messages/languages.js";
import { MESSAGES as BOARD_MESSAGES } from "../messages.js";

const english = {
  name: "Bloxorz",
  rules: "Roll the block until it stands on the hole, without falling off. Key explains the tiles.",
  formats: {
    poj3322: "Bloxorz I (POJ 3322)",
  },
  races: {
    detour: {
      name: "A detour",
      moral: "The way leads away from the goal, so the estimate is of little help.",
    },
  },

  level: "Level",
  previousLevel: "Previous level",
  nextLevel: "Next level",
  levelText: "Level text",
  hint: "Draw your own under Edit, or paste one: in this form, as a POJ 3322 grid, or as “o - S T” terrain.",
  ownName: ({ name }: Saved) =>
    typeof name === "string" ? name : name > 1 ? `My level ${name}` : "My level",
  otherVersion: (name: string) => `${name} (another version)`,
  otherLevel: "Another level",
  levelName: (level: { name: string; nameZh: string }) => level.name,
  save: "Save",
  create: "New",
  rename: "Rename",
  nameLabel: "The level's name",
  remove: "Delete",
  deleted: (name: string) => `Deleted “${name}”.`,
  undelete: "Undo delete",
  parted: (from: string, name: string) => `“${from}” has a newer version, so this one is kept as “${name}”.`,
  refused: (names: string[]) =>
    `Could not store ${names.map((name) => `“${name}”`).join(", ")}: the browser's storage is full or turned off. Save gives you a file to keep.`,

  editor: {
    board: "Level editor. Arrow keys move the cursor, Space uses the tool, and a tile's letter paints it.",
    palette: "Tools",
    tools: {
      ...BOARD_MESSAGES.en.tiles,
      wire: "Wire",
      pan: "Pan",
    },
    hints: {
      paint: "Click or drag to paint.",
      place: "Click to place it, then connect it with Wire.",
      start: "Click to stand the block. Drag over two cells to lay it down.",
      wire: "Pick a switch or a split tile.",
      bridges: "Pick its bridges. Each pick goes on: toggle (±), on (+), off (−), none.",
      cubes: "Pick the two cells where its cubes land.",
      pan: "Drag to move the view.",
    },
    toolHint: (tool: string, hint: string) => `${tool}: ${hint}`,
    cell: (row: number, column: number, tile: string) => `${row},${column}: ${tile}`,
  },
};

const chinese: typeof english = {
  name: "Bloxorz",
  rules: "滚动长方体，让它直立在洞口上，且不能掉下去。各种地砖的作用见“图例”。",
  formats: {
    poj3322: "Bloxorz I（POJ 3322）",
  },
  races: {
    detour: { name: "绕路", moral: "路径要先远离目标，所以估价函数作用不大。" },
  },

  level: "关卡",
  previousLevel: "上一关",
  nextLevel: "下一关",
  levelText: "关卡文本",
  hint: "可在“编辑”中绘制，也可粘贴这种文本、POJ 3322 网格或“o - S T”地形。",
  ownName: ({ name }) => (typeof name === "string" ? name : name > 1 ? `我的关卡 ${name}` : "我的关卡"),
  otherVersion: (name) => `${name}（另一版本）`,
  otherLevel: "其他关卡",
  levelName: (level) => level.nameZh,
  save: "保存",
  create: "新建",
  rename: "重命名",
  nameLabel: "关卡名称",
  remove: "删除",
  deleted: (name) => `已删除“${name}”。`,
  undelete: "撤销删除",
  parted: (from, name) => `“${from}”已有更新的版本，所以这一份另存为“${name}”。`,
  refused: (names) =>
    `无法存储${names.map((name) => `“${name}”`).join("、")}：浏览器的存储空间已满或被禁用。请用“保存”下载成文件。`,

  editor: {
    board: "关卡编辑器。方向键移动光标，空格键使用工具，按地砖对应的字母可直接绘制。",
    palette: "工具",
    tools: {
      ...BOARD_MESSAGES["zh-Hans"].tiles,
      wire: "连线",
      pan: "平移",
    },
    hints: {
      paint: "点击或拖动即可绘制。",
      place: "点击放置，再用“连线”把它接上。",
      start: "点击让长方体直立，拖过两格让它躺下。",
      wire: "选择一个开关或分裂砖。",
      bridges: "选择它控制的桥。每点一次依次变为：切换（±）、架起（+）、收起（−）、无。",
      cubes: "选择两个立方体落下的格子。",
      pan: "拖动即可移动视图。",
    },
    toolHint: (tool, hint) => `${tool}：${hint}`,
    cell: (row, column, tile) => `${row},${column}：${tile}`,
  },
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
