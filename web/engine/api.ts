import type { AsyncOptions, Fewest, Invalid, Reached } from "./contract.js";
import type { Core } from "./core.js";
import { Job, runJob, SLICE_MILLISECONDS } from "./job.js";
import { isNote, type Note } from "./notes/note.js";
import { pause } from "./pause.js";
import { type Replay, withReplay } from "./replay.js";
import { publicInvalid, publicResult, type SolveReport } from "./reports.js";

async function runInSlices(core: Core, request: unknown, options: AsyncOptions = {}): Promise<SolveReport> {
  options.signal?.throwIfAborted();
  const job = new Job(core, "solve", request);
  try {
    while (job.run(SLICE_MILLISECONDS) === "running") {
      options.onProgress?.(job.progress());
      await pause();
      options.signal?.throwIfAborted();
    }
    return job.result();
  } finally {
    job.close();
  }
}

function reach(replay: Replay, wanted: number | undefined): Reached | Note {
  if (replay.illegalMove && (wanted === undefined || wanted > replay.steps)) {
    return {
      code: "move-illegal",
      values: { at: replay.steps + 1, move: replay.illegalMove },
      field: "moves",
    };
  }
  const steps = wanted ?? replay.steps;
  if (!Number.isInteger(steps) || steps < 0 || steps > replay.steps) {
    return { code: "whole-number-range", values: { least: 0, most: replay.steps }, field: "steps" };
  }
  return { status: "reached", steps, position: replay.positionText(steps), solved: replay.solved(steps) };
}

function positionAfter(core: Core, request: unknown, steps?: number): Reached | Invalid {
  const reached = withReplay(core, request, (replay) => reach(replay, steps));
  return isNote(reached) ? publicInvalid(reached) : reached;
}

export function createApi(core: Core): Fewest {
  return {
    solve: (request) => publicResult(runJob(core, "solve", request)),
    solveAsync: async (request, options) => publicResult(await runInSlices(core, request, options)),
    positionAfter: (request, steps) => positionAfter(core, request, steps),
  };
}
