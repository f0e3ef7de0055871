import type { Translated } from "../../../messages/languages.js";
import { number } from "../../../messages/numbers.js";
import type { Watched } from "../facts.js";
import type { Prose } from "../lesson.js";
import type { DetourSearch } from "./detour.js";

export interface AStarFacts {
  guided: Watched;
  blind: Watched;
  /** With too high an estimate for B, and with its true distance. */
  over: DetourSearch;
  exact: DetourSearch;
  /** The moves to X. */
  shortWay: number;
  longWay: number;
}

export const PROSE: Translated<Prose<AStarFacts>> = {
  en: {
    tab: "A*",
    title: "Why A* finds a shortest route",
    paragraphs: ({ guided, blind, over, exact, shortWay, longWay }) => [
      `Breadth-first search is blind: it spreads away from the goal as eagerly as towards it. A* gives every board a score, f = g + h, and always expands the lowest on the frontier. Here g is the moves made so far, and h, the heuristic, is a guess at the moves still to go. Below, h is the Manhattan distance: how many cells each tile is from its home, added up. A* finds ${guided.steps} moves in ${number(guided.expanded)} expansions, where breadth-first search needs ${number(blind.expanded)}.`,
      "How can a guess prove anything? By erring on one side only. A move carries one tile one cell, so the Manhattan distance is never more than the moves that are really left. A heuristic that never overestimates is called admissible, and it turns f into a promise: go on from here however you like, the whole route will have at least f moves.",
      "Now watch the moment when A* takes the goal off the frontier. There h is 0, so f is the length of the route that it found. If a shorter route existed, the search would have come some way along it, and its next board would be waiting on the frontier. By the promise, that board's f would be lower than the goal's, so it would have been taken first. It was not, so no shorter route exists.",
      `Break the promise, and the proof goes with it. This small puzzle has a short way and a long way round to the board X. To keep the sums easy, h is 0 on every board but B, where you set it. B is really ${exact.estimate} moves from the goal, but h says ${over.estimate}. So B looks hopeless, and is still waiting when A* reaches the goal the long way: ${over.steps} moves, where ${exact.steps} would do. Lower h, and find where the answer comes right.`,
      `Next, make h exactly right for B. Nothing is overestimated, and A* finds ${exact.steps} moves. But one move past B, h drops from ${exact.estimate} to 0, and that misleads in another way. While B waits, A* expands X by the long way, with g = ${longWay}. Then B's turn comes, and X proves to be only ${shortWay} moves from the start. A* has to reopen X, and do the work beyond it again. Many programs never look at an expanded board twice, and they would answer ${over.steps}.`,
      "A heuristic is consistent if no move lowers it by more than 1, the cost of that move. Then h never falls faster than g rises, so f never falls along a route. Every board on the short way to X is then taken before the long way's X can be, and nothing is ever reopened. And a consistent h, to get down to 0 at the goal, needs at least h moves: so it is admissible too.",
      "Admissibility makes the answer right. Consistency makes one expansion of each board enough. The Manhattan distance has both. Does yours?",
    ],
    onward: ["Test your own heuristic", "Step through A* in the lab"],
  },
  "zh-Hans": {
    tab: "A*",
    title: "为什么 A* 能找到最短路径",
    paragraphs: ({ guided, blind, over, exact, shortWay, longWay }) => [
      `广度优先搜索是盲目搜索，远离目标的方向也照搜不误。A* 给每个状态算一个 f = g + h，每次从待扩展队列（优先队列）中取出 f 最小的来扩展。g 是已走的步数；h 是估价函数，用来估计还要走几步。下图的 h 是曼哈顿距离，即各方块到目标位置的距离之和。同样求出 ${guided.steps} 步的最优解，A* 只扩展 ${number(guided.expanded)} 次，广度优先搜索却要 ${number(blind.expanded)} 次。`,
      "h 只是估计，为什么能保证最优？因为它只会偏小，不会偏大。每一步只能把一个方块移动一格，所以曼哈顿距离不会超过实际还需的步数。从不高估的估价函数称为“可采纳的”，这时 f 就是一个下界：从当前状态往下无论怎么走，总步数都不少于 f。",
      "考虑目标状态出队的那一刻。此时 h = 0，f 就是所得路径的长度。用反证法：假设存在更短的路径，那么它的前一段已经扩展过，紧接着的那个状态还在待扩展队列中。由下界的性质，这个状态的 f 比目标状态的小，应当先出队，矛盾。所以不存在更短的路径。",
      `h 一旦高估，上面的证明就不成立了。在下面的小棋盘上，到状态 X 有一条近路和一条远路。为便于计算，令 B 以外所有状态的 h 都为 0，B 的 h 由你来调。B 离目标实际只有 ${exact.estimate} 步，h 却是 ${over.estimate}。于是 B 一直排在队列后面，直到 A* 绕远路到达目标也没有出队：求出的是 ${over.steps} 步，而最优解是 ${exact.steps} 步。把 h 逐渐调小，看看调到多少时答案才正确。`,
      `再把 B 的 h 调成真实距离。这次没有高估，A* 求出了 ${exact.steps} 步。但从 B 再走一步，h 就从 ${exact.estimate} 骤降到 0，这会带来另一个问题。B 出队之前，A* 已经绕远路扩展了 X，当时 g = ${longWay}；等 B 出队，才发现 X 离起点只有 ${shortWay} 步。A* 只好让 X 重新入队，把它后面的状态再搜一遍。很多程序用 vis 数组跳过扩展过的状态，就会输出错误答案 ${over.steps}。`,
      "如果每走一步，h 至多减少 1（即这一步的代价），就称估价函数是“一致的”，也就是满足三角形不等式。这时沿任何路径 f 都单调不减，所以近路上的每个状态，都会先于绕远路到达的 X 出队，任何状态都不必重新扩展。另外，一致的 h 要减到目标处的 0，至少得走 h 步，所以一致必然可采纳。",
      "小结：可采纳，保证答案最优；一致，保证每个状态只需扩展一次。曼哈顿距离两条都满足。你写的估价函数满足吗？",
    ],
    onward: ["检验你自己的估价函数", "单步演示 A*"],
  },
};
