import { withPuzzleSentences } from "../../puzzles/definitions.js";
import { type DiagnosticLanguage, nameIn } from "./diagnostic.js";
import type { FIELD_NAMES, sharedSentences } from "./english.js";

const sentences: typeof sharedSentences = {
  // Requests
  "request-not-object": '请求必须是对象，例如 {"puzzle": "plane", "start": "U 3 0"}。',
  "field-missing": "这一项必须填写。",
  "field-misspelt": "没有这个字段。是否想写“{meant}”？",
  "text-expected": "此处必须是文本。",
  "text-too-long": "文本超过了 {most} 个字符的上限。",
  "number-too-low": "此处必须是大于 {above} 的数。",
  "number-too-high": "此处不能大于 {most}。",
  "whole-number-range": "此处必须是 {least} 到 {most} 的整数。",
  "choice-unknown": "不能填“{found}”，可填的值有：{choices}。",
  "order-malformed": "U、D、L、R 须各出现一次，例如“LURD”。",
  "has-no-rows": "只有数字华容道可以逐行还原。",
  "not-a-search": "逐行还原是一种手法而非搜索，无法演示。请换一种算法。",
  "no-generator": "此谜题不支持自动生成。",
  "no-way-back": "此处无法使用双向广搜：这种谜题不能从目标状态反向搜索。",
  "out-of-memory": "内存不足，无法完成。",
  "course-needed": "此功能需要把 fewest.js 换成 fewest-course.js；iframe 则改用 embed-course.html。",
  "engine-failed": "求解器在这道题上反复中断（{cause}）。请调低内存限制，或换一道题。",

  // Any text
  "number-expected": "“{found}”不是整数。",
  "text-after-end": "“{found}”是多余的：题目的输入到它之前就已结束。",

  // Moves
  "move-unknown": "“{found}”不是走法。请用 U、D、L、R（可带重复次数），或“上下左右”。",
  "move-count-zero": "重复次数至少为 1。",
  "too-many-moves": "步数超过了 4×10^15 的上限。",
  "moves-past-time": "走完这些步所需的时间超过了时间限制。",
  "move-illegal": "第 {at} 步（{move}）走不通。",
  "moves-too-wordy": "单词超过了 {most} 个。这么长的路径请只用字母书写，例如“UL3D”。",

  // Why a move is illegal
  "move-blocked": "这个方向走不通。",
  "nothing-to-swap": "S 用于切换分裂后的两个立方体，这道题里没有。",
  "piece-goes-otherwise": "{piece} 与空格相邻，但不能按“{way}”移动。",

  // What was understood
  "read-moves": "已识别为走法 {moves}。",
  "read-count": "已识别为步数 {count}。",
  "read-no-solution": "已识别为“无解”。",
  "read-count-differs": "给出的步数 {count} 与走法的实际步数 {steps} 不符，已按走法判定。",

  // Sizes
  "size-malformed": "“{found}”不是尺寸。请写成行数×列数，例如“3x4”。",

  // Why a puzzle has no solution
  "goal-unreachable": "已搜遍所有可达状态，其中没有目标状态。",

  // Files, streams and contests
  ...(WITH_TOOLS && {
    "request-not-json": "这不是 JSON。每行必须是一个完整的请求。",
    "request-too-nested": "一个请求最多只能包含 {most} 个数组和对象。",
    "file-not-text": "这是图片或其他二进制文件。请手动输入题目，或另存为纯文本。",
    "heuristic-threw": "在“{position}”上出错：{found}",
    "heuristic-returned": "在“{position}”上返回了 {found}。估价值必须是 0 到 2^53 之间的数。",
    "too-large-to-audit": "最多只能检验 {most} 格的棋盘。",
    "figure-of-another": "这种谜题没有“{found}”图。可选：{choices}。",
    "tree-of-large-boards": "只有不超过 36 格的棋盘才能画搜索树。“搜索过程”图适用于任何大小。",
    "chart-unfinished": "图表还没统计完，时间或内存就用完了。",
    "boolean-expected": "此处应为 true 或 false。",
    "code-failed": "{cause}",
    "case-count-expected": "“{found}”不是测试数据的组数。此格式须以组数开头。",
    "case-count-differs": "给出的组数是 {stated}，但后面只有 {found} 组数据。",
    "case-past-count": "给出的组数是 {stated}，但这里又开始了一组数据。",

    // Worksheets
    "not-json": "这不是 JSON，或者内容已被截断、改动。",
    "not-a-sheet": '这不是练习卷：其中应有 "fewest": 1 和题目列表 "questions"。',
    "later-format": "这是用更新版本的 Fewest 生成的。",
    "list-length": "数量应在 {least} 到 {most} 之间。",
    "field-unknown": "没有这个字段。可用的字段：{choices}。",
    "range-expected": "最少步数应为不小于 {least} 的整数或区间，如 [8, 14]。",
    "start-or-steps": "请给出初始状态，或者给出步数以便为每位学生生成题目，二者选一。",
    "ask-unsuited": "“{ask}”不适用于这种谜题。可选：{choices}。",
    "needs-solution": "此题无解，不适合这种题型。",
    "already-solved": "此题离目标太近，不适合这种题型。",
    "key-unproven": "在限定的时间和内存内无法证明答案。请换一道简单些的题。",
    "count-expected": "请输入一个整数，如 12。",
    "route-not-count": "此题要求给出走法，而不是步数。",
    "route-empty": "还没有任何走法。",
    "yes-or-no": "请回答“是”或“否”。",
    "answer-repeated": "这个答案已经提交过了。",
    "question-closed": "此题已结束。",
    "name-missing": "请输入姓名或学号。",
    "not-a-submission": "这不是答卷，其中也没有答卷码。",
    "submission-damaged": "答卷的这一部分已损坏。",
    "code-damaged": "答卷码已被截断或改动。",
    "other-student": "这份答卷用的是另一个名字：“{student}”。",
    "nothing-for-moodle": "Moodle 只能批改数值题和判断题，这份练习卷里没有这样的题。",
    "other-sheet": "这是另一份练习卷（或本卷另一版本）的答卷。",
    "submission-repeated": "“{student}”已按 {source} 评分。这一份得 {total} 分，未计入。",
  }),
};

const NAMES: typeof FIELD_NAMES = {
  start: "初始状态",
  goal: "目标状态",
  moves: "走法",
  input: "输入",
  output: "输出",
  puzzle: "谜题",
  mover: "字母含义",
  algorithm: "算法",
  algorithms: "对比的算法",
  entrants: "对比的算法",
  heuristic: "估价函数",
  weight: "权重",
  order: "方向顺序",
  ties: "并列规则",
  maxSeconds: "时间限制",
  maxMegabytes: "内存限制",
  maxExpanded: "扩展次数上限",
  threads: "线程数",
  size: "尺寸",
  steps: "最少步数",
  seed: "随机种子",
  count: "数量",
  depths: "深度",
  sample: "每组题数",
  experiment: "批量对比",
  figure: "图片内容",
  format: "格式",
  mode: "视图",
  ask: "题型",
  attempts: "作答次数",
  points: "分值",
  title: "标题",
  text: "题干",
  questions: "题目",
  student: "学生姓名",
  students: "学生名单",
  variants: "套数",
};

export const chinese: DiagnosticLanguage = {
  sentences: withPuzzleSentences(sentences, "chinese"),
  comma: "、",
  placed({ question, field, line, column }, sentence, name) {
    const position = [line && `第 ${line} 行`, column && `第 ${column} 列`].filter(Boolean).join("");
    const place = [question && `第 ${question} 题`, name ?? (field && nameIn(NAMES, field)), position]
      .filter(Boolean)
      .join(" ");
    return place ? `${place}：${sentence}` : sentence;
  },
};
