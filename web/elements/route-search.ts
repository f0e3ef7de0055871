import type { Progress, Solved } from "../engine/contract.js";
import { NO_PROGRESS, type SolveReport } from "../engine/reports.js";
import { DEFAULT_REQUEST } from "../engine/request.js";
import type { SavedSearch, SearchState } from "../state/puzzle-work.js";
import { type Outcome, Task } from "../worker/task.js";
import { type GivenRequest, type ModeHost, optionsOf } from "./mode.js";

/** A search this slow gives its best route so far. */
const PREVIEW_MILLISECONDS = 400;

/** The wait for the next, as fetching and showing a long route takes time from the search. */
const previewGap = (steps: number) => Math.max(100, steps / 500);

/** A search that was begun again takes a while to match what it had found. */
function noWorse(before: Solved, now: SolveReport): Solved {
  if (now.status !== "solved" && now.status !== "limit") return before;
  const route = now.status === "solved" && now.steps <= before.steps ? now : before;
  const lowerBound = Math.max(before.lowerBound, now.lowerBound);
  const { stats } = now.stats.milliseconds < before.stats.milliseconds ? before : now;
  return { ...route, lowerBound, stats, optimal: route.optimal || lowerBound >= route.steps };
}

/** A search for one request's route, which can be stopped, saved and taken up again. */
export class RouteSearch {
  state: SearchState = "running";
  /** Its result; or while it runs, the best route so far. */
  best?: SolveReport;
  progress?: Progress;
  /** It runs on past its time limit. */
  endless?: boolean;
  readonly #host: ModeHost;
  readonly #request: GivenRequest;
  #task?: Task;

  constructor(host: ModeHost, request: GivenRequest, saved?: SavedSearch) {
    this.#host = host;
    this.#request = request;
    this.best =
      saved?.best ??
      (host.estimatorFor?.(request) ? undefined : host.connection.solveEarly(host.core, request));
    this.state = saved?.state ?? (this.best ? "done" : "running");
    this.endless = saved?.endless;
  }

  /** Searches until the state changes, and waits for `onProgress`. False if it is closed first. */
  async run(onProgress: () => Promise<void>): Promise<boolean> {
    const { maxSeconds = DEFAULT_REQUEST.maxSeconds } = this.#request;
    const spent = this.best && "stats" in this.best ? this.best.stats.milliseconds : 0;
    // What a saved search had done has to be done again, and does not count against more time that is asked for.
    const due = this.#task ? 0 : spent + (this.state === "running" ? 0 : (maxSeconds * 1000) / 2);
    this.#task ??= new Task(
      this.#host.connection,
      "solve",
      this.#request,
      this.#host.estimatorFor?.(this.#request),
    );
    const task = this.#task;
    this.state = "running";
    let previewAt = PREVIEW_MILLISECONDS;
    const report = async (progress: Progress) => {
      const { steps = Infinity, stats } = progress;
      this.progress = progress;
      if (steps < (this.#route?.steps ?? Infinity) && stats.milliseconds >= previewAt) {
        previewAt = stats.milliseconds + previewGap(steps);
        this.#take(await task.peek());
      }
      await onProgress();
    };
    let outcome: Outcome | undefined;
    do outcome = await task.run(report);
    while (
      outcome?.ending === "out-of-time" &&
      (this.endless || (this.progress?.stats.milliseconds ?? due) < due)
    );
    if (!outcome) return false;
    this.#take(outcome.result);
    this.state = outcome.ending;
    if (this.state === "done") task.close();
    return true;
  }

  /** It is stopped at once, though run() has yet to fetch its last route. */
  stop(): void {
    this.#task?.stop();
    this.state = "stopped";
    this.#take({ status: "limit", limit: "time", ...(this.progress ?? NO_PROGRESS) });
  }

  save(): SavedSearch | undefined {
    const { state, endless } = this;
    return this.#route && { options: optionsOf(this.#request), state, endless, best: this.#route };
  }

  close(): void {
    this.#task?.close();
  }

  get #route(): Solved | undefined {
    return this.best?.status === "solved" ? this.best : undefined;
  }

  #take(result?: SolveReport): void {
    if (result) this.best = this.#route ? noWorse(this.#route, result) : result;
  }
}
