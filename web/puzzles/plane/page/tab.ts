import { toy } from "../../block/toy.js";
import type { PuzzleTab } from "../../tabs.js";
import type { PlaneScene } from "../scene.js";
import { MESSAGES } from "./messages.js";
import { EXAMPLES, planePanel } from "./panel.js";

export const plane: PuzzleTab<PlaneScene> = {
  messages: MESSAGES,
  example: { start: EXAMPLES.near },
  homework: { steps: [8, 16] },
  panel: planePanel,
  toy,
  races: (language) => [
    {
      ...MESSAGES[language].races.open,
      request: { start: "H 14 22", algorithms: "bfs bidirectional astar greedy" },
    },
  ],
};
