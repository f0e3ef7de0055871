import type { ChoreHandle } from "../engine/core.js";
import { WORK_PER_STEP } from "../engine/job.js";

export type OpenChore = (text: string) => ChoreHandle;

/** The chores that a helper has been given. It does them in order, a slice at a time. */
export function createBacklog(open: OpenChore) {
  let waiting: string[] = [];
  let current: ChoreHandle | undefined;
  return {
    /** Takes more, and gives the results of those that end within this time. */
    work(chores: string[], milliseconds: number): string[] {
      const until = performance.now() + milliseconds;
      const results: string[] = [];
      let begun = 0;
      waiting = waiting.concat(chores);
      while (current || begun < waiting.length) {
        current ??= open(waiting[begun++] as string);
        if (!current.step(WORK_PER_STEP)) {
          results.push(current.result());
          current.delete();
          current = undefined;
        }
        if (performance.now() > until) break;
      }
      waiting.splice(0, begun);
      return results;
    },
    forget(): void {
      current?.delete();
      current = undefined;
      waiting = [];
    },
  };
}
