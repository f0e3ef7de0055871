// Work on puzzles in sessionStorage, which a browser may ban, and which holds about five million characters.
import { isWork, isWorthStoring, type PuzzleWork } from "../state/puzzle-work.js";
import { attempt } from "./attempt.js";

const PREFIX = "fewest.work.1 ";

/** A longer route would crowd out games, and unlike them can be found again. */
const LONGEST_ROUTE = 100_000;

export function fetchWork(name: string): PuzzleWork | undefined {
  return attempt(() => {
    const work = JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
    return isWork(work) ? work : undefined;
  });
}

export function storeWork(name: string, work: PuzzleWork): void {
  const tooLong = (work.search?.best.moves.length ?? 0) > LONGEST_ROUTE;
  const kept = tooLong ? { ...work, search: undefined } : work;
  attempt(() => {
    sessionStorage.removeItem(PREFIX + name);
    if (isWorthStoring(kept)) put(PREFIX + name, JSON.stringify(kept));
  });
}

/** Where there is no room, larger work on another puzzle makes way. */
function put(key: string, text: string): void {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    const larger = Object.entries(sessionStorage).find(
      ([other, stored]) =>
        other.startsWith(PREFIX) && other.length + stored.length >= key.length + text.length,
    );
    if (larger) sessionStorage.removeItem(larger[0]);
    sessionStorage.setItem(key, text);
  }
}
