// From what a teacher drops or picks to submissions, yet to be marked.
import { isClutter, isTeachers } from "../../state/worksheet/files.js";
import { type HandedIn, submissionsIn } from "../../state/worksheet/submission.js";
import { readFile } from "../files.js";

/** More is the wrong folder. */
export const MOST_FILES = 10_000;

const FILES_AT_ONCE = 50;

/** A file, with its path from the folder that was given. */
export interface Found {
  path: string;
  file(): Promise<File>;
}

/** What was added at one time. */
export interface Lot {
  /** Of the folder or the file; empty for several. */
  name: string;
  handedIn: HandedIn[];
  /** Files that a student may have meant, and that gave no text. */
  unread: { source: string; cause: "zip" | "large" | "unreadable" }[];
  /** Files that no student meant. */
  passedOver: string[];
}

export const emptyLot = (name: string): Lot => ({ name, handedIn: [], unread: [], passedOver: [] });

export const picked = (file: File): Found => ({
  path: file.webkitRelativePath || file.name,
  file: async () => file,
});

async function* walk(entry: FileSystemEntry): AsyncGenerator<Found> {
  if (entry.isFile) {
    const file = () => new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed));
    return yield { path: entry.fullPath.slice(1), file };
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const some = () => new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
  for (let entries = await some(); entries.length > 0; entries = await some())
    for (const each of entries) yield* walk(each);
}

async function* walkHandle(handle: FileSystemHandle, path = handle.name): AsyncGenerator<Found> {
  if (handle.kind === "file") return yield { path, file: () => (handle as FileSystemFileHandle).getFile() };
  for await (const each of (handle as FileSystemDirectoryHandle).values())
    yield* walkHandle(each, `${path}/${each.name}`);
}

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** Call it during the event, after which a drop is empty. */
export function dropped({ items }: DataTransfer): AsyncIterable<Found> {
  const given = [...items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return { file: item.getAsFile() };
    // On a page opened from disk, Chromium reads a folder only by its handle, which other browsers do not give.
    return { entry, handle: location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined };
  });
  return (async function* () {
    for (const { file, entry, handle } of given) {
      const folder = await handle;
      if (folder) yield* walkHandle(folder);
      else if (entry) yield* walk(entry);
      else if (file) yield picked(file);
    }
  })();
}

/** As the command goes through a folder, with 9 before 10. */
function byPath() {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return (one: Found, other: Found) => {
    const [a, b] = [one.path.split("/"), other.path.split("/")];
    return a.map((name, depth) => compare(name, b[depth] ?? "")).find(Boolean) ?? 0;
  };
}

/** In the order of their paths; nothing if there are too many. */
export async function listed(files: AsyncIterable<Found> | Found[]): Promise<Found[] | undefined> {
  const list: Found[] = [];
  for await (const each of files) if (list.push(each) > MOST_FILES) return undefined;
  return list.sort(byPath());
}

async function readOne({ path: source, file }: Found): Promise<Partial<Lot>> {
  if (isClutter(source)) return { passedOver: [source] };
  if (/\.zip$/i.test(source)) return { unread: [{ source, cause: "zip" }] };
  const text = await file()
    .then(readFile)
    .catch(() => null);
  if (text === null || text === undefined)
    return { unread: [{ source, cause: text === null ? "unreadable" : "large" }] };
  if (typeof text !== "string")
    return { handedIn: [{ source, fault: { code: "not-a-submission", values: {} } }] };
  return isTeachers(text) ? { passedOver: [source] } : { handedIn: await submissionsIn(text, source) };
}

/** Nothing if aborted. */
export async function readLot(
  files: Found[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Lot | undefined> {
  const [name = "", ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  const read: Partial<Lot>[] = [];
  while (read.length < files.length && !signal.aborted) {
    onProgress(read.length);
    read.push(...(await Promise.all(files.slice(read.length, read.length + FILES_AT_ONCE).map(readOne))));
  }
  if (signal.aborted) return undefined;
  return {
    name: others.length > 0 ? "" : name,
    handedIn: read.flatMap((each) => each.handedIn ?? []),
    unread: read.flatMap((each) => each.unread ?? []),
    passedOver: read.flatMap((each) => each.passedOver ?? []),
  };
}
