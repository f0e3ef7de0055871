// What a worksheet says of each puzzle beyond its board. Only the course's script, the page and the exports carry this.
import type { Position } from "../engine/scene.js";
import type { Language, Translated } from "../messages/languages.js";
import type { Marks } from "../views/view.js";
import type { PuzzleName, Scene, SceneOf } from "./definitions.js";
import { level } from "./level/course/tutor.js";
import { plane } from "./plane/course/tutor.js";
import { tiles } from "./tiles/course/tutor.js";

const TUTORS: { [Name in PuzzleName]?: PuzzleTutor<SceneOf<Name>> } = {
  tiles,
  plane,
  level,
};

/** How an answer is come by: in words, and with each piece's part in it for the board. */
interface Working {
  text: string;
  badges?: Marks["badges"];
}

export interface PuzzleTutor<OfScene extends Scene = Scene> {
  messages: Translated<{
    /** Where the board alone might not show how far the start is from the goal. */
    start?(start: string): string;
    /** Under the picture of a search: the goal, or how to read a position. */
    positions: string;
    /** What each heuristic counts. */
    heuristics?: Record<string, string>;
  }>;
  alwaysSolvable?: boolean;
  /** The goal as a node's picture, where the picture of a search does not show it. */
  goalPicture?(scene: OfScene): number[];
  /** Why the goal can be reached, or cannot, where that takes no search. */
  solvability?(scene: OfScene, start: Position, language: Language): Working;
  /** How the heuristic comes to the engine's `value`. */
  estimate?(
    scene: OfScene,
    start: Position,
    estimate: { heuristic?: string; value: number },
    language: Language,
  ): Working | undefined;
}

export const tutorOf = (puzzle: string): PuzzleTutor | undefined => TUTORS[puzzle as PuzzleName];
