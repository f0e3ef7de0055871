// A student's work in localStorage, which a browser may ban or find full. Tabs share it.
import { attempt } from "../../elements/attempt.js";
import { hasFields, isCount, isText, listOf, optional } from "../../state/shapes.js";
import type { Draft } from "./host.js";

const isLine = hasFields({
  history: isText,
  cursor: isCount,
  step: isCount,
  replaced: optional(listOf(isText)),
});
const isDraft = hasFields({ line: optional(isLine), answer: optional(isText) });

const PREFIX = "fewest.worksheet.1";

/** What storage refused. It lasts as long as the page, so a change of name and back restores no attempts. */
const unsaved = new Map<string, string>();

/** One student's work on one sheet. Each part has its own key, so that no tab writes over what it did not change. */
export class Keeper {
  readonly #key: string;
  readonly #memory: Map<string, string>;
  readonly #stores: boolean;

  /** Without `stores`, the work lasts only as long as the keeper. */
  constructor(sheet: string, student: string, stores: boolean) {
    this.#key = `${PREFIX} ${JSON.stringify([sheet, student])} `;
    this.#stores = stores;
    this.#memory = stores ? unsaved : new Map();
  }

  /** Whether any of the work would be lost with the page. */
  get failing(): boolean {
    return this.#stores && [...unsaved.keys()].some((key) => key.startsWith(this.#key));
  }

  /** As JSON: what storage has, and what it refused. */
  get submissions(): string[] {
    return this.#read("submission");
  }

  keepSubmission(json: string): void {
    this.#write("submission", json);
  }

  /** From 0. */
  get place(): number {
    return Number(this.#read("place")[0]) || 0;
  }

  set place(index: number) {
    this.#write("place", String(index));
  }

  draft(index: number): Draft {
    const draft = attempt(() => JSON.parse(this.#read(index)[0] ?? ""));
    return draft && isDraft(draft) ? draft : {};
  }

  keepDraft(index: number, draft: Draft): void {
    this.#write(index, JSON.stringify(draft));
  }

  /** Of a storage event, whose key is null when all was cleared. */
  holdsSubmission(key: string | null): boolean {
    return key === null || key === `${this.#key}submission`;
  }

  #read(part: string | number): string[] {
    const key = this.#key + part;
    const stored = this.#stores && attempt(() => localStorage.getItem(key));
    return [this.#memory.get(key), stored].filter((text) => typeof text === "string");
  }

  #write(part: string | number, text: string): void {
    const key = this.#key + part;
    this.#memory.set(key, text);
    if (!this.#stores) return;
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
}

/** Who was last at a sheet: in this tab, who goes straight on; and in this browser, who is only offered that. */
export function lastStudent(sheet: string): { here?: string | null; before?: string | null } {
  const key = `${PREFIX} ${sheet}`;
  return {
    here: attempt(() => sessionStorage.getItem(key)),
    before: attempt(() => localStorage.getItem(key)),
  };
}

export function noteStudent(sheet: string, student: string): void {
  for (const storage of ["sessionStorage", "localStorage"] as const)
    attempt(() => window[storage].setItem(`${PREFIX} ${sheet}`, student));
}
