// Each puzzle's tab on the page. Only the page carries this.
import type { Saved, Setup } from "../app/page-state.js";
import type { Panel, PanelHost } from "../app/panel.js";
import type { GivenRequest } from "../elements/mode.js";
import type { Core } from "../engine/core.js";
import type { Replay } from "../engine/replay.js";
import type { Letter, Run } from "../engine/scene.js";
import type { Messages } from "../messages/english.js";
import type { Language, Translated } from "../messages/languages.js";
import type { PlacedStage } from "../state/steps.js";
import type { Edit } from "../views/view.js";
import type { PuzzleName, Scene, SceneOf } from "./definitions.js";
import { level } from "./level/page/tab.js";
import { plane } from "./plane/page/tab.js";
import { tiles } from "./tiles/page/tab.js";

export const TABS: { [Name in PuzzleName]: PuzzleTab<SceneOf<Name>> } = {
  tiles,
  plane,
  level,
};

export interface PuzzleTab<OfScene extends Scene = Scene> {
  messages: Translated<TabWords>;
  /** What the tab opens on. */
  example: Pick<GivenRequest, "start" | "goal">;
  /** What a worksheet's new question generates: short enough to do by hand, and plenty for a class. */
  homework: { size?: string; steps: [least: number, most: number] };
  /** Sets the puzzle up, beside the board. */
  panel(host: PanelHost): Panel;
  toy: Toy<OfScene>;
  races?(language: Language): Race[];
  /** With one, the tab has the Edit view. */
  Editor?: new (
    host: PanelHost,
  ) => Editor;
  shelf?: Shelf;
  /** The `size` at which to make another puzzle like this one, with the same goal. */
  sizeOf?(scene: OfScene): string;
  /** Whether the fastest solver, given time, would prove the best route that it has so far or a better one. */
  provable?(scene: OfScene): boolean;
  /** A contest's case in a line, where its start alone would not tell it from the others. */
  caseLabel?(request: GivenRequest): string | undefined;
  styles?: string;
}

interface TabWords {
  name: string;
  rules: string;
  /** A name for each of its contest formats, and for each of its movers. */
  formats?: Record<string, string>;
  movers?: Record<string, string>;
}

/** The puzzle in someone's hands. */
export interface Toy<OfScene extends Scene = Scene> {
  /** What a hand does to make a run of the route. */
  instruct(replay: Replay<OfScene>, run: Run, text: Messages): Instruction;
  /** Whether the board shows a step by a hint's arrow, having no piece to mark. */
  arrows?: boolean;
  /** How to read a list of instructions in brief. */
  aboutList?(text: Messages): string;
  /** For each numbered piece, the move after which a route in these stages is done with it. */
  finishes?(replay: Replay<OfScene>, stages: PlacedStage<unknown>[]): [piece: number, move: number][];
  /** For a puzzle with no solution: what to do to the toy so that it has one. */
  repair?(
    core: Core,
    replay: Replay<OfScene>,
    text: Messages,
  ): { sentence: string; pieces: number[]; change: Edit } | undefined;
}

export interface Instruction {
  /** The way that the hand goes. */
  way: Letter;
  /** Its middle part is the one to make large. */
  sentence: [string, string, string];
  note: string;
  /** In a list. */
  brief: string;
}

/** A race in which the algorithms really differ, with what to watch for. */
export interface Race {
  name: string;
  moral: string;
  request: GivenRequest;
}

/** Takes the board's place in the Edit view. */
export interface Editor {
  readonly element: HTMLElement;
  show(request: GivenRequest): void;
  close(): void;
}

/** Keeps the user's own puzzles between visits. */
export interface Shelf {
  /** The one that has this very start. */
  find(setup: Setup): Saved | undefined;
  /** Keeps the start that the user has made out of `before`. */
  keep(before: Setup, start: string): Saved | undefined;
  /** Keeps a start that came from a file. */
  adopt(start: string, name: string): Saved | undefined;
  /** Undo or redo has come to this setup: over an edit, if there is a `before`. */
  restore(setup: Setup, before?: Setup): void;
}

/** In the order of the tabs. The page opens on the first. */
export const PUZZLE_NAMES = Object.keys(TABS) as [PuzzleName, ...PuzzleName[]];

export const tabOf = (puzzle: PuzzleName): PuzzleTab => TABS[puzzle];
