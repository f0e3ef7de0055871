// Each puzzle as every bundle knows it, the API and the command included: so nothing here draws.
// What a puzzle can do is declared in C++, and read by engine/kinds.ts.
import { level, levelHelp, levelHelpInChinese } from "./level/definition.js";
import { plane, planeHelp, planeHelpInChinese } from "./plane/definition.js";
import { tiles, tilesHelp, tilesHelpInChinese } from "./tiles/definition.js";

export const DEFINITIONS = {
  tiles,
  plane,
  level,
};

/** Apart from the definitions, so that only the command carries it. */
export const PUZZLE_HELP: Record<PuzzleName, PuzzleHelp> = {
  tiles: tilesHelp,
  plane: planeHelp,
  level: levelHelp,
};

export const CHINESE_PUZZLE_HELP: typeof PUZZLE_HELP = {
  tiles: tilesHelpInChinese,
  plane: planeHelpInChinese,
  level: levelHelpInChinese,
};

export interface PuzzleDefinition<OfScene extends { puzzle: string }, Code extends string = never> {
  /** Never set: it carries the type of what `Puzzle::scene()` writes. */
  scene?: OfScene;
  /** A sentence for each code that only this puzzle gives. `{name}` stands for one of its values. */
  diagnostics: Record<"english" | "chinese", Record<Code, string>>;
}

/** For a trait that is true or false, a clause for each. For a number, its name. */
export type TraitWords = string | [ifTrue: string, ifFalse: string];

/** A puzzle's words on the command line. Options and formats are each a name and what it means. */
export interface PuzzleHelp {
  summary: string;
  /** What the letters of a route mean. */
  letters(mover?: string): string;
  /** What to call its named goals, if not as `--goal` does. */
  goals?: Record<string, string>;
  options?: Record<string, string>;
  formats?: Record<string, string>;
  /** For what its contests' `traits()` give beyond the common ones. A name means the same in every puzzle. */
  traits?: Record<string, TraitWords>;
  examples?: string[];
}

type Definitions = typeof DEFINITIONS;

export type PuzzleName = keyof Definitions;
export type Scene = NonNullable<Definitions[PuzzleName]["scene"]>;
export type SceneOf<Name extends PuzzleName> = Extract<Scene, { puzzle: Name }>;

type PuzzleCode = { [Name in PuzzleName]: keyof Definitions[Name]["diagnostics"]["english"] }[PuzzleName];

export function withPuzzleSentences<Shared extends object>(
  shared: Shared,
  language: "english" | "chinese",
): Shared & Record<PuzzleCode, string> {
  return Object.assign(
    {},
    shared,
    ...Object.values(DEFINITIONS).map(({ diagnostics }) => diagnostics[language]),
  );
}
