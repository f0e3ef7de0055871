import { ask, type Channel } from "./channel.js";
import type { Crew } from "./crew.js";
import type { Helper } from "./helper.js";
import { buildsTable } from "./lending.js";

/** So that a machine which cannot run them is not asked for ever. */
export const MOST_LOSSES = 3;

const isBuilding = ({ lent, copies }: Helper) => copies > 0 || lent.some(({ chore }) => buildsTable(chore));

/** The helpers of one job. It carries chores from the lead to them, and results back; the lead never waits for it. */
export class Team {
  readonly #crew: Crew;
  readonly #lead: Channel;
  readonly #id: number;
  readonly #threads: number;
  readonly #results: string[] = [];
  #helpers: Helper[] = [];
  #losses = 0;
  #lowerBound = 0;

  constructor(crew: Crew, lead: Channel, id: number, request: object) {
    this.#crew = crew;
    this.#lead = lead;
    this.#id = id;
    this.#threads = crew.threadsFor(request);
  }

  /** Call it between the lead's slices, with the number of helpers that the job wants. */
  async turn(wanted: number): Promise<void> {
    const helpers = this.#muster(wanted);
    if (helpers.length + this.#results.length === 0) return;
    const appetites = helpers.map((helper, at) => (at < wanted && !isBuilding(helper) ? helper.appetite : 0));
    const loan = await ask(this.#lead, "lend", this.#id, this.#results.splice(0), appetites);
    if (!loan) return this.close();
    for (const [at, helper] of helpers.entries()) {
      if (helper.owner !== this) continue;
      if (!isBuilding(helper)) {
        // The chores of a finished round are of no more use.
        if (loan.lowerBound > this.#lowerBound) helper.recall();
        this.#crew.stock(helper, this.#lead, loan.tables);
      }
      for (const chore of loan.chores[at] ?? [])
        helper.give(chore, (result) => void this.#settle(helper, chore, result));
      helper.drive();
    }
    this.#lowerBound = loan.lowerBound;
  }

  close(): void {
    this.#losses = MOST_LOSSES;
    for (const helper of this.#helpers.splice(0)) helper.release();
  }

  #muster(wanted: number): Helper[] {
    const helpers = this.#helpers.filter((helper, at) => {
      if (helper.closed && !helper.retired) this.#losses++;
      const stays = !helper.closed && (at < wanted || helper.lent.length > 0 || helper.copies > 0);
      if (!stays) helper.release();
      return stays;
    });
    while (helpers.length < Math.min(wanted, this.#threads - 1) && this.#losses < MOST_LOSSES) {
      const helper = this.#crew.hire(this, this.#threads);
      if (!helper) break;
      helpers.push(helper);
    }
    this.#helpers = helpers;
    return [...helpers];
  }

  async #settle(helper: Helper, chore: string, result: string): Promise<void> {
    if (buildsTable(chore)) await this.#crew.fetch(helper, this.#lead);
    this.#results.push(result);
  }
}
