import type { HeuristicFunction } from "./contract.js";
import { type Core, ESTIMATORS, type JobHandle } from "./core.js";
import { isDiagnostic } from "./diagnostics/diagnostic.js";
import { type Answer, estimateAll } from "./estimates.js";
import { Inquiry } from "./inquiry.js";
import {
  type InvalidReport,
  invalid,
  NO_PROGRESS,
  type ProgressOf,
  type Reports,
  type RequestFor,
  type Verb,
} from "./reports.js";
import { checkRequest, checkSubmission } from "./request.js";
import { hasRoomToRead, OUT_OF_MEMORY } from "./room.js";

/** Short enough that a page stays smooth and Stop feels instant. */
export const SLICE_MILLISECONDS = 10;

/** Work between looks at the clock: a fraction of a millisecond. */
export const WORK_PER_STEP = 2048;

/** Stands in a request for a heuristic that runs elsewhere. */
const UNSEEN = () => 0;

export type JobState = "running" | "out-of-time" | "done";

/** Where a request stands in a batch. */
export interface Place {
  /** As the engine takes it. */
  ahead?: number;
  /** The most that others leave it. */
  megabytes?: number;
}

/** Starts the engine's job, or gives the result of a request that gets no further. */
function start(
  core: Core,
  verb: Verb,
  request: unknown,
  estimator: number,
  { ahead = 0, megabytes = Infinity }: Place,
): { handle: JobHandle; maxSeconds: number } | Reports[Verb] {
  const checked = verb === "grade" ? checkSubmission(request) : checkRequest(request, verb);
  if (isDiagnostic(checked)) return invalid(checked);
  if (!hasRoomToRead(core, checked)) {
    const hasLimit = verb !== "check" && verb !== "census";
    return hasLimit ? { status: "limit", limit: "memory", ...NO_PROGRESS } : invalid(OUT_OF_MEMORY);
  }
  const handle =
    "format" in checked
      ? new core.Job(checked)
      : new core.Job(verb as Exclude<Verb, "grade">, {
          ...checked,
          estimator,
          ahead,
          maxMegabytes: Math.min(checked.maxMegabytes, megabytes),
        });
  return { handle, maxSeconds: checked.maxSeconds };
}

/** A request being answered. It owns the clock: the engine only counts work, so that it is deterministic. */
export class Job<OfVerb extends Verb = "solve"> {
  /** Set where the heuristic is the user's own. */
  readonly inquiry?: Inquiry;
  readonly #heuristic?: HeuristicFunction;
  #handle?: JobHandle;
  #refusal?: Reports[Verb];
  #budget = 0;
  #allowed = 0;
  #spent = 0;

  /** With `elsewhere`, the heuristic is one that the caller will ask: see `inquiry` and answer(). */
  constructor(
    core: Core,
    verb: OfVerb,
    request: RequestFor<OfVerb>,
    elsewhere?: "remote" | "program",
    place: Place = {},
  ) {
    const began = performance.now();
    const { heuristic } = (request ?? {}) as RequestFor<"solve">;
    this.#heuristic = typeof heuristic === "function" ? heuristic : undefined;
    const estimator = WITH_TOOLS ? (elsewhere ?? (this.#heuristic && "function")) : undefined;
    const started = start(
      core,
      verb,
      elsewhere ? { ...request, heuristic: UNSEEN } : request,
      estimator ? ESTIMATORS[estimator] : 0,
      place,
    );
    if (!("handle" in started)) {
      this.#refusal = started;
      return;
    }
    this.#handle = started.handle;
    if (WITH_TOOLS && estimator) this.inquiry = new Inquiry(core, started.handle);
    this.#spent = performance.now() - began;
    this.#allowed = this.#budget = started.maxSeconds * 1000;
  }

  /** Works for about this long, or until the job ends, spends its time, waits for an answer or has made `expansions` in all. */
  run(milliseconds = Number.POSITIVE_INFINITY, expansions?: number): JobState {
    if (this.#refusal) return "done";
    const began = performance.now();
    const until = began + Math.min(milliseconds, this.#allowed - this.#spent);
    let more: boolean | undefined;
    let now: number;
    let goesOn: boolean;
    do {
      const work = expansions === undefined ? WORK_PER_STEP : expansions - (this.#handle?.expanded() ?? 0);
      more = this.#handle?.step(Math.min(work, WORK_PER_STEP));
      const batch = WITH_TOOLS && more && this.#heuristic && this.inquiry?.batch();
      if (batch) this.answer(estimateAll(this.#heuristic, batch), batch.count);
      more &&= !this.#refusal;
      // The first answer only lets a search begin, so it goes on even if it is to expand nothing.
      goesOn = batch ? true : work > 0 && !this.inquiry?.size;
      now = performance.now();
    } while (more && goesOn && now < until);
    this.#spent += now - began;
    if (!more) return "done";
    return this.#spent < this.#allowed ? "running" : "out-of-time";
  }

  /** A faulty answer ends the job, with an error that names the position. */
  answer(answer: Answer, count?: number): void {
    const fault = this.inquiry?.answer(answer, count);
    if (fault) this.#refusal = invalid(fault);
  }

  /** What it can lend to helpers. */
  get lender(): Pick<JobHandle, "helpersWanted" | "lend" | "settle" | "tablesUsed"> | undefined {
    return this.#handle;
  }

  /** Grants the time budget again. */
  extend(): void {
    this.#allowed = this.#spent + this.#budget;
  }

  progress(): ProgressOf<OfVerb> {
    return this.#timed(this.#handle?.progress() ?? "{}");
  }

  wave(): Int32Array | undefined {
    return this.#handle?.wave();
  }

  /** The answer; or, for a job that is not done, what it has to show for its time. */
  result(): Reports[OfVerb] | InvalidReport {
    return (this.#refusal as Reports[OfVerb] | undefined) ?? this.#timed(this.#handle?.result() ?? "{}");
  }

  close(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }

  #timed<Report>(json: string): Report {
    const report = JSON.parse(json);
    if (report.stats) report.stats.milliseconds = Math.round(this.#spent * 1000) / 1000;
    return report;
  }
}

function withJob<OfVerb extends Verb, Value>(job: Job<OfVerb>, use: (job: Job<OfVerb>) => Value): Value {
  try {
    return use(job);
  } finally {
    job.close();
  }
}

/** Answers a request in one go. */
export function runJob<OfVerb extends Verb>(core: Core, verb: OfVerb, request: RequestFor<OfVerb>) {
  return withJob(new Job(core, verb, request), (job) => {
    job.run();
    return job.result();
  });
}

/** The answer, if it takes no longer than this. */
export function quickSolve(core: Core, request: RequestFor<"solve">, milliseconds: number) {
  return withJob(new Job(core, "solve", request), (job) =>
    job.run(milliseconds) === "done" ? job.result() : undefined,
  );
}
