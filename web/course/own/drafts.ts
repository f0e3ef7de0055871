// What the reader has typed for one puzzle, for as long as its element lasts; and under `remember`, the browser's tab.
import { attempt } from "../../elements/attempt.js";
import type { Desk } from "../../elements/desk.js";

const PREFIX = "fewest.code.1 ";
const MOST_EARLIER = 20;

interface Drafts {
  /** The element's `code` when the typing began, and what that made of it. */
  given: string;
  typed: string;
  /** Typed code that something else took the place of, the latest last. */
  earlier: string[];
}

const desks = new WeakMap<Desk, Map<string, Drafts>>();

function isDrafts(value?: Partial<Drafts> | null): value is Drafts {
  if (!Array.isArray(value?.earlier)) return false;
  return [value.given, value.typed, ...value.earlier].every((text) => typeof text === "string");
}

export class DraftStore {
  readonly drafts: Drafts;
  /** Whether they come from before the page was loaded. */
  readonly reloaded: boolean;
  readonly #key?: string;

  constructor(puzzle: string, desk: Desk) {
    const kept = desks.get(desk) ?? new Map<string, Drafts>();
    const name = JSON.stringify([location.pathname, desk.name, puzzle]);
    const key = desk.name === null ? undefined : PREFIX + name;
    const stored = key && !kept.has(name) && attempt(() => JSON.parse(sessionStorage.getItem(key) ?? ""));
    this.#key = key;
    this.reloaded = isDrafts(stored);
    this.drafts = kept.get(name) ?? (isDrafts(stored) ? stored : { given: "", typed: "", earlier: [] });
    desks.set(desk, kept.set(name, this.drafts));
  }

  change(change: Partial<Drafts>): void {
    const [key, drafts] = [this.#key, Object.assign(this.drafts, change)];
    drafts.earlier = [...new Set(drafts.earlier)].slice(-MOST_EARLIER);
    if (key) attempt(() => sessionStorage.setItem(key, JSON.stringify(drafts)));
  }
}
