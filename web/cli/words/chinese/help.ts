import type * as english from "../english/help.js";

export const searchOptions: typeof english.searchOptions = {
  "--algorithm NAME": "auto（默认）、bfs、bidirectional、dfs、iddfs、greedy、astar、idastar 或 row-by-row",
  "--weight N": "加权 A*：g + N × h（默认 1）",
  "--order LETTERS": "生成后继的方向顺序（默认 UDLR）",
  "--ties RULE": "优先级并列时取：deepest（默认）、newest 或 oldest",
};

export const commonOptions: typeof english.commonOptions = {
  "--max-seconds N": "时间限制，单位秒（默认 10）",
  "--max-megabytes N": "内存限制，单位 MB（默认 256）",
  "--threads N": "搜索或批量求解的最大线程数（默认每核一个）",
  "-f, --file FILE": "从文件读入",
  "--json": "以 JSON 输出结果",
  "-h, --help": "显示本帮助",
  "-v, --version": "显示版本",
};

export const help: typeof english.help = ({ summaries, options, formats, traits, examples }) =>
  `Fewest：求八数码、数字华容道和 Bloxorz 的最少步数。

示例
  ${examples}

求解（PUZZLE 是谜题名，START 是初始状态，GOAL 是目标状态）
  fewest solve PUZZLE [START [GOAL]]   求最短路径。省略 START 时，从 --file 或标准输入读入。
  fewest check PUZZLE START --moves M  检查走法或步数是否正确。
  fewest hint PUZZLE START --moves M   走完 M 之后，从当前状态继续求解。
  fewest routes PUZZLE START           最短路径计数，并按字典序列出前几条。可加 --list（10）。
  fewest solve --jsonl [FILE]          每行读入一个 JSON 请求，输出一行结果。
                                       check、hint、routes、generate 和 trace 也支持 --jsonl。

出题
  fewest generate PUZZLE --steps N     生成最少步数为 N 的题。
                                       可加 --size、--goal、--seed 和 --count。
  fewest scramble tiles                随机生成一个有解的初始状态。
                                       可加 --size（3x3）、--goal、--seed 和 --count。

学习搜索
  fewest trace PUZZLE START            列出经典算法的前若干次扩展。
                                       可加 --count（100）和 --as csv。
  fewest compare PUZZLE [ENTRANT…]     算法对比：各深度的平均扩展次数。
                                       ENTRANT 写作 算法[:估价函数[:权重]]。
                                       可加 --depths（2-20/2）、--sample（30）、--seed、--size、
                                       --max-expanded（1000000）和 --as text|csv|markdown|latex。
  fewest audit PUZZLE -- COMMAND       检验估价函数：程序每行读入一个状态，输出一个数。
                                       可加 --size 或 START，以及 --time-limit（120 秒）。
  fewest draw PUZZLE START             输出 SVG 图。--figure 可取 board（默认）、strip、
                                       animation、tree、search、race、heuristics、experiments，
                                       无限平面另有 distances 和 lattice。
                                       可加 --black-and-white、--hide-answers、--lang zh、--moves、
                                       --algorithms、--expanded 和 --scale。

练习卷
  fewest worksheet deal SHEET          以 JSON 输出一名学生的题目。须加 --student NAME。
  fewest worksheet mark SHEET FILE…    批改答卷文件、文件夹或含答卷码的文本，输出 CSV。
                                       可加 --json 和 --output FILE。
  fewest worksheet export SHEET        导出。须加 --as html|scorm|moodle|paper 和 --output FILE。
                                       可加 --lang zh。paper 可加 --variants（4）、--student NAME
                                       或 --students FILE（每行一人）。

OJ 与对拍（FORMAT 是题目格式）
  fewest judge FORMAT [FILE]           按 OJ 的格式读入并输出，可当作标程。
  fewest cases FORMAT                  生成测试数据，极端数据在前。可加 --seed 和 --count（100）。
                                       --output FOLDER 把每组数据及其答案写成文件。
  fewest grade FORMAT INPUT [OUTPUT]   列出程序答错的数据。
  fewest stress FORMAT -- COMMAND      对拍：用这些数据运行你的程序，把错误归类，
                                       给出每类最小的一组。
                                       可加 --seed、--count 和 --time-limit（2 秒）。

谜题
${summaries}

选项
${options}

题目格式
${formats}

数据特征，用于筛选 cases 和 stress 的数据，例如 --only solvable,steps=..20 或 --without negative
${traits}

返回值：0 已给出答案，1 超出限制或检查未通过，2 输入有误。
`;
