import { count } from "../../../messages/numbers.js";
import type { PuzzleTutor } from "../../tutors.js";
import type { TilesScene } from "../scene.js";
import { countInversions } from "./inversions.js";

const english = {
  positions: "This is the goal. On every board, tiles that are home are filled in.",
  heuristics: {
    misplaced: "It counts the tiles that are not home, leaving out the blank.",
    manhattan: "It adds up each tile's rows and columns from home, leaving out the blank.",
    "linear-conflict":
      "It is Manhattan distance without the blank, plus 2 for each tile that must leave its own row or column to let others pass.",
  },
  inversions: (sum: string) =>
    `Each badge counts the later tiles that come earlier in the goal. Inversions: ${sum}.`,
  oddWidth: " With an odd width, no move changes their parity.",
  evenWidth: (rows: number, total: number) =>
    ` With an even width, add the blank's ${count(rows, "row")} from home, which makes ${total}. No move changes that sum's parity.`,
  even: " It is even, as at the goal, and every such board can reach the goal.",
  odd: " It is odd, and the goal's is even.",
  parts: (sum: string) => `Each badge is that tile's part. From tile 1 up: ${sum}.`,
  conflicts: (tiles: number): string =>
    tiles
      ? ` To let others pass, ${count(tiles, "tile")} must leave a row or column, which adds ${2 * tiles}.`
      : " There is no conflict.",
};

const chinese: typeof english = {
  positions: "这是目标状态。每个状态中，已归位的方块是实心的。",
  heuristics: {
    misplaced: "即未归位的方块数，不计空格。",
    manhattan: "即各方块与目标位置的行差、列差之和，不计空格。",
    "linear-conflict": "在曼哈顿距离（不计空格）的基础上，每有一个方块必须离开目标行或列来让路，就加 2。",
  },
  inversions: (sum) => `角标表示排在该方块之后、在目标中却排在它之前的方块数。逆序对数：${sum}。`,
  oddWidth: "列数为奇数时，任何一步都不改变逆序对数的奇偶性。",
  evenWidth: (rows, total) =>
    `列数为偶数时，再加上空格与目标位置相差的 ${rows} 行，共 ${total}。任何一步都不改变这个和的奇偶性。`,
  even: "结果是偶数，与目标状态的奇偶性相同，所以有解。",
  odd: "结果是奇数，与目标状态的奇偶性不同，所以无解。",
  parts: (sum) => `角标是各方块的贡献。从方块 1 起依次为：${sum}。`,
  conflicts: (tiles) =>
    tiles ? `有 ${tiles} 个方块必须离开所在的行或列来让路，再加 ${2 * tiles}。` : "没有冲突。",
};

const messages = { en: english, "zh-Hans": chinese };

/** Of a larger board, only a sum's total is written. */
const MOST_TERMS = 35;

function added(parts: [tile: number, part: number][]) {
  const terms = parts.map(([, part]) => part);
  const total = terms.reduce((sum, term) => sum + term, 0);
  const badges = parts.map(([tile, part]): [number, string] => [tile, String(part)]);
  return { total, badges, sum: terms.length > MOST_TERMS ? `${total}` : `${terms.join(" + ")} = ${total}` };
}

export const tiles: PuzzleTutor<TilesScene> = {
  messages,
  goalPicture: ({ goal }) => goal,

  solvability(scene, start, language) {
    const words = messages[language];
    const { byTile, rows, solvable } = countInversions([...start], scene);
    const { total, sum, badges } = added(byTile.map(({ tile, smallerAfter }) => [tile, smallerAfter]));
    const width = rows === undefined ? words.oddWidth : words.evenWidth(rows, total + rows);
    return { text: words.inversions(sum) + width + (solvable ? words.even : words.odd), badges };
  },

  estimate({ goal, columns }, start, { heuristic = "", value }, language) {
    const words = messages[language];
    if (!(heuristic in words.heuristics)) return undefined;
    const partOf = (tile: number) => {
      const [cell, home] = [start.indexOf(tile), goal.indexOf(tile)];
      if (heuristic === "misplaced") return Number(cell !== home);
      const rows = Math.floor(cell / columns) - Math.floor(home / columns);
      return Math.abs(rows) + Math.abs((cell % columns) - (home % columns));
    };
    const { total, sum, badges } = added(goal.slice(1).map((_, index) => [index + 1, partOf(index + 1)]));
    const conflicts = heuristic === "linear-conflict" ? words.conflicts((value - total) / 2) : "";
    return { text: words.parts(sum) + conflicts, badges };
  },
};
