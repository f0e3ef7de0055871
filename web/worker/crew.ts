import { ask, type Channel } from "./channel.js";
import { Helper } from "./helper.js";

/** An engine's helpers, which all of its jobs share. */
export class Crew {
  /** It is 1 where there can be no workers. */
  cores: number;
  readonly #start: () => Promise<Channel>;
  #helpers: Helper[] = [];
  #copies: Promise<unknown> = Promise.resolve();

  constructor(start: () => Promise<Channel>, cores: number) {
    this.#start = start;
    this.cores = cores;
  }

  threadsFor({ threads }: { threads?: number }): number {
    return threads || this.cores;
  }

  /** One that is free, or else a new one unless there are this many threads already. */
  hire(owner: object, threads: number): Helper | undefined {
    this.#helpers = this.#helpers.filter(({ closed }) => !closed);
    if (this.#helpers.every(({ owner }) => owner) && this.#helpers.length + 1 < threads)
      this.#helpers.push(new Helper(this.#start));
    const helper = this.#helpers.find(({ owner }) => !owner);
    if (helper) helper.owner = owner;
    return helper;
  }

  /** Has a helper hold these tables of the lead's, in place of its own. Its chores may need those, so they go too. */
  stock(helper: Helper, lead: Channel, tables: string): void {
    if (!helper.channel || helper.copies > 0 || helper.tables === tables) return;
    helper.recall();
    helper.tables = tables;
    void ask(helper.channel, "keepTables", tables);
    void this.#copy(helper, lead, helper.channel, tables);
  }

  /** Gives the lead the table that a helper has built. */
  fetch(helper: Helper, lead: Channel): Promise<unknown> {
    const channel = helper.channel as Channel;
    return this.#copy(helper, channel, lead, ask(channel, "built", helper.tables ?? ""));
  }

  close(): void {
    for (const helper of this.#helpers) helper.close();
  }

  /** Copies those that `to` lacks. Memory is reckoned on one table in transit, so copies take turns. */
  #copy(helper: Helper, from: Channel, to: Channel, tables: string | Promise<string | undefined>) {
    helper.copies++;
    this.#copies = this.#copies.then(async () => {
      for (const name of (await ask(to, "lacks", (await tables) ?? "")) ?? []) {
        const bytes = await ask(from, "table", name);
        if (!bytes || !(await ask(to, "store", name, bytes))) return helper.close();
      }
      helper.copies--;
    });
    return this.#copies;
  }
}
