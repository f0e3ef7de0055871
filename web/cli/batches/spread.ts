import type { Helper } from "../../worker/helper.js";
import { namesIn } from "../../worker/lending.js";
import { leadHere } from "../../worker/local.js";
import { MOST_LOSSES } from "../../worker/team.js";
import type { Engines } from "./engines.js";
import type { Entry, Queue } from "./queue.js";
import { HANDED_BACK, wholeRequest } from "./whole-request.js";

/** What a helper needs beside its tables, and what it is given if the budget allows. */
const LEAST_MEGABYTES = 16;
const AMPLE_MEGABYTES = 64;

/** The part of its budget that a search spends on tables. */
const FOR_TABLES = 7 / 8;

/** The part of a budget that the lead sets aside for so many helpers. */
export interface Reserve {
  helpers: number;
  megabytes: number;
}

export const NO_RESERVE: Reserve = { helpers: 0, megabytes: 0 };

/** Spreads the whole requests of a batch over helpers, which hold copies of the lead's tables. */
export class Spread {
  readonly #engines: Engines;
  readonly #queue: Queue;
  readonly #lent = new Map<Helper, Set<Entry>>();
  #tables = "";
  #tableMegabytes = 0;
  /** What a request has turned out to need. */
  #needed = 0;
  #losses = 0;

  constructor(engines: Engines, queue: Queue) {
    this.#engines = engines;
    this.#queue = queue;
  }

  /** The lead always keeps half. */
  reserveFrom(budget: number, threads: number): Reserve {
    const helpers = Math.min(threads - 1, Math.floor(budget / 2 / this.#least));
    if (helpers <= 0 || this.#losses >= MOST_LOSSES) return NO_RESERVE;
    return { helpers, megabytes: Math.min(budget / 2, helpers * Math.max(this.#least, AMPLE_MEGABYTES)) };
  }

  /** The requests are of a kind that does better with more memory. */
  expectHungry(megabytes = 0): void {
    this.#needed = Math.max(this.#needed, AMPLE_MEGABYTES, megabytes);
  }

  /** Those that helpers have in hand, in order: so they will come last to the last. */
  get unanswered(): Entry[] {
    const lent = [...this.#lent.values()].flatMap((entries) => [...entries].filter(({ answer }) => !answer));
    return lent.sort((a, b) => a.number - b.number);
  }

  /** Call it between the lead's slices. Unless `feeding`, helpers only get ready. */
  turn(reserve: Reserve, feeding: boolean): void {
    const { core, crew } = this.#engines;
    this.#weighTables();
    const seats = Math.min(reserve.helpers, Math.floor(reserve.megabytes / this.#least));
    this.keep(seats);
    while (this.#lent.size < seats && this.#queue.waiting > 0 && this.#losses < MOST_LOSSES) {
      const helper = crew.hire(this, reserve.helpers + 1);
      if (!helper) break;
      this.#lent.set(helper, new Set());
    }
    for (const [helper, lent] of this.#lent) {
      if (helper.tables !== this.#tables) this.#recall(helper, lent);
      crew.stock(helper, leadHere(core), this.#tables);
      if (feeding) this.#feed(helper, lent, reserve.megabytes / seats);
      helper.drive();
    }
  }

  /** Lets go of all but so many, and of any that has nothing left to do: it may yet help with the lead's search. */
  keep(seats: number): void {
    for (const [at, [helper, lent]] of [...this.#lent].entries()) {
      if (helper.closed && !helper.retired) this.#losses++;
      if (at < seats && !helper.closed && lent.size + this.#queue.waiting > 0) continue;
      this.#recall(helper, lent);
      helper.release();
      this.#lent.delete(helper);
    }
  }

  get #least(): number {
    return Math.max(this.#needed, this.#tableMegabytes / FOR_TABLES + LEAST_MEGABYTES);
  }

  #weighTables(): void {
    const { core } = this.#engines;
    const names = namesIn(core.tables()).sort();
    if (this.#tables === names.join(" ")) return;
    this.#tables = names.join(" ");
    this.#tableMegabytes = names.reduce((sum, name) => sum + core.tableBytes(name).length / 2 ** 20, 0);
  }

  #feed(helper: Helper, lent: Set<Entry>, megabytes: number): void {
    for (let appetite = helper.appetite; appetite > 0; appetite--) {
      const entry = this.#queue.take(true);
      if (!entry) return;
      lent.add(entry);
      helper.give(wholeRequest(entry.text, megabytes), (result) => {
        lent.delete(entry);
        if (result.startsWith("{")) return this.#queue.settle(entry, result);
        if (result === HANDED_BACK.cramped) this.expectHungry(2 * megabytes);
        entry.alone = true;
        this.#queue.giveBack([entry]);
      });
    }
  }

  #recall(helper: Helper, lent: Set<Entry>): void {
    helper.recall();
    this.#queue.giveBack(lent);
    lent.clear();
  }
}
