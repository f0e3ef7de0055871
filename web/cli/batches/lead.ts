// Answers a batch on every core. Easy requests are spread over helpers whole, and a hard one is split among them.
// The lead never waits for a helper: with nothing else to do, it does a lent request itself.
import type { JobState } from "../../engine/job.js";
import { pause } from "../../engine/pause.js";
import type { RequestFor } from "../../engine/reports.js";
import { DEFAULT_REQUEST, faultIn } from "../../engine/request.js";
import { helpingWith } from "../../worker/local.js";
import type { Engines } from "./engines.js";
import { LineJob, type LineVerb, readLine } from "./line-job.js";
import { type Answered, type Entry, type Line, Queue } from "./queue.js";
import { NO_RESERVE, type Reserve, Spread } from "./spread.js";

/** A helper takes about this long to start, so a batch that has run for less may never repay it. */
const WARM_MILLISECONDS = 30;

/** Each message from a helper waits for the lead's next turn, and copying a table takes several. */
const TURN_MILLISECONDS = 3;

/** An engine takes no more than this, whatever it is allowed. */
const MOST_MEGABYTES = 1536;

/** Takes answers in order. False if nobody is listening any more. */
type Listener = (lines: Answered[]) => boolean;

class Lead {
  readonly #engines: Engines;
  readonly #queue: Queue;
  readonly #spread: Spread;
  readonly #listener: Listener;
  #heard = true;
  #busySince = 0;
  #nextTurn = 0;
  /** Whether the lead sets memory aside for whole requests. It does not while they are hard, nor before it knows. */
  #spreading = false;

  constructor(engines: Engines, input: AsyncIterator<Line[]>, listener: Listener) {
    this.#engines = engines;
    this.#queue = new Queue(input);
    this.#spread = new Spread(engines, this.#queue);
    this.#listener = listener;
  }

  async run(): Promise<void> {
    const queue = this.#queue;
    let lent: Entry[] = [];
    while (this.#heard) {
      const entry = queue.take() ?? lent.pop();
      if (entry?.answer) continue;
      if (entry) {
        // Most requests end within a slice, and a promise for each would slow them.
        const rest = this.#begin(entry);
        if (rest) await rest;
        continue;
      }
      await this.#exchange();
      lent = this.#spread.unanswered;
      if (queue.head || !this.#heard) continue;
      if (queue.end?.error) throw queue.end.error;
      if (queue.end) return;
      await this.#awaitInput();
    }
  }

  async #awaitInput(): Promise<void> {
    const began = performance.now();
    this.#spread.keep(0);
    await this.#queue.read();
    const now = performance.now();
    if (now - began > WARM_MILLISECONDS || !this.#busySince) this.#busySince = now;
    this.#nextTurn = now + TURN_MILLISECONDS;
  }

  /** Hears from the helpers, and sends what can be sent. */
  async #exchange(): Promise<void> {
    await pause();
    const lines = this.#queue.release();
    if (lines.length > 0) this.#heard &&= this.#listener(lines);
    this.#nextTurn = performance.now() + TURN_MILLISECONDS;
  }

  #begin(entry: Entry): Promise<void> | void {
    const { core, crew, orders } = this.#engines;
    const read = readLine(entry.text, orders);
    if ("answer" in read) return this.#queue.settle(entry, read.answer);
    const { maxMegabytes: given, threads } = read.request;
    const budget = Math.min(
      faultIn("maxMegabytes", given) ? DEFAULT_REQUEST.maxMegabytes : (given as number),
      MOST_MEGABYTES,
    );
    const threadCount = crew.threadsFor(faultIn("threads", threads) ? {} : read.request);
    const possible = entry.alone ? NO_RESERVE : this.#spread.reserveFrom(budget, threadCount);
    const reserve = this.#spreading ? possible : NO_RESERVE;
    if (entry.alone) this.#spread.keep(0);
    const place = { ahead: this.#queue.waiting, megabytes: budget - reserve.megabytes };
    const job = new LineJob(core, orders.verb, read.request, place);
    const state = job.run(this.#nextTurn - performance.now());
    if (state === "running" || performance.now() >= this.#nextTurn)
      return this.#continue(entry, read.request, job, state, reserve, possible);
    this.#spreading = true;
    this.#finish(entry, job, state, reserve);
  }

  async #continue(
    entry: Entry,
    request: RequestFor<LineVerb>,
    job: LineJob,
    first: JobState,
    reserve: Reserve,
    possible: Reserve,
  ): Promise<void> {
    const team = helpingWith(this.#engines.core, this.#engines.crew)(job, request);
    let state = first;
    let hard = false;
    do {
      void this.#queue.read();
      await this.#exchange();
      if (entry.answer || !this.#heard) break;
      const running = state === "running";
      const long = running && job.isLong;
      if (long && !job.canSplit) {
        this.#spread.expectHungry();
        // It holds the whole budget and one core. Begun again, it leaves room for the rest.
        if (reserve !== possible && this.#queue.waiting > 0) break;
      }
      const building = running && job.progress().tablesPercent !== undefined;
      const wantsHelp = !!job.lender?.helpersWanted();
      hard ||= long && wantsHelp;
      const spreads =
        !hard && !(building && wantsHelp) && performance.now() - this.#busySince > WARM_MILLISECONDS;
      // While the first tables are built, helpers have the time to start.
      if (spreads) this.#spread.turn(building ? possible : reserve, !building);
      else if (wantsHelp) this.#spread.keep(0);
      if (!running) break;
      await team.turn();
      state = job.run(TURN_MILLISECONDS);
    } while (state === "running");
    team.close();
    this.#spreading = !hard;
    this.#finish(entry, job, state, reserve);
  }

  #finish(entry: Entry, job: LineJob, state: JobState, reserve: Reserve): void {
    const answer = state !== "running" && job.finish(state, reserve === NO_RESERVE);
    job.close();
    if (answer) this.#queue.settle(entry, answer);
    else this.#queue.giveBack([entry]);
    if (answer || state === "running") return;
    // It needs the helpers' memory, and so may the rest. Their heaps never shrink.
    entry.alone = true;
    this.#spread.expectHungry(Infinity);
    this.#spread.keep(0);
    this.#engines.crew.close();
  }
}

export function answerAll(engines: Engines, input: AsyncIterator<Line[]>, listener: Listener): Promise<void> {
  return new Lead(engines, input, listener).run();
}
