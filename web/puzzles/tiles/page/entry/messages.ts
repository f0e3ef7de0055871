import type { Translated } from "../../../../messages/languages.js";
import { MOST_MEGABYTES, MOST_MEGAPIXELS } from "./photo-file.js";

const english = {
  enter: "Enter your own puzzle",
  ways: { numbers: "Numbers", photo: "Photo" },
  close: "Close",
  size: "Size",
  rows: "Rows",
  columns: "Columns",
  board: "Your puzzle",
  keys: "Tiles to put in",
  blank: "Blank",
  empty: "not filled in",
  place: (row: number, column: number) => `Row ${row}, column ${column}: `,
  next: "tap its number, or Blank.",
  correct: "tap the right number. One that is in use changes places with it.",
  full: "All in. Tap a tile to correct it, or press Done.",
  used: (tile: number) => `${tile || "The blank"} is on the board already.`,
  tooLarge: (tile: number, largest: number) => `There is no ${tile}: this size ends at ${largest}.`,
  takeBack: "Take back",
  clear: "Clear",
  done: "Done",

  welcome:
    "Cut a picture into tiles. For a real toy, use a photo of its finished picture, such as the one on its box.",
  choose: "Choose a photo…",
  camera: "Take a photo…",
  privacy: `Or drop or paste one, of up to ${MOST_MEGABYTES} MB. It stays on this device: no link, share or saved figure holds it.`,
  another: "Another photo…",
  remove: "Remove the photo",
  stages: {
    crop: "1 of 3: pick the size, then drag and zoom the picture to fill the grid.",
    blank: "2 of 3: tap the place where the blank belongs in the finished picture.",
    match: "3 of 3: tap two tiles to swap them, until this looks like your toy.",
  },
  cropKeys: "Crop. The arrows move the grid over the photo, finely with Shift. Plus and minus zoom.",
  zoom: "Zoom",
  turn: "Turn a quarter clockwise",
  showNumbers: "Show numbers",
  shuffle: "Shuffle",
  previous: "Previous",
  onward: "Next",
  missing: "The photo is no longer on this device, so the tiles show their numbers.",
  faults: {
    tooManyBytes: (name: string) =>
      `“${name}” is past the limit of ${MOST_MEGABYTES} MB. Use a smaller copy, or a screenshot of it.`,
    tooManyPixels: (name: string) =>
      `“${name}” is past the limit of ${MOST_MEGAPIXELS} megapixels. Use a smaller copy, or a screenshot of it.`,
    unreadable: (name: string) =>
      `This browser cannot read “${name}”: it is damaged, or of a kind such as HEIC. Use a JPEG or PNG, or a screenshot of it.`,
  },
};

export type Messages = typeof english;

const chinese: Messages = {
  enter: "录入我的拼图",
  ways: { numbers: "数字", photo: "照片" },
  close: "关闭",
  size: "尺寸",
  rows: "行数",
  columns: "列数",
  board: "你的拼图",
  keys: "可填入的方块",
  blank: "空格",
  empty: "未填",
  place: (row, column) => `第 ${row} 行第 ${column} 列：`,
  next: "点它的数字，或点“空格”。",
  correct: "点正确的数字；若该数字已填过，两格会互换。",
  full: "填好了。点方块可以修改，或点“完成”。",
  used: (tile) => `${tile ? `${tile} ` : "空格"}已经填过了。`,
  tooLarge: (tile, largest) => `没有 ${tile}：这个尺寸最大到 ${largest}。`,
  takeBack: "撤回",
  clear: "清空",
  done: "完成",

  welcome: "把一张图片切成方块。要解手里的拼图，请用它拼好后的样子，比如包装盒上的图。",
  choose: "选择照片…",
  camera: "拍照…",
  privacy: `也可以拖入或粘贴，最大 ${MOST_MEGABYTES} MB。照片只留在本机，不会进入链接、分享内容或保存的插图。`,
  another: "换一张…",
  remove: "移除照片",
  stages: {
    crop: "第 1 步（共 3 步）：选好尺寸，再拖动、缩放图片，让它对齐网格。",
    blank: "第 2 步（共 3 步）：拼好后空格在哪里，就点哪里。",
    match: "第 3 步（共 3 步）：点两个方块来交换，直到和手里的拼图一样。",
  },
  cropKeys: "裁剪。方向键在照片上移动网格，按住 Shift 可微调；加号和减号缩放。",
  zoom: "缩放",
  turn: "顺时针旋转 90°",
  showNumbers: "显示编号",
  shuffle: "打乱",
  previous: "上一步",
  onward: "下一步",
  missing: "本机上已没有这张照片，方块改为显示数字。",
  faults: {
    tooManyBytes: (name) => `“${name}”超过了 ${MOST_MEGABYTES} MB 的上限。请换用较小的副本或它的截图。`,
    tooManyPixels: (name) =>
      `“${name}”超过了 ${MOST_MEGAPIXELS / 100} 亿像素的上限。请换用较小的副本或它的截图。`,
    unreadable: (name) =>
      `此浏览器无法读取“${name}”：文件已损坏，或是 HEIC 等不支持的格式。请换用 JPEG、PNG 或它的截图。`,
  },
};

export const MESSAGES: Translated<Messages> = { en: english, "zh-Hans": chinese };
