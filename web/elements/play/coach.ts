import type { Reports, SolveReport } from "../../engine/reports.js";
import type { Connection } from "../../worker/connection.js";
import { TaskGroup } from "../../worker/task.js";
import type { GivenRequest } from "../mode.js";

/** A board too large to prove would otherwise keep a player waiting for its whole budget. */
const MOST_SECONDS = 3;

/** The engine's answers about one puzzle that is being played, each asked for once. */
export class Coach {
  readonly #tasks: TaskGroup;
  readonly #request: GivenRequest;
  readonly #known = new Map<string, Promise<SolveReport | undefined>>();

  constructor(connection: Connection, request: GivenRequest) {
    this.#tasks = new TaskGroup(connection);
    this.#request = { maxSeconds: MOST_SECONDS, ...request, algorithm: "auto" };
  }

  /** The way on after these moves. */
  solveAfter(moves: string): Promise<SolveReport | undefined> {
    const answer = this.#known.get(moves) ?? this.#tasks.run("hint", { ...this.#request, moves });
    this.#known.set(moves, answer);
    return answer;
  }

  /** Whether going from one position to the next brought the goal a move nearer; nothing if that is not proven. */
  async helped(before: string, after: string): Promise<boolean | undefined> {
    const [from, to] = [await this.solveAfter(before), await this.solveAfter(after)];
    if (to?.status === "unsolvable") return false;
    if (from?.status !== "solved" || to?.status !== "solved" || !from.optimal || !to.optimal)
      return undefined;
    return to.steps < from.steps;
  }

  check(moves: string): Promise<Reports["check"] | undefined> {
    return this.#tasks.run("check", { ...this.#request, moves });
  }

  close(): void {
    this.#tasks.cancel();
  }
}
