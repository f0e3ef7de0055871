// The teacher's sheets in `localStorage`. Each has a key of its own, so that tabs never write over one another's list.
import { attempt } from "../../elements/attempt.js";
import { type Draft, isBlank, isDraft } from "./draft.js";

const PREFIX = "fewest.sheet.1.";

export const DAYS_DELETED = 30;

/** A sheet as others have it, and so as their handed-in work expects it. */
export interface Version {
  draft: Draft;
  fingerprint: string;
  at: number;
  /** It came from a file or a link, and so may have been handed out from elsewhere. */
  opened?: boolean;
}

export interface Entry {
  draft: Draft;
  /** Oldest first. */
  versions: Version[];
  changed: number;
  deleted?: number;
}

/** What storage refused. It lasts as long as the page. */
const unsaved = new Map<string, Entry>();

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const isUnsaved = (id: string) => unsaved.has(id);

export const storedText = (id: string) => attempt(() => localStorage.getItem(PREFIX + id)) ?? undefined;

/** An entry that is damaged is left as it is. */
export function entryAt(id: string): Entry | undefined {
  const entry = unsaved.get(id) ?? attempt(() => JSON.parse(storedText(id) ?? ""));
  return isDraft(entry?.draft) && Array.isArray(entry.versions) ? entry : undefined;
}

export function put(id: string, entry: Entry): void {
  unsaved.set(id, entry);
  attempt(() => {
    localStorage.setItem(PREFIX + id, JSON.stringify(entry));
    unsaved.delete(id);
  });
}

/** Gives its id. */
export function add(draft: Draft, versions: Version[] = []): string {
  const id = newId();
  put(id, { draft, versions, changed: Date.now() });
  return id;
}

export function forgetUnsaved(id: string): void {
  unsaved.delete(id);
}

export function setDeleted(id: string, deleted: boolean): void {
  const entry = entryAt(id);
  if (entry) put(id, { ...entry, deleted: deleted ? Date.now() : undefined });
}

/** The last changed first. Blank ones are left out; in time they go for good, as deleted ones do. */
export function entries(): (Entry & { id: string })[] {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  const kept = [...ids].flatMap((id) => {
    const entry = entryAt(id);
    if (!entry) return [];
    const blank = isBlank(entry.draft) && entry.versions.length === 0;
    const dropped = blank ? entry.changed : entry.deleted;
    if (!dropped || Date.now() - dropped < DAYS_DELETED * 86_400_000) return blank ? [] : { ...entry, id };
    attempt(() => localStorage.removeItem(PREFIX + id));
    return [];
  });
  return kept.sort((a, b) => b.changed - a.changed);
}

/** Whether a sheet would be gone with the page: storage is banned, or full. */
export const losesSheets = () => unsaved.size > 0 || !attempt(() => localStorage);

/** Calls back when another tab has changed a sheet. */
export function watchShelf(changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed(), { signal });
}
