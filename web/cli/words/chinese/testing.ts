import { number } from "../../../messages/numbers.js";
import type { testing as english } from "../english/testing.js";

export const SHORTAGES: Record<string, string> = { time: "超时", memory: "内存不足" };

const rivalName = (heuristic?: string) => (heuristic === "built-in" ? "内置函数" : heuristic);

export const testing: typeof english = {
  // Running someone's program
  timedOut: (seconds) => `运行超过了 ${seconds} 秒的时间限制`,
  crashed: (signal) => `程序崩溃（${signal}）`,
  exited: (status) => `程序的返回值是 ${status}`,
  printedTooMuch: "输出过多",
  noProgram: "找不到这个程序",
  notRunnable: "没有执行权限",
  cannotRun: (program, cause) => `无法运行 ${program}：${cause}`,

  // Audits
  notAnEstimate: (line, position, found) =>
    `输出的第 ${line} 行（对应 ${position}）是 ${found}；每行应输出一个非负数，其他内容请输出到标准错误`,
  wrongLineCount: (given, printed) =>
    `输入了 ${given} 个状态，却输出了 ${printed} 行；请读到 EOF，并对每个状态输出一个数`,
  commandFailed: (cause) => `程序出错：${cause}`,
  auditUsage: "请指定谜题，再给出要检验的程序或 --heuristic，例如 fewest audit tiles -- python3 h.py",
  auditCutShort: (limit, unit) => `${SHORTAGES[limit]}，未能检验完所有状态；请调大 --max-${unit}`,
  after: (position, path) => `${position}（走 ${path} 之后）`,
  isGoal: "它就是目标状态",
  solvedBy: (moves, distance) => `走 ${moves} 只需 ${distance} 步`,
  nearest: "离目标最近的反例",
  nearestLow: "离目标最近的低估",
  misestimate: (label, place, estimate, truth) => `  ${label}：${place} 的估价值是 ${estimate}，但${truth}。`,
  notAdmissible: (states) => `不可采纳：有 ${states} 个状态被高估。`,
  admissible: "可采纳：从不高估。",
  noOverestimate: "未发现高估，但这不等于证明。",
  consistent: "一致：每走一步，估价值至多减少 1。",
  noInconsistency: "未发现不一致，但这不等于证明。",
  notConsistent: (moves) => `不一致：有 ${moves} 处只走一步，估价值就减少了不止 1。`,
  drop: (place, estimate, move, next, nextEstimate) =>
    `  离目标最近的反例：${place} 的估价值是 ${estimate}，走 ${move} 到 ${next} 后是 ${nextEstimate}。`,
  triedWindow: (states, cells) => `已检验距原点 ${cells} 格以内的 ${states} 个状态。`,
  triedSample: (states) => `抽样检验了 ${states} 个状态。`,
  deadEnds: (states) => `，其中 ${states} 个无解`,
  triedAll: (states, deadEnds) => `已检验全部 ${states} 个状态${deadEnds}。`,
  rival(heuristic, mean, higher, lower) {
    const [above, below] = [`在 ${number(higher)} 个状态上更高`, `在 ${number(lower)} 个状态上更低`];
    const oneWay = higher + lower === 0 ? "与它处处相等" : `${higher ? above : below}，其余相等`;
    return `  ${rivalName(heuristic)}（平均 ${mean}）：你的${higher && lower ? `${above}，${below}` : oneWay}。`;
  },
  tooMany: "过多",
  spoilt: (boards) => `；你的有 ${boards} 次没有求出最优解`,
  effortAt: (steps, boards, yours, ours, spoilt) =>
    `  深度 ${steps} 的 ${boards} 个状态：你的 ${yours}，内置的 ${ours}${spoilt}。`,
  exactOn: (states, mean, trueMean) =>
    `在 ${number(states)} 个状态上完全精确；平均估价值 ${mean}，平均真实距离 ${trueMean}。`,
  besideOurs: "与内置函数比较：",
  effortHeading: (heuristic) => `A* 的平均扩展次数（对照：${rivalName(heuristic)}）：`,

  // Cases
  fileDiffers: (path) => `${path} 已存在且内容不同，因此没有写入；请换一个文件夹`,
  cannotWriteIn: (folder, cause) => `无法写入 ${folder}：${cause}`,
  noOutputFolder: "--output 需要一个文件夹名",
  readsOneCase: (format) => `${format} 每个测试点只有一组数据；用 --output FOLDER 可把每组写成一个文件`,
  wroteCases: (cases, folder) =>
    `已在 ${folder} 中生成 1.in${cases > 1 ? ` 到 ${cases}.in` : ""}，答案在同名的 .out 文件中。\n`,
  noCaseFits: (format) => `没有找到具有这些特征的 ${format} 数据`,
  fewCasesFit: (found, wanted) => `具有这些特征的数据只找到 ${found} 组，不足 ${wanted} 组`,
  noFormat: "请指定题目格式；参见 fewest --help",
  traits: {
    solvable: ["有解", "无解"],
    solved: ["初始状态就是目标状态", "初始状态不是目标状态"],
    steps: "最少步数",
  },
  traitAtLeast: (trait, least) => `${trait} ≥ ${least}`,
  traitAtMost: (trait, most) => `${trait} ≤ ${most}`,
  notATrait: (flag, found, traits) => `${flag}：这种格式没有特征 ${found}。可用的特征：${traits}`,
  traitTakesNoValue: (flag, trait) =>
    `${flag}：${trait} 不带取值；请写 --only ${trait} 或 --without ${trait}`,
  traitNeedsRange: (flag, trait) =>
    `${flag}：${trait} 需要一个数或从小到大的区间，例如 ${trait}=5..20 或 ${trait}=..20`,

  // Grading
  needsBlankLine: (found) => `${found} 正确，但前面少了一个空行`,
  onlySpacing: "（只是空白字符不同）",
  nothing: "空",
  difference: (expected, found, note) => `标准答案是 ${expected}，你的输出是 ${found}${note}`,
  firstWrong: (difference) => `错误：${difference}`,
  firstRight: "正确",
  firstCaseOnly: (cases, verdict) => `输出只回答了 ${cases} 组数据中的第一组，答案${verdict}。`,
  runOnceEach: (format) => `${format} 每个测试点只有一组数据，程序需要对每组各运行一次：`,
  stressDoesThat: (format) => `  fewest stress ${format} -- COMMAND       自动逐组对拍`,
  casesWritesFiles: (format) => `  fewest cases ${format} --output FOLDER   把每组数据及其答案写成文件`,
  wrongCase: (index, difference) => `第 ${index} 组：${difference}`,
  longerCase: (index, steps, best) =>
    `第 ${index} 组：可以通过，但不是最短路径：用了 ${steps} 步，最少 ${best} 步`,
  extraOutput: (extra) => `最后一组之后还有多余的输出：${extra}`,
  rightCases: (right, cases) => `${cases} 组中 ${right} 组正确。`,
  gradeUsage: "grade 需要题目格式和输入文件；参见 fewest --help",

  // Stress tests
  goesOn: (extra) => `有多余的输出 ${extra}`,
  inCase: (index) => `第 ${index} 组：`,
  stressUsage: (format) => `请在 -- 之后给出要对拍的程序，例如 fewest stress ${format} -- ./solution`,
  tryingSeveral: "正在对拍多组数据",
  trying: (index, cases) => `正在对拍第 ${index} / ${cases} 组`,
  allPassed: (cases) => `${cases} 组数据全部通过。\n`,
  longerRoutes: (cases) => `其中 ${cases} 组可以通过，但不是最短路径。\n`,
  someCases: (cases) => `其中 ${cases} 组`,
  numberedCases: (numbers) => `第 ${numbers.join("、")} 组`,
  moreLines: (lines, which, format) =>
    `……还有 ${lines} 行。用相同的选项运行“fewest cases ${format}”，取${which}即可；加上 --output FOLDER 可把每组写成一个文件。`,
  errorsEnded: (errors) => `标准错误的最后部分：\n${errors}\n`,
  failed: (detail, input, errors) => `未通过：${detail}。输入如下：\n${input}${errors}`,
  noTrait: () => "，未发现有别于通过数据的特征",
  shared: (cases, clauses, alike, passed) =>
    `，${cases > 1 ? "共同" : ""}特征：${clauses.join("，且")}（通过的 ${passed} 组中有 ${alike} 组如此）`,
  smallest: "最小的一组：",
  faults: {
    "wrong answer": "答案错误（WA）",
    "wrong spacing": "格式错误（PE）",
    crash: "运行错误（RE）",
    "time-out": "超时（TLE）",
    "endless output": "输出超限（OLE）",
  },
  failedOn: (fault, cases, shared) => `${fault}${cases} 组${shared}。`,
  onlyTogether: (fault) => `${fault}只在多组数据时出现，各组单独运行都能通过。请检查多测是否清空。`,
  untried: (cases) => `，为避免继续超时跳过了 ${cases} 组`,
  tally: (cases, passed, alone, failed, rest) =>
    `共 ${cases} 组，${passed} 组${alone ? "单独运行" : ""}通过，${failed} 组未通过${rest}。\n`,
};
