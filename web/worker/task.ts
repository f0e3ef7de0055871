import type { Solved } from "../engine/contract.js";
import type { Batch, Estimator } from "../engine/estimates.js";
import { SLICE_MILLISECONDS } from "../engine/job.js";
import {
  type InvalidReport,
  invalid,
  NO_PROGRESS,
  type ProgressOf,
  type Reports,
  type RequestFor,
  type Verb,
} from "../engine/reports.js";
import type { Snapshot } from "../engine/trace.js";
import type { Channel } from "./channel.js";
import type { Connection } from "./connection.js";
import type { Call, Host } from "./host.js";
import { Team } from "./team.js";

export interface Outcome<OfVerb extends Verb = "solve"> {
  result: Reports[OfVerb];
  /** Unless the job is done, run() would take it further. */
  ending: "done" | "out-of-time" | "stopped";
}

/** A call takes some 10 ms. Each failure doubles this, in case the machine was only slow. */
const PATIENCE_SECONDS = 2;
const MOST_FAILURES = 4;

type Question = "slice" | "watch" | "result" | "extend";

/** A job in the worker, seen from the page. If the worker dies, it starts again in the next. */
export class Task<OfVerb extends Verb = "solve"> {
  readonly #connection: Connection;
  readonly #id: number;
  readonly #opening: Call;
  readonly #estimator?: Estimator;
  readonly #request: object;
  #openIn?: Channel;
  /** It goes with the worker that first ran the job. One that starts again does so alone, in case memory was short. */
  #team?: Team;
  /** To the job's last question. It goes with the next call, to spare a round trip. */
  #answer?: Call;
  #failures: string[] = [];
  /** The shortest route that it has shown, which a new start has yet to match. */
  #best?: Solved;
  #state: "new" | "running" | "stopped" | "closed" = "new";

  /** An estimator takes the place of the request's heuristic. */
  constructor(connection: Connection, verb: OfVerb, request: RequestFor<OfVerb>, estimator?: Estimator) {
    this.#estimator = estimator;
    this.#request = request;
    this.#connection = connection;
    this.#id = connection.newJobId();
    this.#opening = { method: "open", args: [this.#id, verb, request, !!estimator] };
  }

  /**
   * Pulls slices until the job ends, spends its time or is stopped; called again, it goes on with a fresh
   * budget. It waits for `onProgress`, which can so hold the job back. Gives nothing once closed.
   */
  async run(
    onProgress?: (progress: ProgressOf<OfVerb>) => void | Promise<void>,
  ): Promise<Outcome<OfVerb> | undefined> {
    if (this.#closed) return undefined;
    const resumed = this.#state !== "new";
    this.#state = "running";
    if (resumed) await this.#ask("extend");
    while (this.#state === "running") {
      const slice = await this.#ask("slice");
      if (this.#closed) return undefined;
      if (!slice) return { result: this.#failure(), ending: "done" };
      if (slice.state !== "running") {
        if (slice.state === "done") this.#team?.close();
        const ending = slice.state === "done" || this.#state === "running" ? slice.state : "stopped";
        return { result: this.#noWorse(slice.result), ending };
      }
      if (slice.helpers)
        this.#team ??= new Team(this.#connection.crew, this.#openIn as Channel, this.#id, this.#request);
      void this.#team?.turn(slice.helpers ?? 0);
      if (slice.batch) await this.#estimate(slice.batch);
      await onProgress?.(slice.progress as ProgressOf<OfVerb>);
    }
    const result = await this.peek();
    return result && { result, ending: "stopped" };
  }

  /** What the job has to show so far. */
  async peek(): Promise<Reports[OfVerb] | undefined> {
    const result = await this.#ask("result");
    return this.#closed ? undefined : this.#noWorse(result ?? this.#failure());
  }

  /** For a traced job: one slice towards this many expansions. */
  async watch(expansions: number): Promise<Snapshot | undefined> {
    const until = performance.now() + SLICE_MILLISECONDS;
    let snapshot = await this.#ask("watch", expansions);
    while (snapshot?.batch) {
      await this.#estimate(snapshot.batch);
      // Before its first answer, a search has nothing to show.
      if (snapshot.trace?.frontier && performance.now() > until) break;
      snapshot = await this.#ask("watch", expansions);
    }
    return this.#closed ? undefined : (snapshot ?? { ...NO_PROGRESS, result: this.#failure() });
  }

  stop(): void {
    if (this.#state === "running") this.#state = "stopped";
  }

  close(): void {
    if (!this.#closed) void this.#openIn?.send({ method: "close", args: [this.#id] }, PATIENCE_SECONDS);
    this.#state = "closed";
    this.#team?.close();
  }

  get #closed(): boolean {
    return this.#state === "closed" || this.#connection.closed;
  }

  async #estimate(batch: Batch): Promise<void> {
    const answer = await this.#estimator?.(batch);
    // What was thrown may not survive a message.
    this.#answer = {
      method: "answer",
      args: [this.#id, answer && "error" in answer ? { ...answer, error: undefined } : answer],
    };
  }

  /** Gives nothing once closed, or when this job has been the death of too many workers. */
  async #ask<Method extends Question>(method: Method, ...args: number[]) {
    while (!this.#closed && this.#failures.length < MOST_FAILURES) {
      const channel = await this.#connection.channel();
      if (this.#closed) break;
      const patience = PATIENCE_SECONDS << this.#failures.length;
      const before = channel === this.#openIn ? this.#answer : this.#opening;
      const calls = [...(before ? [before] : []), { method, args: [this.#id, ...args] }];
      this.#answer = undefined;
      this.#openIn = channel;
      const replies = await Promise.all(calls.map((call) => channel.send(call, patience)));
      for (const reply of replies)
        if (reply !== "lost" && "failure" in reply) this.#failures.push(reply.failure);
      const last = replies.at(-1);
      if (typeof last === "object" && "value" in last) return last.value as ReturnType<Host[Method]>;
    }
    return undefined;
  }

  #failure(): InvalidReport {
    return invalid({ code: "engine-failed", values: { cause: this.#failures.at(-1) ?? "" } });
  }

  #noWorse(result: Reports[Verb]): Reports[OfVerb] {
    if (result.status === "solved" && result.steps <= (this.#best?.steps ?? Infinity)) this.#best = result;
    return (this.#best ?? result) as Reports[OfVerb];
  }
}

/** Runs requests whose answers are wanted only until the next change. */
export class TaskGroup {
  readonly #connection: Connection;
  readonly #tasks = new Set<Task<Verb>>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** The result, or nothing if cancel() came first. */
  async run<OfVerb extends Verb>(
    verb: OfVerb,
    request: RequestFor<OfVerb>,
    estimator?: Estimator,
  ): Promise<Reports[OfVerb] | undefined> {
    const task = new Task(this.#connection, verb, request, estimator);
    this.#tasks.add(task);
    try {
      return (await task.run())?.result;
    } finally {
      task.close();
      this.#tasks.delete(task);
    }
  }

  /** The same, in place of any request under way. */
  runAlone<OfVerb extends Verb>(
    verb: OfVerb,
    request: RequestFor<OfVerb>,
  ): Promise<Reports[OfVerb] | undefined> {
    this.cancel();
    return this.run(verb, request);
  }

  cancel(): void {
    for (const task of this.#tasks) task.close();
  }
}
