import type { Progress } from "../../engine/contract.js";

/** A rate is measured over this much searching, so the words change no faster than they can be read. */
const SAMPLE_MILLISECONDS = 2000;

/** How long a proof has to go, from what the engine expects to expand and how fast it has been expanding. */
export class Forecast {
  /** Nothing until there is both an estimate and a rate. */
  seconds?: number;
  #since?: { done: number; milliseconds: number };
  #perSecond?: number;

  take({ proof, tablesPercent, stats: { milliseconds } }: Progress): void {
    const since = this.#since;
    // New tables, or a new start, have another rate and another estimate.
    if (!proof || tablesPercent !== undefined || proof.done < (since?.done ?? 0)) {
      this.seconds = this.#since = this.#perSecond = undefined;
      return;
    }
    if (since && milliseconds - since.milliseconds < SAMPLE_MILLISECONDS) return;
    this.#since = { done: proof.done, milliseconds };
    if (!since || proof.done === since.done) return;
    const rate = (1000 * (proof.done - since.done)) / (milliseconds - since.milliseconds);
    this.#perSecond = (3 * (this.#perSecond ?? rate) + rate) / 4;
    this.seconds = proof.left === undefined ? undefined : proof.left / this.#perSecond;
  }
}

const MINUTES = [1, 2, 5, 10, 20, 30, 45];
const HOURS = [1, 2, 5, 10, 20];

export type RoughTime =
  { unit: "minute" | "hour"; count: number } | { unit: "seconds" | "days" | "weeks" | "months" | "years" };

/** The estimate can be out by several times, so the words are no finer than this. */
export function roughly(seconds: number): RoughTime {
  const [minutes, hours, days] = [seconds / 60, seconds / 3600, seconds / 86_400];
  const nearest = (counts: number[], value: number) =>
    counts.find((count, at) => value ** 2 < count * (counts[at + 1] ?? Infinity)) as number;
  if (seconds < 45) return { unit: "seconds" };
  if (minutes < 52) return { unit: "minute", count: nearest(MINUTES, minutes) };
  if (hours < 30) return { unit: "hour", count: nearest(HOURS, hours) };
  if (days < 14) return { unit: "days" };
  if (days < 60) return { unit: "weeks" };
  return { unit: days < 700 ? "months" : "years" };
}
