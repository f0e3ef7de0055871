// A sheet that is being edited: its undo history, and its writes to the shelf. No DOM.
import { attempt } from "../../elements/attempt.js";
import { type Draft, isDraft } from "./draft.js";
import {
  type Entry,
  entryAt,
  forgetUnsaved,
  isUnsaved,
  newId,
  put,
  storedText,
  type Version,
} from "./shelf.js";

const MOST_STEPS = 100;
const MOST_VERSIONS = 20;

const HISTORY_KEY = "fewest.sheet-history.1";
const MOST_CHARACTERS_KEPT = 500_000;

interface Steps {
  drafts: Draft[];
  at: number;
}

/** By id. They outlast a look at another sheet, and the last one's a reload. */
const histories = new Map<string, Steps>(
  attempt(() => JSON.parse(sessionStorage.getItem(HISTORY_KEY) ?? "")),
);

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export class OpenSheet {
  #id: string;
  #entry: Entry;
  /** What storage held when this tab last looked. */
  #seen?: string;
  readonly #steps: Steps;
  #run?: object;

  constructor(id: string, entry: Entry) {
    const kept = histories.get(id);
    this.#id = id;
    this.#entry = entry;
    this.#seen = storedText(id);
    this.#steps = kept?.drafts.every(isDraft) ? kept : { drafts: [], at: -1 };
    histories.set(id, this.#steps);
    this.#record(entry.draft);
  }

  /** It changes if an edit had to go into a copy. */
  get id(): string {
    return this.#id;
  }

  get draft(): Draft {
    return this.#entry.draft;
  }

  get versions(): Version[] {
    return this.#entry.versions;
  }

  /** Edits that come one after another with the same `run` are undone as one. */
  edit(draft: Draft, run?: object): void {
    if (same(draft, this.draft)) return;
    this.#record(draft, run);
    this.#write({ draft, changed: Date.now() });
  }

  canTravel(by: -1 | 1): boolean {
    return this.#steps.drafts[this.#steps.at + by] !== undefined;
  }

  /** Undo is −1, and redo is 1. */
  travel(by: -1 | 1): void {
    const draft = this.#steps.drafts[this.#steps.at + by];
    if (!draft) return;
    this.#steps.at += by;
    this.#run = undefined;
    this.#write({ draft, changed: Date.now() });
  }

  /** Notes that students may now have the sheet as it stands. */
  markShared(fingerprint: string): void {
    const others = this.versions.filter((version) => version.fingerprint !== fingerprint);
    const versions = [...others, { draft: this.draft, fingerprint, at: Date.now() }];
    this.#write({ versions: versions.slice(-MOST_VERSIONS) });
  }

  /** Takes in what another tab has written, as a step that can be undone. */
  catchUp(): void {
    const entry = entryAt(this.#id);
    if (!entry || isUnsaved(this.#id)) return;
    this.#seen = storedText(this.#id);
    this.#entry = entry;
    this.#record(entry.draft);
  }

  /** For a reload: as many steps either way as fit. */
  keepHistory(): void {
    const { drafts, at } = this.#steps;
    for (let reach = MOST_STEPS; reach > 0; reach >>= 1) {
      const first = Math.max(at - reach, 0);
      const json = JSON.stringify([
        [this.#id, { drafts: drafts.slice(first, at + reach + 1), at: at - first }],
      ]);
      if (json.length > MOST_CHARACTERS_KEPT) continue;
      attempt(() => sessionStorage.setItem(HISTORY_KEY, json));
      return;
    }
  }

  #record(draft: Draft, run?: object): void {
    const steps = this.#steps;
    if (same(draft, steps.drafts[steps.at])) return;
    const kept = run && run === this.#run ? steps.at : steps.at + 1;
    steps.drafts = [...steps.drafts.slice(0, kept), draft].slice(-MOST_STEPS);
    steps.at = steps.drafts.length - 1;
    this.#run = run;
  }

  /** What another tab wrote unseen is never written over: this tab goes on in a copy. So tabs need no lock. */
  #write(change: Partial<Entry>): void {
    const stored = storedText(this.#id);
    if (stored && stored !== this.#seen) {
      forgetUnsaved(this.#id);
      histories.delete(this.#id);
      this.#id = newId();
      histories.set(this.#id, this.#steps);
    }
    this.#entry = { ...this.#entry, ...change, deleted: undefined };
    put(this.#id, this.#entry);
    this.#seen = storedText(this.#id);
  }
}
