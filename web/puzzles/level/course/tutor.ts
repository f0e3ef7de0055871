import type { PuzzleTutor } from "../../tutors.js";
import type { LevelScene } from "../scene.js";

export const level: PuzzleTutor<LevelScene> = {
  messages: {
    en: { positions: "The goal is to stand on the hole. A position gives the block's cells as row,column." },
    "zh-Hans": { positions: "目标是直立在洞口上。位置按“行,列”写出长方体所在的格子。" },
  },
};
