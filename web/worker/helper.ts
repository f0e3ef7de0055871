import { SLICE_MILLISECONDS } from "../engine/job.js";
import { ask, type Channel } from "./channel.js";

/** Long enough for the next request of a series to find the helper and its tables still there. */
const IDLE_MILLISECONDS = 1000;

/** It outlasts the lead's slice, which is how long the client may take to ask for the next. */
const SLICE = 1.5 * SLICE_MILLISECONDS;

/** It has the next call at hand when it answers one. */
const CALLS_IN_FLIGHT = 2;

/** The backlog lasts this many slices, and two chores more. */
const SLICES_AHEAD = 3;

interface Lent {
  chore: string;
  settle(result: string): void;
}

/** An extra worker, seen from the client. Like a lead, it works only for the slices that it is asked for. */
export class Helper {
  /** Whoever is giving it chores. */
  owner?: object;
  /** Set once it has started. */
  channel?: Channel;
  /** Of tables, to it or from it. Its chores wait for them. */
  copies = 0;
  /** It went for being idle, which is no failure. */
  retired = false;
  /** Those that it was last told to hold, by its present owner. */
  tables?: string;
  /** Its unfinished chores, in order. */
  lent: Lent[] = [];
  #unsent: string[] = [];
  #calls = 0;
  /** The chores that it has lately finished in a slice. */
  #pace = 0;
  #closed = false;
  #idle?: ReturnType<typeof setTimeout>;

  constructor(start: () => Promise<Channel>) {
    start().then(
      (channel) => {
        this.channel = channel;
        if (this.#closed) channel.close();
      },
      () => this.close(),
    );
  }

  get closed(): boolean {
    return this.#closed || !!this.channel?.closed;
  }

  /** How many more chores would keep it busy. */
  get appetite(): number {
    const backlog = Math.round(SLICES_AHEAD * this.#pace) + 2;
    return this.channel && !this.copies ? Math.max(0, backlog - this.lent.length) : 0;
  }

  give(chore: string, settle: Lent["settle"]): void {
    this.lent.push({ chore, settle });
    this.#unsent.push(chore);
  }

  /** Asks for slices while it has chores. Unless this is called again soon, the helper goes. */
  drive(): void {
    const { channel, lent } = this;
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      this.retired = true;
      this.close();
    }, IDLE_MILLISECONDS);
    this.#idle.unref?.();
    while (channel && !this.copies && lent.length > 0 && this.#calls < CALLS_IN_FLIGHT) {
      this.#calls++;
      void ask(channel, "work", this.#unsent.splice(0), SLICE).then((results = []) => {
        this.#calls--;
        this.#pace = Math.max(results.length, 0.8 * this.#pace);
        for (const [at, { settle }] of lent.splice(0, results.length).entries())
          settle(results[at] as string);
      });
    }
  }

  /** Takes back its chores. Those that end in the slices already asked for are still settled. */
  recall(): void {
    if (this.channel && this.lent.length > 0) void ask(this.channel, "forget");
    this.lent = [];
    this.#unsent = [];
  }

  release(): void {
    this.recall();
    this.drive();
    this.owner = this.tables = undefined;
    this.#pace = 0;
  }

  close(): void {
    this.#closed = true;
    this.channel?.close();
  }
}
