// The Chinese terms, and the command in a Chinese locale.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wholeRequest } from "../../web/cli/batches/whole-request.ts";
import { ask } from "../../web/worker/channel.ts";
import { startThread } from "../../web/worker/threads.ts";
import { CLI, cli, root } from "../support/product.js";

/** Each word that reads as translated, or is a second name for one thing, with the term to use. */
const TERMS = {
  中途相遇: "双向广搜",
  双向搜索: "双向广搜",
  双向广度: "双向广搜",
  比赛: "算法对比",
  参赛: "对比的算法",
  局面: "状态",
  边界: "待扩展队列",
  启发函数: "估价函数",
  估计值: "估价值",
  逆序数: "逆序对数",
  路线: "路径",
  道波: "一侧",
  实验室: "搜索演示",
  平局: "并列",
  相邻节点: "后继节点",
};

test("one term names one thing", () => {
  const under = (folder) =>
    readdirSync(root + folder, { recursive: true }).map((name) => `${folder}/${name}`);
  const paths = [...under("web"), ...under("worksheets")].filter((path) => /\.(ts|json|html)$/.test(path));
  const faults = [...paths, "README.zh-CN.md"].flatMap((path) => {
    const text = readFileSync(root + path, "utf8");
    return Object.entries(TERMS)
      .filter(([word]) => text.includes(word))
      .map(([word, term]) => `${path}: write ${term} for ${word}`);
  });
  expect(faults).toEqual([]);
});

function inLocale(locale, args, input = "") {
  const env = { ...process.env, LC_ALL: "", LC_MESSAGES: "", LANG: "", ...locale };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

const inChinese = (args, input) => inLocale({ LANG: "zh_CN.UTF-8" }, args, input);
const SHEET = `${root}worksheets/eight-puzzle.zh.json`;

test.each([
  [{ LC_MESSAGES: "zh_TW", LANG: "en_GB.UTF-8" }, "2 步"],
  [{ LC_ALL: "C", LC_MESSAGES: "zh_CN", LANG: "zh_CN" }, "2 moves"],
  [{ LANG: "de_DE.UTF-8" }, "2 moves"],
])("the first variable that is set chooses the language: %o", (locale, answer) => {
  expect(inLocale(locale, ["solve", "plane", "U 3 0"]).stdout.slice(0, answer.length)).toBe(answer);
});

test.each([
  [["solve", "tiles", "123456708"], 0, /^1 步，已是最少步数。\nR\n.*目标状态：空格在末尾。\n$/s],
  [["solve", "tiles", "213456780"], 0, /^无解。\n每一步/],
  [["solve", "tiles", "123405786", "--algorithm", "row-by-row"], 0, /逐行还原/],
  [
    ["solve", "tiles", "123456708\n123456078\n213456780"],
    0,
    /^# {2}初始状态 {11}最少步数 {8}走法\n1 {2}1 2 3.4 5 6.7 0 8 {2}1 {15}R\n/,
  ],
  [["check", "tiles", "123456708", "--moves", "D"], 1, /不合法。\n空格在最后一行/],
  [["routes", "plane", "U 3 3"], 0, /^2 条最短路径/],
  [["trace", "tiles", "123405786"], 0, /由 #1 走 U/],
  [["compare", "tiles", "bfs", "--depths", "2", "--sample", "2"], 0, /深度 {2}题数/],
  [
    ["compare", "tiles", "astar", "--depths", "2", "--goal", "blank-last", "--ties", "oldest"],
    0,
    /^数字华容道，目标状态 空格在末尾，并列时取 最早的：/,
  ],
  [["audit", "tiles", "--size", "2x3", "--heuristic", "manhattan"], 0, /^可采纳/],
  [["stress", "acwing845", "--count", "2", "--", process.execPath, "-p", "99"], 1, /^答案错误（WA）2 组/],
  [["solve", "tiles", "1 2/2 0"], 2, /^fewest: 初始状态 第 1 行第 \d 列：/],
  [["solve", "tiles", "123456708", "--max-seconds", "0"], 2, /^fewest: --max-seconds：此处/],
  [["solve", "chess", "1"], 2, /不能填“chess”，可填的值有：tiles、plane、level。/],
  [["solve", "--nonsense"], 2, /没有选项 --nonsense；/],
  [["solve", "tiles", "-f"], 2, /选项 --file 缺少参数/],
  [["solve", "tiles", "-f", "absent"], 2, /无法读取 absent：文件不存在/],
  [["draw", "tiles", "123456708", "--max-seconds", "0"], 2, /^fewest: --max-seconds：此处/],
  [["scramble", "tiles", "--size", "big"], 2, /“big”不是尺寸/],
  [["worksheet", "deal", SHEET, "--student", " "], 2, /请输入姓名/],
])("a person reads Chinese: %j", (args, status, wanted) => {
  const done = inChinese(args);
  expect(done.status).toBe(status);
  expect(status === 2 ? done.stderr : done.stdout).toMatch(wanted);
  expect(done.stdout + done.stderr).not.toMatch(/\b(the|is|of|undefined|blank-last|maxSeconds)\b/i);
});

test("a batch's helper words an error as the lead does", async () => {
  const workerData = {
    orders: { verb: "solve", defaults: { goal: "1230" } },
    wording: { inChinese: true, sources: { goal: "--goal" } },
  };
  const module = new WebAssembly.Module(readFileSync(`${root}dist/core.wasm`));
  const helper = await startThread(module, `${root}dist/helper.cjs`, { workerData });
  const chore = wholeRequest('{"puzzle":"tiles","start":"123456708"}', 16);
  const [answer] = await ask(helper, "work", [chore], Infinity).finally(() => helper.close());
  expect(JSON.parse(answer).error.message).toMatch(/^--goal：目标状态是 2×2/);
});

test("the Chinese help has every command, flag and format of the English", () => {
  const names = ({ stdout }) => new Set(stdout.match(/^ {2}(fewest \w+|\w+\d)|--[a-z][\w-]*/gm));
  const help = inChinese(["--help"]);
  expect(help.stdout).toContain("对拍");
  expect(names(help)).toEqual(names(cli(["--help"])));
});

test.each([
  [["judge", "poj3323"], "U 3 0\nQ 1 1\n"],
  [["solve", "tiles", "213456780", "--json"]],
  [["solve", "--jsonl"], '{"puzzle":"tiles","start":"213456780"}\n{"puzzle":"tiles"}\n'],
  [["trace", "tiles", "123405786", "--as", "csv"]],
  [["compare", "tiles", "bfs", "--depths", "2", "--sample", "2", "--as", "csv"]],
  [["worksheet", "deal", SHEET, "--student", "李雷"]],
])("a program reads the same in every locale: %j", (args, input) => {
  const done = inChinese(args, input);
  expect(done.stdout).not.toBe("");
  expect(done).toEqual(cli(args, input));
});
