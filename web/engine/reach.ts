// `positionAfter`.
import { positionArray } from "./arrays.js";
import type { Invalid, PositionRequest, PuzzleName, Reached } from "./contract.js";
import type { Core } from "./core.js";
import { type Diagnostic, isDiagnostic } from "./diagnostics/diagnostic.js";
import { SLICE_MILLISECONDS } from "./job.js";
import { Replay } from "./replay.js";
import { publicInvalid, withUnderstood } from "./reports.js";
import { DEFAULT_REQUEST } from "./request.js";

function reach(replay: Replay, wanted: number | undefined): Reached | Diagnostic {
  if (replay.pending && (wanted === undefined || wanted >= replay.steps))
    return { code: "moves-past-time", values: {}, field: "moves" };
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
  const { guesses } = replay.reading();
  const position = replay.positionText(steps);
  return withUnderstood({
    status: "reached" as const,
    steps,
    position,
    cells: positionArray(position) as Reached["cells"],
    solved: replay.solved(steps),
    guesses,
  });
}

/** Yields between slices of a very long route. */
export function* reaching<Name extends PuzzleName>(
  core: Core,
  request: PositionRequest<Name>,
  steps?: number,
): Generator<undefined, Reached<Name> | Invalid> {
  const replay = Replay.open(core, request);
  if (isDiagnostic(replay)) return publicInvalid(replay);
  try {
    let left = (request.maxSeconds ?? DEFAULT_REQUEST.maxSeconds) * 1000;
    while (replay.pending && left > 0) {
      const began = performance.now();
      replay.playOn(Math.min(left, SLICE_MILLISECONDS));
      left -= performance.now() - began;
      yield;
    }
    const reached = reach(replay, steps);
    return isDiagnostic(reached) ? publicInvalid(reached) : (reached as Reached<Name>);
  } finally {
    replay.close();
  }
}
