// The workbench's strings. A puzzle's starters are in its own folder.
import type { Messages } from "../../messages/english.js";
import type { Translated } from "../../messages/languages.js";
import { count, number } from "../../messages/numbers.js";

/** A number that is not whole keeps its digits: “3 is more than 3” would explain nothing. */
const exactly = (value: number) =>
  Number(value.toFixed(3)) === value && value < 1e15 ? number(value) : value;

const english = {
  write: "Write your own",
  reopen: "Open your own",
  builtIn: "← Built-in",
  builtInTitle: "The built-in heuristic against the true distance",
  starters: "Starters",
  bringBack: "Bring back your earlier code",
  code: "Your heuristic, in JavaScript",
  keys: "Ctrl+Enter runs it. Tab indents; Escape and then Tab leaves the box.",
  run: "Run",
  toLab: "Watch in Lab",
  toRace: "Enter in Race",
  findings: "Findings",
  invitation:
    "Press Run to compare this function with the true distances: is it admissible, is it consistent, and how much search does it save?",
  contained: "Code runs only when you press Run, in a sandbox with no network and no access to this page.",
  changed: "The code has changed. Run it again.",
  guess: (name: string) => `The function that ran is ${name}. Name one h to choose it.`,
  stages: {
    listing: "Finding the true distances…",
    estimating: "Calling your function…",
    judging: "Comparing…",
    searching: "Running A*…",
  },
  stopped: "Stopped.",
  limit: (cause: string) => `${cause}: there are too many positions to check within the budget.`,

  gate: {
    title: "This search uses the heuristic below, which has not run yet.",
    edit: "Edit the code",
    decline: "Use the built-in heuristic",
  },

  scope: {
    all: (states: number) => `Checked on all ${number(states)} positions.`,
    window: (states: number, cells: number) =>
      `Checked on the ${number(states)} positions within ${number(cells)} cells of the goal. The plane goes on, so a pass is not a proof.`,
    sample: (states: number) =>
      `Checked on a sample of ${count(states, "position")}, so a pass is not a proof.`,
  },
  admissible: {
    true: "Admissible",
    false: "Not admissible",
    undefined: "No overestimate found",
    holds: "It is never more than the true distance, so A* finds a shortest route.",
    fails: (states: number, estimate: number, distance: number) =>
      `It is too high on ${count(states, "position")}. This one is nearest to the goal: it says ${exactly(estimate)}, and ${count(distance, "move")} will do.`,
  },
  consistent: {
    true: "Consistent",
    false: "Not consistent",
    undefined: "No inconsistency found",
    holds: "No move lowers it by more than 1.",
    fails: (moves: number, move: string, from: number, to: number) =>
      `It falls by more than 1 on ${count(moves, "move")}. Here the move ${move} takes it from ${exactly(from)} to ${exactly(to)}.`,
  },
  exact: {
    true: "Exact on every position checked",
    false: "Not exact",
    fails: (exact: number, position: string, estimate: number, distance: number) =>
      `It is right on ${count(exact, "position")}. The nearest miss is ${position}: it says ${exactly(estimate)}, and the true distance is ${number(distance)}.`,
  },
  route: (moves: string) => `Shortest route: ${moves}`,
  atGoal: "This is the goal.",
  playRoute: "Play the route",
  estimate: (value: number) => `h = ${exactly(value)}`,
  allZero: "It returns 0 everywhere. Is it reading the fields of its argument?",

  means: (estimate: number, distance: number, exact: number) =>
    `The mean estimate is ${number(estimate)}, and the true mean ${number(distance)}. It is exact on ${count(exact, "position")}.`,
  legend: "A mark grows with its number of positions, and the solid line is the mean.",
  legendOver: " A square is an overestimate.",
  legendOffScale: " A triangle is off the scale.",

  rivals: {
    title: "Does it dominate ours?",
    columns: ["Heuristic", "Yours is higher", "Yours is lower", "Verdict"],
    dominates: "yours dominates",
    higher: "never lower, but overestimates",
    dominated: "ours dominates",
    same: "the same",
    neither: "neither",
  },
  effort: {
    title: "Mean expansions of A* on the same starts",
    columns: ["Moves", "Starts", "Yours"],
    longer: "Routes too long",
    tooMany: "A dash means that a start took over 100,000 expansions.",
  },

  errors: {
    onLine: (text: string, line: number) => `${text} (line ${line})`,
    empty: "There is no code yet. Write a function in the Heuristics view.",
    tooLong: (most: number) => `The code may have at most ${number(most)} characters.`,
    unmatched: (bracket: string) => `SyntaxError: this “${bracket}” has no partner`,
    notJavaScript: ". The box takes JavaScript; the command “fewest audit” checks other languages.",
    noFunction: "The code defines no function to call.",
    parameters: (fields: string) =>
      `The function gets one argument. Write its parameters in braces: ({ ${fields} })`,
    endless: (seconds: number) =>
      `The code gave no answer for ${seconds} seconds, and was stopped. Look for a loop that never ends, or one that fills the memory.`,
    garbled: "The code sent something other than its estimates, and was stopped.",
    closed: "The code was stopped.",
    scriptForbidden: (hash: string) =>
      `The sandbox did not start. If this site has a content security policy, add ${hash} to its script-src and blob: to its worker-src.`,
    workerForbidden:
      "The sandbox may not start a worker. Add blob: to the worker-src of this site's content security policy.",
    trustedTypes:
      "This site requires Trusted Types, which forbids the sandbox. Put embed-course.html in an iframe, served without that rule.",
  },
};

export type OwnWords = typeof english;

const chinese: OwnWords = {
  write: "自己写一个",
  reopen: "打开你的函数",
  builtIn: "← 内置函数",
  builtInTitle: "内置估价函数与真实距离的对比",
  starters: "示例",
  bringBack: "找回之前的代码",
  code: "你的估价函数（JavaScript）",
  keys: "Ctrl+Enter 运行。Tab 缩进；先按 Esc 再按 Tab 可离开输入框。",
  run: "运行",
  toLab: "演示搜索过程",
  toRace: "加入算法对比",
  findings: "检验结果",
  invitation: "点击“运行”，把这个函数与真实距离逐一比较：它可采纳吗？一致吗？能省下多少搜索？",
  contained: "代码只在你点击“运行”后才执行，并且处于沙箱中：不能联网，也不能访问本页面。",
  changed: "代码已修改，请重新运行。",
  guess: (name) => `运行的函数是 ${name}。想用哪个函数，就把它命名为 h。`,
  stages: {
    listing: "正在计算真实距离…",
    estimating: "正在调用你的函数…",
    judging: "正在比较…",
    searching: "正在运行 A*…",
  },
  stopped: "已停止。",
  limit: (cause) => `${cause}：状态太多，无法在时间和内存限制内检验完。`,

  gate: {
    title: "这次搜索要用下面的估价函数，它还没有运行过。",
    edit: "编辑代码",
    decline: "改用内置估价函数",
  },

  scope: {
    all: (states) => `已检验全部 ${number(states)} 个状态。`,
    window: (states, cells) =>
      `已检验距目标 ${number(cells)} 格以内的 ${number(states)} 个状态。平面是无限的，所以通过检验不等于证明。`,
    sample: (states) => `只抽样检验了 ${number(states)} 个状态，所以通过检验不等于证明。`,
  },
  admissible: {
    true: "可采纳",
    false: "不可采纳",
    undefined: "未发现高估",
    holds: "估价值从不超过真实距离，所以 A* 找到的一定是最短路径。",
    fails: (states, estimate, distance) =>
      `有 ${number(states)} 个状态被高估。下面是离目标最近的反例：估价值是 ${exactly(estimate)}，其实只要 ${number(distance)} 步。`,
  },
  consistent: {
    true: "一致",
    false: "不一致",
    undefined: "未发现不一致",
    holds: "每走一步，估价值至多减少 1。",
    fails: (moves, move, from, to) =>
      `有 ${number(moves)} 处只走一步，估价值就减少了不止 1。例如这里走 ${move}，估价值从 ${exactly(from)} 降到 ${exactly(to)}。`,
  },
  exact: {
    true: "在检验过的状态上完全精确",
    false: "不精确",
    fails: (exact, position, estimate, distance) =>
      `它在 ${number(exact)} 个状态上正确。离目标最近的反例是 ${position}：估价值是 ${exactly(estimate)}，真实距离是 ${number(distance)}。`,
  },
  route: (moves) => `最短路径：${moves}`,
  atGoal: "这就是目标状态。",
  playRoute: "播放路径",
  estimate: english.estimate,
  allZero: "函数总是返回 0，请检查是否读取了参数中的字段。",

  means: (estimate, distance, exact) =>
    `平均估价值是 ${number(estimate)}，真实距离的平均值是 ${number(distance)}。它在 ${number(exact)} 个状态上完全精确。`,
  legend: "标记越大，状态越多；实线是平均值。",
  legendOver: "方块表示高估。",
  legendOffScale: "三角形表示超出了纵轴的范围。",

  rivals: {
    title: "与内置函数比较",
    columns: ["估价函数", "你的更高", "你的更低", "结论"],
    dominates: "你的更优",
    higher: "处处不低于内置，但会高估",
    dominated: "内置的更优",
    same: "完全相同",
    neither: "各有高低",
  },
  effort: {
    title: "A* 在同一批初始状态上的平均扩展次数",
    columns: ["步数", "题数", "你的"],
    longer: "非最短路径",
    tooMany: "横线表示有的题扩展次数超过了 100,000。",
  },

  errors: {
    onLine: (text, line) => `${text}（第 ${line} 行）`,
    empty: "还没有代码。请在“估价函数”视图中写一个函数。",
    tooLong: (most) => `代码最多 ${number(most)} 个字符。`,
    unmatched: (bracket) => `语法错误：这个“${bracket}”没有配对的括号`,
    notJavaScript: "。这里只接受 JavaScript；其他语言请用命令“fewest audit”检验。",
    noFunction: "代码中没有可以调用的函数。",
    parameters: (fields) => `函数只接收一个参数。请把各个字段写在花括号里：({ ${fields} })`,
    endless: (seconds) =>
      `代码 ${seconds} 秒没有给出结果，已被停止。请检查是否有死循环，或者耗尽内存的循环。`,
    garbled: "代码传回了估价值以外的内容，已被停止。",
    closed: "代码已被停止。",
    scriptForbidden: (hash) =>
      `沙箱未能启动。如果本站有内容安全策略，请在 script-src 中加入 ${hash}，并在 worker-src 中加入 blob:。`,
    workerForbidden: "沙箱无法启动 Worker。请在本站内容安全策略的 worker-src 中加入 blob:。",
    trustedTypes:
      "本站强制使用 Trusted Types，沙箱因此无法创建。请改用 iframe 嵌入 embed-course.html，且该页不要启用这条规则。",
  },
};

const WORDS: Translated<OwnWords> = { en: english, "zh-Hans": chinese };

export const ownWords = ({ language }: Messages) => WORDS[language];
