import type { Solved } from "../../../engine/contract.js";
import type { Translated } from "../../../messages/languages.js";
import { number } from "../../../messages/numbers.js";
import type { Watched } from "../facts.js";
import type { Prose } from "../lesson.js";

export interface IdaStarFacts extends Record<"small" | "aStar" | "idaStar" | "withTables", Watched> {
  boards: number;
  /** The sizes of the patterns, and the ways to place the largest. */
  groups: number[];
  placings: number;
  /** The shuffled board's solution, and its two estimates. */
  proof: Solved;
  manhattan: number;
  tables: number;
}

const listed = (values: number[], comma: string, and: string) =>
  values.slice(0, -1).join(comma) + and + values.at(-1);

export const PROSE: Translated<Prose<IdaStarFacts>> = {
  en: {
    tab: "The 15-puzzle",
    title: "How this page proves a 15-puzzle in a second",
    paragraphs: ({
      boards,
      groups,
      placings,
      small,
      aStar,
      idaStar,
      withTables,
      proof,
      manhattan,
      tables,
    }) => [
      `The 15-puzzle has ${number(boards)} solvable boards. A* remembers every one that it meets, so on a hard puzzle it runs out of memory. IDA*, iterative-deepening A*, remembers only the path that it is on and the turnings off it. It searches depth first, and turns back wherever f = g + h passes a threshold. If that finds nothing, it starts again, with the threshold raised to the least f that it turned back at. Step through the small board below: the thresholds are ${listed(small.thresholds, ", ", " and ")}.`,
      `Each round that fails is a proof. It turned back somewhere on every route, and h never overestimates, so no route is shorter than the next threshold. The first route that is found is therefore a shortest one. Starting again wastes less than it seems to, as each round is several times the size of the one before. On this ${idaStar.steps}-move board, A* holds ${number(aStar.stored)} boards at once, and IDA* holds ${number(idaStar.stored)}.`,
      `That leaves the memory free for a better h. The Manhattan distance pretends that tiles pass through each other. So pick a few tiles, a pattern, and rub the numbers off the rest. How many moves of those tiles does it take to bring them home, now that they get in each other's way? There are only ${number(placings)} ways to place ${Math.max(...groups)} tiles, so one breadth-first search from the goal answers that for all of them. The table of answers is a pattern database.`,
      `This page splits the tiles into patterns of ${listed(groups, ", ", " and ")}, drawn below. A move shifts a tile of just one pattern, and only that pattern's table counts it. So the three answers can be added, and the sum still never overestimates. Mirrored in its diagonal, the board is just as far from the goal, so the page looks that up too, and keeps the larger sum. Here Manhattan says ${manhattan}, the tables say ${tables}, and the truth is ${proof.steps}. Play the route, or shuffle, and compare them.`,
      `A few moves more may not look like much. But every branch now meets the threshold sooner, and a tree grows exponentially with its depth. On the ${idaStar.steps}-move board again, IDA* needs ${number(idaStar.expanded)} expansions with Manhattan and ${number(withTables.expanded)} with the tables: ${number(Math.round(idaStar.expanded / withTables.expanded))} times fewer.`,
      `That is the whole method. Your browser builds the tables when they are first needed, and the solver also skips short sequences of moves that only repeat the effect of others. It has just proved the ${proof.steps}-move board in ${number(proof.stats.expanded)} expansions: no route within ${tables} moves, none within ${tables + 2}, and so on, until it found one of ${proof.steps}. The threshold rises in twos, as all of a board's routes are odd or all are even. Most shuffles go as quickly; a rare one takes many seconds.`,
    ],
    onward: ["Step through IDA* in the lab", "Measure it on many boards", "Test your own heuristic"],
  },
  "zh-Hans": {
    tab: "十五数码",
    title: "如何在一秒内求出十五数码的最优解",
    paragraphs: ({
      boards,
      groups,
      placings,
      small,
      aStar,
      idaStar,
      withTables,
      proof,
      manhattan,
      tables,
    }) => [
      `十五数码有 ${number(boards)} 个有解状态。A* 要存下搜到的每个状态，数据一难内存就不够。IDA*（迭代加深 A*）只保存当前路径和沿途尚未尝试的分支。它做深度优先搜索，f = g + h 一超过阈值就剪枝回溯。一轮下来没找到解，就把阈值提高到被剪掉的最小 f，重新搜索。在下面的小棋盘上单步运行，阈值依次是 ${listed(small.thresholds, "、", " 和 ")}。`,
      `每一轮失败都证明了一个下界：所有路径都在某处被剪掉，而 h 从不高估，所以答案不小于下一轮的阈值。因此最先搜到的解就是最优解。重复搜索的开销并不大，因为每一轮的规模都是上一轮的好几倍。对这个 ${idaStar.steps} 步的状态，A* 要同时保存 ${number(aStar.stored)} 个状态，IDA* 只要 ${number(idaStar.stored)} 个。`,
      `省下的内存可以用来打表，得到更准的 h。曼哈顿距离忽略了方块之间的阻挡。现在选出几个方块，称为一个“模式”，其余方块不作区分。考虑相互阻挡，这几个方块自己至少要走几步才能全部归位？${Math.max(...groups)} 个方块只有 ${number(placings)} 种摆法，从目标状态反向做一次广度优先搜索，就能预处理出全部答案。这张表就是模式数据库。`,
      `这里把方块分成三个模式，分别有 ${listed(groups, "、", " 和 ")} 个方块，如下图。每一步只移动一个模式里的方块，也只有那个模式的表会计入这一步。所以三个答案可以相加，总和仍然不会高估。棋盘沿主对角线翻转后最少步数不变，所以翻转后再查一次，两者取较大值。对这个状态，曼哈顿距离是 ${manhattan}，查表得到 ${tables}，真实距离是 ${proof.steps}。播放路径或者重新打乱，比一比这三个数。`,
      `估价只大了几步，效果却很明显：每条分支都会更早被剪掉，而搜索树的规模随深度指数增长。仍以那个 ${idaStar.steps} 步的状态为例，IDA* 用曼哈顿距离要扩展 ${number(idaStar.expanded)} 次，查表只要 ${number(withTables.expanded)} 次，约为前者的 1/${number(Math.round(idaStar.expanded / withTables.expanded))}。`,
      `以上就是全部思路。表在第一次用到时由浏览器现场算出；求解器还会剪掉效果重复的短操作序列。刚才它扩展 ${number(proof.stats.expanded)} 次，证明了上面那个状态的最优解是 ${proof.steps} 步：${tables} 步以内无解，${tables + 2} 步以内也无解，依此类推，直到搜出 ${proof.steps} 步的解。阈值每次加 2，因为同一个状态的所有解，步数的奇偶性相同。大多数随机数据都这么快，极少数要跑上许多秒。`,
    ],
    onward: ["单步演示 IDA*", "用随机数据批量对比", "检验你自己的估价函数"],
  },
};
