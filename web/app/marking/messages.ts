import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";

const english = {
  title: "Marking",
  invitation: "Drop your students' files here, or a whole folder. A form's CSV of codes will do too.",
  pickFiles: "Choose files",
  pickFolder: "Choose a folder",
  codes: "Or paste codes",
  addCodes: "Add codes",
  noCode: "There is no code in this. A code begins with FEWEST1 and ends with END.",
  pasted: (lot: number) => `Pasted text ${lot}`,
  tooMany: (most: number) =>
    `That is more than ${count(most, "file")}, so none was added. Choose a smaller folder.`,
  noFiles: "There are no files in that.",
  folderUnreadable: "That folder could not be read, so nothing was added. Try “Choose a folder”.",
  unstored: "This browser will not keep these submissions through a reload.",

  progress: "Progress",
  reading: (done: number, all: number) => `Reading ${number(done)} of ${count(all, "file")}…`,
  marking: (done: number, all: number) => `Marking ${number(done)} of ${number(all)}…`,
  stopped: (done: number, all: number) => `Stopped at ${number(done)} of ${number(all)}.`,
  stop: "Stop",
  resume: "Continue",
  marked: (students: number, mean: number, possible: number) =>
    students > 0
      ? `${count(students, "student")} marked. The mean is ${number(mean)} out of ${number(possible)}.`
      : "Nobody is marked yet.",
  save: "Download CSV",

  added: "What was added",
  files: "Several files",
  lot: (name: string, submissions: number) => `${name}: ${count(submissions, "submission")}`,
  passedOver: (names: string, more: number) =>
    `Passed over: ${names}${more > 0 ? ` and ${number(more)} more` : ""}`,
  remove: "Remove",
  removeLot: (name: string) => `Remove ${name}`,
  clear: "Clear all",
  bringBack: "Undo removing",

  refused: (submissions: number) => `Not marked: ${number(submissions)}`,
  causes: {
    zip: "This is a zip. If it holds submissions, unpack it and add the folder.",
    large: "This file is too large to be a submission.",
    unreadable: "This file could not be read.",
  },

  worst: "Questions that went worst",
  allRight: "Everyone has full marks.",
  share: (percent: number) => `${percent}% of the points`,
  tally: (full: number, unanswered: number) => `${number(full)} in full, ${number(unanswered)} unanswered`,

  table: "Marks",
  tableHint: "Choose a name or a score to replay the answers.",
  find: "Find a student",
  nobody: "No student has that name.",
  student: "Student",
  total: "Total",
  column: (question: number) => `Q${question}`,
  outOf: "Out of",
  mean: "Mean",
  previousStudent: "Previous student",
  nextStudent: "Next student",
};

export type MarkingWords = typeof english;

const chinese: MarkingWords = {
  title: "批改",
  invitation: "把学生的答卷文件或整个文件夹拖到这里。含有答卷码的表单 CSV 也可以。",
  pickFiles: "选择文件",
  pickFolder: "选择文件夹",
  codes: "或粘贴答卷码",
  addCodes: "添加答卷码",
  noCode: "这段文字里没有答卷码。答卷码以 FEWEST1 开头，以 END 结尾。",
  pasted: (lot) => `粘贴的文字 ${lot}`,
  tooMany: (most) => `文件超过 ${number(most)} 个，均未添加。请选择小一些的文件夹。`,
  noFiles: "其中没有文件。",
  folderUnreadable: "无法读取该文件夹，未添加任何内容。请试试“选择文件夹”。",
  unstored: "此浏览器无法保存这些答卷，刷新后需要重新添加。",

  progress: "进度",
  reading: (done, all) => `正在读取文件：${number(done)} / ${number(all)}…`,
  marking: (done, all) => `正在批改：${number(done)} / ${number(all)}…`,
  stopped: (done, all) => `已停止：${number(all)} 份批改了 ${number(done)} 份。`,
  stop: "停止",
  resume: "继续",
  marked: (students, mean, possible) =>
    students > 0
      ? `已批改 ${number(students)} 名学生。平均 ${number(mean)} 分，满分 ${number(possible)} 分。`
      : "还没有可评分的答卷。",
  save: "下载 CSV",

  added: "已添加的内容",
  files: "多个文件",
  lot: (name, submissions) => `${name}：${number(submissions)} 份`,
  passedOver: (names, more) => `已略过：${names}${more > 0 ? `，以及另外 ${number(more)} 个` : ""}`,
  remove: "移除",
  removeLot: (name) => `移除 ${name}`,
  clear: "全部清除",
  bringBack: "撤销移除",

  refused: (submissions) => `未评分：${number(submissions)} 份`,
  causes: {
    zip: "这是压缩包。如果其中有答卷，请解压后添加文件夹。",
    large: "文件太大，不可能是答卷。",
    unreadable: "无法读取此文件。",
  },

  worst: "失分最多的题",
  allRight: "所有学生都是满分。",
  share: (percent) => `得分率 ${percent}%`,
  tally: (full, unanswered) => `${number(full)} 人满分，${number(unanswered)} 人未答`,

  table: "成绩",
  tableHint: "点击姓名或分数，可在棋盘上回放作答。",
  find: "查找学生",
  nobody: "没有这名学生。",
  student: "学生",
  total: "总分",
  column: (question) => `题${question}`,
  outOf: "满分",
  mean: "平均",
  previousStudent: "上一名学生",
  nextStudent: "下一名学生",
};

export const MESSAGES: Translated<MarkingWords> = { en: english, "zh-Hans": chinese };
