// Keeps the page's address on the current puzzle, and the rest of the user's work in its history entry. Both
// outlive a reload, and neither needs storage.
import { type Attributes, writeLink } from "../elements/link.js";

/**
 * Browsers refuse a page that rewrites its address more than 100 times in 10 seconds, and a drag changes it
 * every frame. So a burst of writes goes at once, and any more wait their turn.
 */
const BURST = 30;
const WRITE_MILLISECONDS = 160;

/** Browsers drop a longer address. The history entry still holds the puzzle. */
const LONGEST_ADDRESS = 1_000_000;

export class Address<Work> {
  #pending?: { attributes: Attributes; work: Work };
  #busy = false;
  /** When the writes so far would have been made, had each waited its turn. */
  #paidUntil = 0;

  /** What this history entry was left with. A link that was followed or typed has none. */
  get work(): Work | undefined {
    return history.state?.version === 1 ? history.state.work : undefined;
  }

  /** What is written next goes in a new history entry, unless writes are coming too fast for that. */
  beginEntry(): void {
    if (!this.#busy) history.pushState(history.state, "");
  }

  write(attributes: Attributes, work: Work): void {
    this.#pending = { attributes, work };
    if (!this.#busy) void this.#flush();
  }

  async #flush(): Promise<void> {
    this.#busy = true;
    for (let next = this.#pending; next; next = this.#pending) {
      const before = location.href;
      const link = await writeLink(next.attributes);
      if (next === this.#pending) this.#pending = undefined;
      if (location.href === before)
        this.#replace(next.work, link.length <= LONGEST_ADDRESS ? `#${link}` : "#");
      this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + WRITE_MILLISECONDS;
      const wait = this.#paidUntil - performance.now() - BURST * WRITE_MILLISECONDS;
      if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    }
    this.#busy = false;
  }

  #replace(work: Work, hash: string): void {
    try {
      history.replaceState({ version: 1, work }, "", hash);
    } catch {
      // The work is more than this browser will keep; the address alone may still fit.
      history.replaceState(null, "", hash);
    }
  }
}
