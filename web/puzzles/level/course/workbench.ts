import type { PuzzleWorkbench } from "../../workbenches.js";
import type { LevelScene } from "../scene.js";

const ROLLS = `function rolls(cells, [row, column]) {
  let sum = 0;
  for (const [r, c] of cells) {
    sum += Math.abs(r - row) + Math.abs(c - column);
  }
  return Math.ceil(sum / 3);
}`;

export const level: PuzzleWorkbench<LevelScene> = {
  fields: ["cells", "goal", "split", "grid", "rows", "columns"],
  starters: {
    distance: `function h({ cells, goal }) {
  return rolls(cells, goal);
}

${ROLLS}`,
    manhattan: `function h({ cells: [[row, column]], goal }) {
  const down = Math.abs(row - goal[0]);
  return down + Math.abs(column - goal[1]);
}`,
    splits: `function h({ cells, goal, grid }) {
  let least = rolls(cells, goal);
  grid.forEach((line, row) => {
    for (const { index } of line.matchAll(/t/g)) {
      const tile = [row + 1, index + 1];
      least = Math.min(least, rolls(cells, tile));
    }
  });
  return least;
}

${ROLLS}`,
  },
  messages: {
    en: {
      argument:
        "The argument is { cells, goal, split, grid, rows, columns }. The goal and each half in cells are [row, column], from 1. The grid has a string for each row, with the bridges as they stand.",
      starters: {
        distance: [
          "Distance, which a split tile fools",
          "A roll takes the two halves three cells in all.\nTry it on a level with a split tile.",
        ],
        manhattan: ["Mistake: Manhattan", "One move for each cell."],
        splits: [
          "Distance to the goal or a split tile",
          "A route must come to the goal,\nor first to a split tile.",
        ],
      },
    },
    "zh-Hans": {
      argument:
        "参数是 { cells, goal, split, grid, rows, columns }。goal 和 cells 中的两个半块都是 [行, 列]，从 1 开始。grid 每行一个字符串，桥按当前状态给出。",
      starters: {
        distance: [
          "距离：遇到分裂砖会高估",
          "每滚一次，两个半块合计最多移动三格。\n请在有分裂砖的关卡上试一试。",
        ],
        manhattan: ["常见错误：曼哈顿距离", "每一格算一步。"],
        splits: ["到目标或分裂砖的距离", "任何路径要么直达目标，\n要么先到某个分裂砖。"],
      },
    },
  },
};
