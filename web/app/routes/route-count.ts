import type { GivenRequest, ModeHost } from "../../elements/mode.js";
import type { Counted, Solved } from "../../engine/contract.js";
import type { PuzzleWork } from "../../state/puzzle-work.js";
import { TaskGroup } from "../../worker/task.js";

/** Nobody asked for the count, so it gets little time, and none if the proof alone was this slow. */
const MOST_SECONDS = 1;

const MOST_LISTED = 1000;
const MOST_MOVES_LISTED = 1e6;

/** The answer is drawn first, and a board that is being edited starts no count. */
const DELAY_MILLISECONDS = 250;

export interface Choices extends Pick<Counted, "count" | "routes"> {
  /** The solver's route, if it is not among those listed. */
  unlisted?: string;
}

/** A puzzle's work outlasts the view, so another language or a visit to Follow does not count again. */
const KNOWN = new WeakMap<PuzzleWork, Choices>();

/** Counts a puzzle's shortest routes in the worker, if that is cheap. */
export class RouteCount {
  readonly #host: ModeHost;
  readonly #tasks: TaskGroup;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#tasks = new TaskGroup(host.connection);
  }

  /** `route` is proven shortest. `tell` is not called if the count is dear, or is cancelled. */
  begin(request: GivenRequest, route: Solved, tell: (choices: Choices) => void): void {
    const { work } = this.#host.desk;
    const { puzzle, start, goal, mover, maxMegabytes } = request;
    const finish = (choices: Choices) => {
      if (!choices.routes.includes(route.moves)) choices.unlisted = route.moves;
      KNOWN.set(work, choices);
      tell(choices);
    };
    const count = async () => {
      // With less memory than the search had, it would push that search's tables out.
      const budgets = { maxSeconds: MOST_SECONDS, maxMegabytes, threads: 1 };
      const list = Math.min(MOST_LISTED, Math.ceil(MOST_MOVES_LISTED / route.steps));
      const result = await this.#tasks.run("routes", { puzzle, start, goal, mover, list, ...budgets });
      if (result?.status === "counted") finish(result);
    };
    this.cancel();
    const known = KNOWN.get(work);
    if (known) finish(known);
    else if (route.stats.milliseconds < MOST_SECONDS * 1000)
      this.#timer = setTimeout(count, DELAY_MILLISECONDS);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#tasks.cancel();
  }
}
