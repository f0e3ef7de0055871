// A whole request as a helper's chore. Its result is the answer, or says why the lead had better do it.
import type { ChoreHandle, Core } from "../../engine/core.js";
import { LineJob, type Orders, readLine } from "./line-job.js";

export const HANDED_BACK = { hard: "hard", cramped: "cramped" };

export const wholeRequest = (line: string, megabytes: number) => `request ${megabytes} ${line}`;

export function openChore(core: Core, orders: Orders, chore: string): ChoreHandle {
  const [heading, megabytes] = /^request (\S+) /.exec(chore) ?? [];
  if (!heading) return new core.Chore(chore);
  const read = readLine(chore.slice(heading.length), orders);
  if ("answer" in read) return { step: () => false, result: () => read.answer, delete() {} };
  const job = new LineJob(core, orders.verb, read.request, { ahead: -1, megabytes: Number(megabytes) });
  let result = "";
  return {
    step() {
      const state = job.run(1);
      // The lead can build larger tables for it, and split it.
      if (state !== "done" && (state === "out-of-time" || job.isLong) && job.canSplit)
        result = HANDED_BACK.hard;
      else if (state !== "running") result = job.finish(state, false) ?? HANDED_BACK.cramped;
      return !result;
    },
    result: () => result,
    delete: () => job.close(),
  };
}
