// Runs an experiment on the caller's own thread.
import type { Invalid } from "../contract.js";
import type { Core } from "../core.js";
import { isDiagnostic } from "../diagnostics/diagnostic.js";
import { finish, finishAsync } from "../errands.js";
import { Job, SLICE_MILLISECONDS } from "../job.js";
import { publicInvalid } from "../reports.js";
import type { Compared, CompareOptions, CompareProgress, Experiment } from "./contract.js";
import { errandsOf } from "./experiment.js";
import { planExperiment } from "./plan.js";

/** Yields before each slice of work. */
export function* slicesOf(
  core: Core,
  experiment: Experiment,
): Generator<CompareProgress, Compared | Invalid> {
  const plan = planExperiment(core, experiment);
  if (isDiagnostic(plan)) return publicInvalid(plan);
  const errands = errandsOf(plan);
  let next = errands.next();
  while (!next.done) {
    const { verb, request, progress } = next.value;
    const job = new Job(core, verb, request);
    const spent = () => verb === "solve" && job.progress().stats.expanded > plan.heading.maxExpanded;
    try {
      do yield progress;
      while (job.run(SLICE_MILLISECONDS) === "running" && !spent());
      next = errands.next(job.result());
    } finally {
      job.close();
    }
  }
  return "error" in next.value ? publicInvalid(next.value.error) : next.value;
}

export const compare = (core: Core, experiment: Experiment) => finish(slicesOf(core, experiment));

export const compareAsync = (core: Core, experiment: Experiment, options?: CompareOptions) =>
  finishAsync(slicesOf(core, experiment), options?.signal, options?.onProgress);
