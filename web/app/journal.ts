import type { Core } from "../engine/core.js";
import { tabOf } from "../puzzles/tabs.js";
import type { Address } from "./address.js";
import { History } from "./history.js";
import {
  attributesAt,
  type Change,
  FIRST_STATE,
  type ModeName,
  type PageState,
  samePlace,
  setupAt,
  showsExample,
  showsPuzzle,
  withFields,
  withPuzzle,
  withSetup,
} from "./page-state.js";
import { addressOf } from "./worksheets/place.js";

/** Changes that come one after another with the same run are undone as one. */
export interface Run {
  readonly kind?: "typing" | "stroke";
}

/** Holds the page's state. Every change passes through here, so that Undo, Back and a reload can return to it. */
export class Journal {
  readonly #core: Core;
  readonly #address: Address;
  readonly #changed: () => void;
  readonly #histories = new Map<string, History>();
  #state = FIRST_STATE;
  /** The last change's run, and whether that has a step in the history. */
  #last: { run?: Run; recorded?: boolean } = {};

  constructor(core: Core, address: Address, changed: () => void) {
    this.#core = core;
    this.#address = address;
    this.#changed = changed;
    for (const [puzzle, saved] of Object.entries(address.work?.histories ?? {}))
      this.#histories.set(puzzle, new History(saved));
  }

  get state(): PageState {
    return this.#state;
  }

  /** Shows a state in the same history entry. */
  show(state: PageState): void {
    this.#last = {};
    this.#set(state);
  }

  /** Shows a state from which Back returns, such as another tab. */
  visit(state: PageState): void {
    if (!samePlace(state, this.#state)) this.#address.beginEntry();
    this.show(state);
  }

  /** A sheet opens in an entry of its own, and closes by going back. What it makes takes over that entry. */
  showSheet(sheet?: string): void {
    const state = { ...this.#state, sheet };
    if (!this.#state.sheet) this.visit(state);
    else if (sheet) this.show(state);
    else this.#address.goBack();
  }

  /** Puts another puzzle in this one's place. A run that led to it leaves nothing on the tab where it began. */
  open(change: Change, run?: Run, mode?: ModeName): void {
    const from = this.#hasStep(run) ? this.#travelled(-1) : this.#state;
    const state = withPuzzle(this.#core, from, change, mode);
    // A tab that has not been shown yet has its example to return to.
    if (state.puzzle !== from.puzzle) this.#historyOf(state).record(setupAt(from, state.puzzle));
    if (run || !samePlace(state, from)) this.#step(state, run);
    else this.show(state);
  }

  /** The user's own change to the current puzzle. */
  edit(change: Change, run?: Run, mode = this.#state.mode): void {
    const before = setupAt(this.#state);
    const { start = before.start ?? "" } = change;
    const saved = start === before.start ? before.saved : this.#shelf?.keep(before, start);
    const state = withFields(this.#core, { ...this.#state, mode }, { saved, ...change });
    if (samePlace(state, this.#state)) {
      this.#set(state);
      return;
    }
    if (this.#hasStep(run)) this.#historyOf(state).go(-1);
    this.#step(state, run, true);
  }

  /** A change that belongs to the last step. */
  amend(change: Change): void {
    const state = withFields(this.#core, this.#state, change);
    this.#historyOf(state).amend(setupAt(state));
    this.#set(state);
  }

  canTravel(by: -1 | 1): boolean {
    return showsPuzzle(this.#state) && this.#historyOf(this.#state).canGo(by);
  }

  /** Undo is −1, and redo is 1. */
  travel(by: -1 | 1): void {
    if (this.canTravel(by)) this.show(this.#travelled(by));
  }

  get #shelf() {
    return tabOf(this.#state.puzzle).shelf;
  }

  #historyOf({ puzzle }: PageState): History {
    const history = this.#histories.get(puzzle) ?? new History();
    this.#histories.set(puzzle, history);
    return history;
  }

  #hasStep(run?: Run): boolean {
    return run !== undefined && run === this.#last.run && !!this.#last.recorded;
  }

  #travelled(by: -1 | 1): PageState {
    const step = this.#historyOf(this.#state).go(by);
    if (!step) return this.#state;
    this.#shelf?.restore(step.setup, step.edited ? setupAt(this.#state) : undefined);
    return withSetup(this.#core, this.#state, step.setup);
  }

  #step(state: PageState, run?: Run, edited = false): void {
    if (this.#beginsEntry(run)) this.#address.beginEntry();
    this.#last = { run, recorded: this.#historyOf(state).record(setupAt(state), edited) };
    this.#set(state);
  }

  /** Back takes the editor's strokes all at once, and does not stop for an example that was typed over. */
  #beginsEntry(run?: Run): boolean {
    if (this.#state.sheet || (run && run === this.#last.run)) return false;
    if (run?.kind === "stroke") return this.#last.run?.kind !== "stroke";
    return run?.kind !== "typing" || !showsExample(this.#state);
  }

  #set(state: PageState): void {
    const { lesson, worksheets } = state;
    this.#state = state;
    if (showsPuzzle(state)) this.#record();
    const histories = Object.fromEntries([...this.#histories].map(([name, each]) => [name, each.save()]));
    const elsewhere = worksheets ? addressOf(worksheets) : lesson && { lesson };
    this.#address.write(elsewhere ?? attributesAt(state), { ...this.#state, histories });
    this.#changed();
  }

  /** A link or an old entry may show a puzzle that is on the shelf, and not say so. */
  #record(): void {
    const history = this.#historyOf(this.#state);
    const setup = setupAt(this.#state);
    const saved = this.#shelf?.find(setup);
    history.record(setup);
    if (!saved) return;
    this.#state = withFields(this.#core, this.#state, { saved });
    history.amend(setupAt(this.#state));
  }
}
