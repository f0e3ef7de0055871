import type { PuzzleTab } from "../../tabs.js";
import type { TilesScene } from "../scene.js";
import entryStyles from "./entry/styles.css";
import { MESSAGES } from "./messages.js";
import { tilesPanel } from "./panel.js";
import styles from "./styles.css";
import { toy } from "./toy.js";

const GOAL = "1 2 3\n4 5 6\n7 8 0";
const HARDEST = "8 6 7\n2 5 4\n3 0 1";

const race = (start: string, algorithms: string) => ({ request: { start, goal: GOAL, algorithms } });

export const tiles: PuzzleTab<TilesScene> = {
  messages: MESSAGES,
  example: { start: "1 8 2\n6 0 3\n4 7 5", goal: GOAL },
  homework: { size: "3x3", steps: [10, 16] },
  panel: tilesPanel,
  toy,
  races(language) {
    const { middle, heuristics, weight, memory } = MESSAGES[language].races;
    return [
      { ...middle, ...race(HARDEST, "bfs bidirectional") },
      {
        ...heuristics,
        ...race(HARDEST, "astar:misplaced astar:manhattan astar:linear-conflict astar:pattern-database"),
      },
      {
        ...weight,
        ...race(HARDEST, "astar:manhattan astar:manhattan:1.5 astar:manhattan:4 greedy:manhattan"),
      },
      { ...memory, ...race("7 2 4\n5 0 6\n8 3 1", "bfs iddfs astar:manhattan idastar:manhattan") },
    ];
  },
  sizeOf: ({ rows, columns }) => `${rows}x${columns}`,
  provable: ({ rows, columns }) => rows * columns <= 25,
  // An 8-puzzle is short enough to go with its goal.
  caseLabel({ start = "", goal = "" }) {
    const boards = [start, goal].map((board) => board.replace(/\D/g, ""));
    return goal && boards[0]?.length === 9 ? boards.join(" → ") : undefined;
  },
  styles: styles + entryStyles,
};
