// A question in words. It touches no DOM, as the exports print it too.
import { isInformed } from "../../engine/entrants.js";
import type { Letter } from "../../engine/scene.js";
import { messagesFor } from "../../messages/languages.js";
import type { PuzzleName } from "../../puzzles/definitions.js";
import { wordsOf } from "../../puzzles/displays.js";
import { tutorOf } from "../../puzzles/tutors.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import { labelKey } from "../../views/lab/node-text.js";

const english = {
  route: "Reach the goal in the fewest moves.",
  count: "What is the least number of moves from the start to the goal?",
  solvable: "Can the goal be reached from the start?",
  estimate: (heuristic: string) => `What does the ${heuristic} heuristic give for the start?`,
  expansions: (search: string) => `${search}: which node is expanded next?`,
  anyTie: (key: string) => ` If others have the same ${key}, any of them is right too.`,
  ties: (rule: string) => ` Ties go to ${rule}.`,
  order: (order: string) =>
    ` Nodes are numbered as they are generated, with neighbours in the order ${order}.`,
  sides:
    " A wave finishes its layer. Then the wave with the smaller layer goes on, or if they are equal the same wave.",
  onItsSide: " in that wave",
  ranked: (key: string) => `Each node shows its ${key}.`,
};

const chinese: typeof english = {
  route: "用最少的步数到达目标状态。",
  count: "从初始状态到目标状态最少需要几步？",
  solvable: "从初始状态能到达目标状态吗？",
  estimate: (heuristic) => `以${heuristic}为估价函数，初始状态的估价值是多少？`,
  expansions: (search) => `${search}：下一个扩展的是哪个节点？`,
  anyTie: (key) => `${key} 相同的节点算并列，选哪个都对。`,
  ties: (rule) => `并列时取${rule}。`,
  order: (order) => `节点按生成的先后编号，后继节点的顺序是${order}。`,
  sides: "每扩展完一层，就选当前层节点较少的一侧继续；一样多时不换边。",
  onItsSide: " 和所在一侧都",
  ranked: (key) => `每个节点标有它的 ${key}。`,
};

const WORDS = { en: english, "zh-Hans": chinese };

type Asked = Pick<Dealt, "ask" | "request">;

/** What is asked, in a sentence. The teacher's own `text` goes before it. */
export function questionText({ ask, request }: Asked, language: string): string {
  const text = messagesFor(language);
  const words = WORDS[text.language];
  const { puzzle, algorithm = "", heuristic = "", weight = 1 } = request;
  const estimate = wordsOf(puzzle as PuzzleName, text).heuristics?.[heuristic];
  if (ask === "estimate") return words.estimate(estimate ?? heuristic);
  if (ask !== "expansions") return words[ask];
  const names: Record<string, string> = text.lab.algorithms;
  const parts = [
    names[algorithm],
    isInformed(algorithm) && estimate,
    algorithm === "astar" && weight !== 1 && `w = ${weight}`,
  ];
  return words.expansions(parts.filter(Boolean).join(" · "));
}

/** What else the answer rests on: what the heuristic counts, or the search's rules. It may be empty. */
export function questionRules({ ask, request }: Asked, language: string): string {
  const text = messagesFor(language);
  const words = WORDS[text.language];
  const { puzzle = "", algorithm = "", heuristic = "", weight, ties, order } = request;
  if (ask === "estimate") return tutorOf(puzzle)?.messages[text.language].heuristics?.[heuristic] ?? "";
  if (ask !== "expansions") return "";
  const rules: Record<string, string> = text.lab.tieRules;
  const twoSided = algorithm === "bidirectional";
  const key = labelKey({ algorithm, weight });
  // A blind search has its own order, which `ties` only makes binding.
  const named = ties && isInformed(algorithm) ? words.ties(rules[ties] ?? ties) : "";
  const tieRule = ties ? named : words.anyTie(key.charAt(0) + (twoSided ? words.onItsSide : ""));
  const letters = [...(order || "UDLR")] as Letter[];
  return words.ranked(key) + (twoSided ? words.sides : "") + tieRule + words.order(text.lab.inOrder(letters));
}
