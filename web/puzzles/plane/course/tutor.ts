import type { PuzzleTutor } from "../../tutors.js";
import type { PlaneScene } from "../scene.js";

export const plane: PuzzleTutor<PlaneScene> = {
  alwaysSolvable: true,
  messages: {
    en: {
      start: (start) => `The start is ${start}, and the goal is U 0 0.`,
      positions: "A position is a pose (U standing, H lying across, V lying downwards), a row and a column.",
    },
    "zh-Hans": {
      start: (start) => `初始状态是 ${start}，目标状态是 U 0 0。`,
      positions: "位置依次写出姿态（U 直立，H 横躺，V 竖躺）、行和列。",
    },
  },
};
