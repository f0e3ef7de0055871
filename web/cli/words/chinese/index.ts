// chinese.cjs: what the command loads only in a Chinese locale.
import { chinese as messages } from "../../../messages/chinese.js";
import { CHINESE_PUZZLE_HELP } from "../../../puzzles/definitions.js";
import { CHINESE_COMPARISON } from "../../../tables/comparison-words.js";
import type { Words } from "../english/index.js";
import { commonOptions, help, searchOptions } from "./help.js";
import { SHORTAGES, testing } from "./testing.js";

const goalName = (goal: string) =>
  Object.values(CHINESE_PUZZLE_HELP).find(({ goals }) => goals?.[goal])?.goals?.[goal] ?? goal;

export const chinese: Words = {
  ...testing,
  help,
  searchOptions,
  commonOptions,
  diagnostics: messages.diagnostics,
  puzzles: CHINESE_PUZZLE_HELP,
  allPuzzles: "通用",

  // Arguments
  noFlag: (flag) => `没有选项 ${flag}；参见 fewest --help`,
  flagNeedsValue: (flag) => `选项 ${flag} 缺少参数；参见 fewest --help`,
  flagTakesNoValue: (flag) => `选项 ${flag} 不带参数；参见 fewest --help`,
  noPuzzle: (names) => `请在命令之后写出谜题名：${names.join("、")}；参见 fewest --help`,
  startTwice: "初始状态给了两次",
  noStart: "请在谜题名之后、用 --file 或从标准输入给出初始状态",
  noCommand: (command) => `没有命令“${command}”；参见 fewest --help`,
  generateUsage: "generate 后面先写谜题名，再写 --steps 20 这样的选项",
  ignored: (command, argument) => `${command} 忽略了 ${argument}`,
  ignoredWithout: (command, flag, algorithms) =>
    `${command} 忽略了 --${flag}：它只对 --algorithm ${algorithms.join("、")} 有效`,

  // Files
  causes: {
    ENOENT: "文件不存在",
    EISDIR: "这是文件夹",
    ENOTDIR: "路径上有同名文件",
    EEXIST: "路径上有同名文件",
    EACCES: "没有权限",
    ENOSPC: "磁盘已满",
    EDQUOT: "磁盘配额已用完",
  },
  about: (file, message) => `${file}：${message}`,
  standardInput: "标准输入",
  cannotRead: (name, cause) => `无法读取 ${name}：${cause}`,
  cannotPrint: (cause) => `无法输出：${cause}`,
  noOutputFile: "--output 需要一个文件名",
  wouldOverwrite: (path) => `--output 会覆盖 ${path}，因此没有写入；请换一个文件名`,
  noFolder: "文件夹不存在",
  cannotWrite: (path, cause) => `无法写入 ${path}：${cause}`,

  // Answers
  verdict: messages.check.verdict,
  unsolvable: "无解。",
  outOf: (limit) => `${SHORTAGES[limit]}。`,
  effort: (expanded, generated, stored, milliseconds) =>
    `扩展 ${expanded}，生成 ${generated}，存储峰值 ${stored}，用时 ${milliseconds} 毫秒。`,
  noSearch: (milliseconds) => `无需搜索，用时 ${milliseconds} 毫秒。`,
  outOfWithBound: (limit, steps) => `${SHORTAGES[limit]}：至少需要 ${steps} 步。`,
  row: (row) => `第 ${row} 行：`,
  column: (column) => `第 ${column} 列：`,
  rowByRow: (steps) => `${steps} 步，逐行还原；可能有更短的路径。`,
  fewest: (steps) => `${steps} 步，已是最少步数。`,
  unproven: (steps, least) => `${steps} 步；尚未证明最优，至少需要 ${least} 步。`,
  goal: (goal) => `目标状态：${goalName(goal)}。`,
  otherGoal: (goal) => `如果目标应为“${goalName(goal)}”，请加上 --goal ${goal}。`,
  noSolution: "无解",
  shortOf: (limit) => SHORTAGES[limit] ?? limit,
  atMost: (steps) => `至多 ${steps}`,
  inPuzzle: (index, message) => `第 ${index} 题：${message}`,
  batchHeadings: ["初始状态", "最少步数", "走法"],
  generatedOnly: (limit, made, count) => `${SHORTAGES[limit]}，${count} 道题只生成了 ${made} 道`,
  repeats: (found) => `生成器只找到 ${found} 道不同的题，其余是重复的`,
  routes: (routes, steps) => `${routes} 条最短路径，每条 ${steps} 步。`,
  firstRoutes: (listed) => `以上是字典序最小的 ${listed} 条；用 --list 可列出更多。`,
  start: "初始状态",
  startOfRound: (threshold) => `初始状态，阈值 ${threshold}`,
  fromGoal: "目标状态",
  reachedBy: (move, parent) => `由 #${parent} 走 ${move}`,
  firstExpansions: (listed) => `以上是前 ${listed} 次扩展；用 --count 可列出更多。`,
  frontierEmpty: "待扩展队列为空，所以无解。",
  found: (steps, moves) => `找到 ${steps} 步的路径${moves ? `：${moves}` : ""}。`,
  traceHeadings: ["状态", "来源"],
  comparing: (depth, percent) => `深度 ${depth}，${percent}%`,
  comparison: CHINESE_COMPARISON,

  // Worksheets
  unreadable: "无法读取：",
  oneStudent: "请用 --student 指定一名学生",
  marked: (students, leftOut, worst) =>
    [
      `已批改 ${students} 名学生`,
      leftOut > 0 && `${leftOut} 份未评分`,
      worst.length > 0 && `得分率最低的题：${worst.join("、")}`,
    ]
      .filter(Boolean)
      .join("；"),
  nameSubmissions: "请在练习卷之后给出答卷：文件、文件夹，或含有答卷码的文本文件",
  noSubmissions: (paths) => `${paths} 中没有答卷`,
  marking: (done, total) => `已批改 ${done} / ${total}`,
  noNames: (path) => `${path} 中没有姓名；请每行写一个`,
  exportUsage: (choices) => `export 需要 --as ${choices} 和 --output FILE`,
  exporting: (percent) => `正在导出，${percent}%`,
  notForMoodle: (questions) => `Moodle 只能批改数值题和判断题，因此不含这些题：${questions.join("、")}`,
  worksheetUsage: "请用 fewest worksheet deal、mark 或 export，后接练习卷文件；参见 fewest --help",
};
