// Where the user is on the page. Each change gives a new state.

import { isOwn } from "../elements/extension.js";
import type { Attributes } from "../elements/link.js";
import { attributesOf, type GivenRequest, PUZZLE_FIELDS } from "../elements/mode.js";
import type { PuzzleName } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { type Kind, kindOf } from "../engine/kinds.js";
import { PUZZLE_NAMES, tabOf } from "../puzzles/tabs.js";
import type { LessonName } from "./lessons/list.js";
import type { PageMessages } from "./messages/english.js";
import type { Place } from "./worksheets/place.js";

export type ModeName = keyof PageMessages["app"]["modes"];

export interface CasesWork {
  input: string;
  output: string;
  /** Empty to detect it. */
  format: string;
  /** The first row on the table's page. */
  row?: number;
}

/** A puzzle's place among those that the user keeps. */
export interface Saved {
  id: string;
  /** A number stands for a name that the page gave, so that it is in the page's language. */
  name: string | number;
  /** When it was first kept, which orders the list. */
  made: number;
}

/** A picture on the puzzle. Its pixels stay in the device's storage, under `id`. */
export interface Photo {
  id: string;
  /** Quarter turns clockwise. */
  turns: number;
  /** The middle of the crop, as fractions of the picture. At a `zoom` of 1 the crop is as large as can be. */
  x: number;
  y: number;
  zoom: number;
  numbers: boolean;
}

/** What a tab holds besides its request, and a link leaves out. */
export interface Extras {
  cases?: CasesWork;
  saved?: Saved;
  /** The goal came with a start, or was offered for one, so another start does not inherit it. */
  goalLent?: boolean;
  /** The text that the start and the goal were both taken from. */
  pair?: string;
  photo?: Photo;
}

/** Every one of them, and nothing else. */
const extrasOf = ({ cases, saved, goalLent, pair, photo }: Extras = {}): Extras => ({
  cases,
  saved,
  goalLent,
  pair,
  photo,
});

export type Change = GivenRequest & Extras;

/** A change in one of these, or in the extras, is a step to undo. */
const SETUP_FIELDS = ["start", "goal", "mover", "algorithms", "experiment"] as const;

/** What Undo brings back. */
export type Setup = Pick<Change, (typeof SETUP_FIELDS)[number] | "moves" | keyof Extras>;

export interface PageState {
  puzzle: PuzzleName;
  mode: ModeName;
  /** Each tab's request, so that looking at another loses nothing. */
  requests: Partial<Record<PuzzleName, GivenRequest>>;
  extras: Partial<Record<PuzzleName, Extras>>;
  /** While one is open, it takes the place of the puzzle. */
  lesson?: LessonName;
  /** So does the teacher's screen. */
  worksheets?: Place;
  /** A dialog of the puzzle's panel that is open. It has a history entry of its own, so Back closes it. */
  sheet?: string;
  /** The code that a link last brought. Where two entries agree on it, their code is one text at two times. */
  linkedCode?: string;
}

export const FIRST_STATE: PageState = { puzzle: PUZZLE_NAMES[0], mode: "solution", requests: {}, extras: {} };

export const showsPuzzle = ({ lesson, worksheets }: PageState) => !lesson && !worksheets;

export const modesUnsuitedTo = (puzzle: PuzzleName): ModeName[] => (tabOf(puzzle).Editor ? [] : ["edit"]);

export function requestAt({ requests, puzzle: current }: PageState, puzzle = current): GivenRequest {
  return requests[puzzle] ?? { puzzle, ...tabOf(puzzle).example };
}

export function setupAt(state: PageState, puzzle = state.puzzle): Setup {
  const { start, goal, mover, algorithms, experiment, moves } = requestAt(state, puzzle);
  return { start, goal, mover, algorithms, experiment, moves, ...extrasOf(state.extras[puzzle]) };
}

export function sameCases(a?: CasesWork, b?: CasesWork): boolean {
  return (["input", "output", "format"] as const).every((part) => (a?.[part] ?? "") === (b?.[part] ?? ""));
}

export function sameSetup(a: Setup, b: Setup): boolean {
  const sameFields = SETUP_FIELDS.every((field) => (a[field] ?? "") === (b[field] ?? ""));
  const sameSaved = a.saved?.id === b.saved?.id && a.saved?.name === b.saved?.name;
  const samePhoto = JSON.stringify(a.photo) === JSON.stringify(b.photo);
  return sameFields && sameSaved && samePhoto && sameCases(a.cases, b.cases);
}

/** Whether Back from one to the other would have nothing to show. */
export function samePlace(a: PageState, b: PageState): boolean {
  const sameView = a.puzzle === b.puzzle && a.mode === b.mode && a.lesson === b.lesson;
  const sameWorksheet = JSON.stringify(a.worksheets) === JSON.stringify(b.worksheets);
  return sameView && sameWorksheet && a.sheet === b.sheet && sameSetup(setupAt(a), setupAt(b));
}

export function showsExample(state: PageState): boolean {
  const setup = setupAt(state);
  return !setup.moves && sameSetup(setup, tabOf(state.puzzle).example);
}

/** The current puzzle, as an element would be given it. */
export function attributesAt(state: PageState): Attributes {
  return { ...attributesOf(requestAt(state)), mode: state.mode === "solution" ? undefined : state.mode };
}

/** A request that names no puzzle, or gives no start, opens an example. */
export function withRequest(core: Core, state: PageState, change: Change, wanted = state.mode): PageState {
  const { cases: _cases, saved: _saved, goalLent: _goalLent, pair: _pair, photo: _photo, ...given } = change;
  const kind = kindOf(core, given.puzzle) ?? kindOf(core, FIRST_STATE.puzzle);
  const { name: puzzle, takesGoal, movers, heuristics } = kind as Kind;
  const request = {
    ...(given.start === undefined && { puzzle, ...tabOf(puzzle).example }),
    ...given,
    puzzle,
  };
  // Its tab has no control that could clear a field that the puzzle does not take.
  if (!takesGoal) request.goal = undefined;
  if (movers.length === 0) request.mover = undefined;
  if (heuristics.length === 0 && !isOwn(request.heuristic)) request.heuristic = undefined;
  const mode = modesUnsuitedTo(puzzle).includes(wanted) ? "solution" : wanted;
  const before = requestAt(state, puzzle);
  const extras = extrasOf({
    ...state.extras[puzzle],
    ...(request.goal !== before.goal && { goalLent: undefined, pair: undefined }),
    ...(request.start !== before.start && { pair: undefined }),
    ...change,
  });
  return {
    ...state,
    puzzle,
    mode,
    lesson: undefined,
    worksheets: undefined,
    requests: { ...state.requests, [puzzle]: request },
    extras: { ...state.extras, [puzzle]: extras },
  };
}

/** Moves that were played, and the terms of a link's exercise, belong to their puzzle. */
function changed(request: GivenRequest, change: Change): Change {
  const fields = PUZZLE_FIELDS as (keyof GivenRequest)[];
  const samePuzzle = fields.every((field) => !(field in change) || change[field] === request[field]);
  return {
    ...request,
    ...(!samePuzzle && { moves: undefined, ask: undefined, attempts: undefined }),
    ...change,
  };
}

/** Another start, with the options that were chosen on its puzzle's tab. */
export function withPuzzle(core: Core, state: PageState, given: Change, mode?: ModeName): PageState {
  const request = requestAt(state, given.puzzle as PuzzleName);
  const change = changed(request, { goal: undefined, saved: undefined, ...given });
  return withRequest(core, { ...state, sheet: undefined }, change, mode);
}

export function withFields(core: Core, state: PageState, change: Change): PageState {
  return withRequest(core, state, changed(requestAt(state), change));
}

export function withSetup(core: Core, state: PageState, setup: Setup): PageState {
  const cleared = Object.fromEntries(Object.keys(setupAt(state)).map((field) => [field, undefined]));
  return withFields(core, state, { ...cleared, ...setup });
}

/** Goes back or forward to an entry. The other tabs stay as they are, and code or a contest's input is never taken away. */
export function withEntry(core: Core, state: PageState, entry: PageState): PageState {
  const merged = {
    ...entry,
    // A teacher who has fetched a puzzle for a question comes back with it.
    ...(entry.worksheets && state.requests[state.puzzle] && { puzzle: state.puzzle, mode: state.mode }),
    requests: { ...entry.requests, ...state.requests },
    extras: { ...entry.extras, ...state.extras },
  };
  const { cases, ...extras } = extrasOf(setupAt(entry));
  const typed = entry.linkedCode === state.linkedCode ? requestAt(state, entry.puzzle).code : undefined;
  const code = typed || requestAt(entry).code;
  const change = { ...requestAt(entry), code, ...extras, ...(cases?.input && { cases }) };
  return showsPuzzle(entry) ? withRequest(core, merged, change) : merged;
}

export function withMode(core: Core, state: PageState, mode: ModeName): PageState {
  return withRequest(core, state, requestAt(state), mode);
}
