import { attempt } from "../../elements/attempt.js";
import { hasFields, isText, listOf, oneOf } from "../../state/shapes.js";
import type { Lot } from "./intake.js";

const PREFIX = "fewest.marking.1 ";

const isLots = listOf(
  hasFields({
    name: isText,
    handedIn: listOf(hasFields({ source: isText })),
    unread: listOf(hasFields({ source: isText, cause: oneOf("zip", "large", "unreadable") })),
    passedOver: listOf(isText),
  }),
);

/** What has been handed in for one sheet. It lasts as long as the tab, so a shared computer keeps no student's work. */
export class Pile {
  /** False where storage is banned or full. */
  stored = true;
  readonly #key: string;
  readonly #all: Lot[];
  /** What each removal took, the latest last. */
  readonly #removed: Lot[][] = [];

  constructor(fingerprint: string) {
    this.#key = PREFIX + fingerprint;
    const lots = attempt(() => JSON.parse(sessionStorage.getItem(this.#key) ?? ""));
    this.#all = isLots(lots) ? lots : [];
  }

  get lots(): Lot[] {
    return this.#all.filter((lot) => !this.#removed.some((lots) => lots.includes(lot)));
  }

  /** How many lots there have been. */
  get added(): number {
    return this.#all.length;
  }

  get canBringBack(): boolean {
    return this.#removed.length > 0;
  }

  add(lot: Lot): void {
    this.#all.push(lot);
    this.#store();
  }

  remove(lots: Lot[]): void {
    this.#removed.push(lots);
    this.#store();
  }

  /** Each goes back to its place, which decides between two submissions by one student. */
  bringBack(): void {
    this.#removed.pop();
    this.#store();
  }

  #store(): void {
    const { lots } = this;
    this.stored = !!attempt(() => {
      sessionStorage.removeItem(this.#key);
      if (lots.length > 0) sessionStorage.setItem(this.#key, JSON.stringify(lots));
      return true;
    });
  }
}
