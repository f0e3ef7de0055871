import { newWork } from "../state/puzzle-work.js";
import { askNamed } from "../state/terms.js";
import { PUZZLE_FIELDS } from "./mode.js";
import { fetchWork, storeWork } from "./work-storage.js";

function reloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

/**
 * Holds the reader's work on an element's puzzle while its modes come and go. Under `remember`, work on each
 * puzzle is also stored for as long as the browser's tab lasts.
 */
export class Desk {
  work = newWork();
  /** What the host has had a `solved` event for. A page that is loaded again has heard of nothing. */
  reported = new Set<"game" | "search">();
  /** The `remember` attribute. */
  name: string | null = null;
  #key?: string;

  /** Says whether the attributes name another puzzle than before, and which `moves` its work resumes from. */
  turnTo(read: (attribute: string) => string | null): { turned: boolean; moves?: string } {
    const [name, given, first] = [read("remember"), read("moves"), !this.#key];
    // Another question on one puzzle has work of its own. Keys from before `ask` stay as they were.
    const ask = askNamed(read("ask"));
    const key = JSON.stringify([location.pathname, name, ...PUZZLE_FIELDS.map(read), ...(ask ? [ask] : [])]);
    if (key === this.#key) return { turned: false };
    this.store();
    this.#key = key;
    this.name = name;
    this.work = (name !== null && fetchWork(key)) || newWork();
    this.reported = new Set();
    // A page that is loaded again gives moves that the reader has since gone on from.
    const outdated = given === null || (first && (given === this.work.hostMoves || reloaded()));
    return {
      turned: true,
      moves: outdated && this.work.moves !== (given ?? "") ? this.work.moves : undefined,
    };
  }

  store(): void {
    if (this.#key && this.name !== null) storeWork(this.#key, this.work);
  }
}
