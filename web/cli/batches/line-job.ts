import { PUBLISHERS } from "../../engine/api.js";
import type { Core } from "../../engine/core.js";
import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Job, type JobState, type Place } from "../../engine/job.js";
import { publicInvalid, type Reports, type RequestFor } from "../../engine/reports.js";
import { OUT_OF_MEMORY } from "../../engine/room.js";

export type LineVerb = keyof typeof PUBLISHERS;

/** What is asked of every line. `defaults` fill the fields that a line leaves out. */
export interface Orders {
  verb: LineVerb;
  defaults: object;
}

/** A search that can be split is better split than run whole, once it has taken this long. */
const HARD_MILLISECONDS = 400;

/** Each array or object costs some fifty bytes to parse, however short its text. */
const MOST_BRACKETS = 100_000;

/** Looks only at what is outside strings, as a field's text may have any number of them. */
function hasTooManyBrackets(line: string): boolean {
  if (line.length <= MOST_BRACKETS) return false;
  let brackets = 0;
  let quoted = false;
  for (let at = 0; at < line.length && brackets <= MOST_BRACKETS; at++) {
    const character = line[at];
    if (character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === "[" || character === "{")) brackets++;
  }
  return brackets > MOST_BRACKETS;
}

export type Reading = { request: RequestFor<LineVerb> } | { answer: string };

const refusal = (fault: Diagnostic) => ({ answer: JSON.stringify(publicInvalid(fault)) });

/** A line's request; or its answer, if it has none. */
export function readLine(line: string, { defaults }: Orders): Reading {
  if (hasTooManyBrackets(line))
    return refusal({ code: "request-too-nested", values: { most: MOST_BRACKETS } });
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return refusal({ code: "request-not-json", values: {} });
  }
  const isObject = typeof request === "object" && request !== null && !Array.isArray(request);
  return isObject
    ? { request: { ...defaults, ...(request as object) } }
    : refusal({ code: "request-not-object", values: {} });
}

export function published(verb: LineVerb, report: Reports[LineVerb]) {
  return PUBLISHERS[verb](report as never);
}

/** One request of a batch, on the lead or on a helper. */
export class LineJob extends Job<LineVerb> {
  readonly #verb: LineVerb;
  readonly #algorithm: unknown;
  readonly #began = performance.now();

  constructor(core: Core, verb: LineVerb, request: RequestFor<LineVerb>, place: Place) {
    super(core, verb, request, undefined, place);
    this.#verb = verb;
    this.#algorithm = request.algorithm;
  }

  get isLong(): boolean {
    return performance.now() - this.#began > HARD_MILLISECONDS;
  }

  get canSplit(): boolean {
    return !!this.lender?.tablesUsed();
  }

  /** Its answer in JSON. With only a part of its memory, it gives none that the whole might better. */
  finish(state: JobState, hadAllMemory: boolean): string | undefined {
    const report = this.result();
    if (hadAllMemory || !this.#wantedMemory(report, state))
      return JSON.stringify(published(this.#verb, report));
    return undefined;
  }

  #wantedMemory(report: Reports[LineVerb], state: JobState): boolean {
    if (report.status === "invalid") return report.error.code === OUT_OF_MEMORY.code;
    if (report.status === "limit") return report.limit === "memory";
    if (state !== "done") return false;
    // It gave up on a proof with time in hand.
    if (report.status === "checked") return report.best === undefined && report.lowerBound !== undefined;
    return (
      report.status === "solved" && !report.optimal && /^\s*(auto)?\s*$/i.test(String(this.#algorithm ?? ""))
    );
  }
}
