import type { Core } from "../engine/core.js";
import type { Job } from "../engine/job.js";
import type { Verb } from "../engine/reports.js";

export const buildsTable = (chore: string) => chore.startsWith("table ");

export const namesIn = (tables: string): string[] => tables.match(/\S+/g) ?? [];

/** The part of the workers' protocol by which a lead lends chores, and tables go from one engine to another. */
export function createLending(core: Core, find: (id: number) => Job<Verb>) {
  const holds = (name: string) => namesIn(core.tables()).includes(name);
  return {
    /** Takes results, and gives each helper up to so many chores, or up to one that builds a table. */
    lend(id: number, results: string[], appetites: number[]) {
      const job = find(id);
      const { lender } = job;
      for (const result of results) lender?.settle(result);
      const chores = appetites.map((appetite) => {
        const lent: string[] = [];
        while (lent.length < appetite) {
          const chore = lender?.lend();
          if (chore) lent.push(chore);
          if (!chore || buildsTable(chore)) break;
        }
        return lent;
      });
      const tables = namesIn(lender?.tablesUsed() ?? "")
        .filter(holds)
        .sort()
        .join(" ");
      return { chores, tables, lowerBound: (job as Job).progress().lowerBound };
    },
    keepTables: (tables: string): void => core.keepTables(tables),
    lacks: (tables: string): string[] => namesIn(tables).filter((name) => !holds(name)),
    /** Those that it holds besides these. */
    built: (tables: string): string =>
      namesIn(core.tables())
        .filter((name) => !namesIn(tables).includes(name))
        .join(" "),
    table: (name: string): Uint8Array | undefined =>
      holds(name) ? core.tableBytes(name).slice() : undefined,
    /** False if there is no memory for it. */
    store(name: string, bytes: Uint8Array): boolean {
      const room = core.roomForTable(name);
      if (room.length > 0) room.set(bytes);
      return holds(name);
    },
  };
}
