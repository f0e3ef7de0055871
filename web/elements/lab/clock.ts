import { DEFAULT_REQUEST } from "../../engine/request.js";
import { type Snapshot, stepOf } from "../../engine/trace.js";
import { spanOf } from "../../views/lab/depth-bars.js";
import { Task, TaskGroup } from "../../worker/task.js";
import { emitError, type GivenRequest, type ModeHost } from "../mode.js";

/** At full speed: about what one search gets through in a frame. */
const EXPANSIONS_PER_FRAME = 40_000;

/** With no rate chosen, a search starts slowly enough to follow, and grows by this share of itself a second. */
const [FIRST_RATE, GROWTH] = [3, 0.5];

/** A search that must keep asking the reader's code gets little done between frames, so it skips some. */
const OWN_MILLISECONDS = 100;

interface Lane {
  request: GivenRequest;
  task: Task<"watch">;
  pulling?: boolean;
  /** Nothing while the task is new. */
  reached?: Snapshot;
  shown: Snapshot;
}

/** Keeps one or more traced searches at the same step. It moves only while it is being drawn. */
export class Clock {
  playing = false;
  /** Expansions a second, if the user has chosen. */
  rate?: number;
  /** The length of a shortest route, once known. */
  span?: number;
  readonly #host: ModeHost;
  readonly #changed: () => void;
  readonly #quickSolve: TaskGroup;
  #lanes: Lane[] = [];
  #target = 0;
  /** Where the last seek went, unless to the end. The picture may not have caught up with it. */
  #sought = 0;
  #announced?: number;

  constructor(host: ModeHost, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#quickSolve = new TaskGroup(host.connection);
  }

  get snapshots(): Snapshot[] {
    return this.#lanes.map((lane) => lane.shown);
  }

  /** The expansions on show. */
  get step(): number {
    return Math.max(0, ...this.snapshots.map(({ stats }) => stats?.expanded ?? 0));
  }

  /** Unlike `step`, it counts a last step that expands nothing. */
  get settledStep(): number {
    const passed = Math.max(this.#sought, ...this.snapshots.map(stepOf));
    return Math.min(passed, Math.floor(this.#target), this.#lastStep);
  }

  get moving(): boolean {
    return this.playing || this.#target === Infinity;
  }

  /** The lanes share the request's memory. */
  open(requests: GivenRequest[], step: number): void {
    this.close();
    this.#lanes = requests.map((given) => {
      const request = {
        ...given,
        maxMegabytes: (given.maxMegabytes ?? DEFAULT_REQUEST.maxMegabytes) / requests.length,
      };
      return { request, task: this.#taskFor(request), shown: {} };
    });
    this.span = this.#announced = undefined;
    this.seek(step);
    // An error is not to wait until the picture is on screen.
    this.tick(0);
    const { puzzle, start, goal } = requests[0] ?? {};
    void this.#quickSolve.run("solve", { puzzle, start, goal, maxSeconds: 0.5 }).then((result) => {
      if (result) this.span = spanOf([{ result }]);
      this.#changed();
    });
  }

  seek(step: number): void {
    this.#target = Math.max(Math.floor(step), 0);
    this.#sought = step === Infinity ? 0 : this.#target;
    this.playing = false;
    this.#changed();
  }

  stepBy(steps: number): void {
    this.seek(this.settledStep + steps);
  }

  toggle(): void {
    if (this.moving) this.pause();
    else this.play();
  }

  play(): void {
    if (this.moving) return;
    this.seek(this.settledStep === this.#lastStep ? 0 : this.settledStep);
    this.playing = true;
  }

  pause(): void {
    if (this.moving) this.seek(this.settledStep);
  }

  /** Call it for every frame. Says whether it wants another. */
  tick(seconds: number): boolean {
    if (this.#lanes.some((lane) => lane.pulling)) return true;
    if (!this.#lanes.some((lane) => this.#offTarget(lane))) {
      if (this.#target >= this.#lastStep) [this.playing, this.#target] = [false, this.#lastStep];
      if (!this.playing) return false;
      const rate = this.rate ?? Math.max(FIRST_RATE, GROWTH * this.#target);
      this.#target +=
        rate === Infinity ? EXPANSIONS_PER_FRAME : Math.min(rate * seconds, EXPANSIONS_PER_FRAME);
    }
    for (const lane of this.#lanes) if (this.#offTarget(lane)) void this.#pull(lane);
    return true;
  }

  close(): void {
    this.#quickSolve.cancel();
    for (const { task } of this.#lanes) task.close();
    this.#lanes = [];
  }

  /** Infinite until every search has ended. */
  get #lastStep(): number {
    return Math.max(0, ...this.#lanes.map(({ reached }) => (reached?.result ? stepOf(reached) : Infinity)));
  }

  #taskFor(request: GivenRequest): Task<"watch"> {
    return new Task(this.#host.connection, "watch", request, this.#host.estimatorFor?.(request));
  }

  #offTarget({ reached }: Lane): boolean {
    if (!reached?.trace) return !reached?.result;
    const busy = reached.tablesPercent !== undefined || !!reached.proving;
    const early = stepOf(reached) < Math.floor(this.#target) || busy;
    return (early && !reached.result) || stepOf(reached) > this.#target;
  }

  /** A search is deterministic, so going back is running it again; the old picture stays up meanwhile. */
  async #pull(lane: Lane): Promise<void> {
    const target = Math.floor(this.#target);
    if (stepOf(lane.reached) > target) {
      lane.task.close();
      lane.task = this.#taskFor(lane.request);
      lane.reached = undefined;
    }
    lane.pulling = true;
    const until = performance.now() + (this.#host.estimatorFor?.(lane.request) ? OWN_MILLISECONDS : 0);
    let reached: Snapshot | undefined;
    do reached = await lane.task.watch(target);
    while (reached && !reached.result && stepOf(reached) < target && performance.now() < until);
    lane.pulling = false;
    if (!reached) return;
    const { result } = reached;
    const firstError = !this.snapshots.some((shown) => shown.result?.status === "invalid");
    const catchingUp = !result && stepOf(reached) < Math.min(target, stepOf(lane.shown));
    lane.reached = reached;
    if (!catchingUp) lane.shown = reached;
    if (result) lane.task.close();
    this.#changed();
    if (result?.status === "invalid" && firstError) emitError(this.#host, result.error);
    else this.#announce();
  }

  #announce(): void {
    const place = this.settledStep;
    if (place === this.#announced) return;
    this.#announced = place;
    this.#host.emit("place", { place });
  }
}
