import { toy } from "../../block/toy.js";
import type { PuzzleTab } from "../../tabs.js";
import type { LevelScene } from "../scene.js";
import { LevelEditor } from "./editor.js";
import { MESSAGES } from "./messages.js";
import { ownLevels } from "./own-levels.js";
import { levelPanel } from "./panel.js";
import { levelText } from "./shipped.js";
import styles from "./styles.css";

export const level: PuzzleTab<LevelScene> = {
  messages: MESSAGES,
  example: { start: levelText("drawbridge") },
  homework: { steps: [8, 14] },
  panel: levelPanel,
  toy,
  races: (language) => [
    {
      ...MESSAGES[language].races.detour,
      request: { start: levelText("horseshoe"), algorithms: "bfs bidirectional astar dfs" },
    },
  ],
  Editor: LevelEditor,
  shelf: ownLevels,
  styles,
};
