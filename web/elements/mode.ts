import { errorText, type Note } from "../engine/notes/note.js";
import { type CheckedRequest, FIELDS, kebabCase, requestFromText } from "../engine/request.js";
import type { ViewHost } from "../views/view.js";
import type { Connection } from "../worker/connection.js";
import type { PuzzleEvents } from "./events.js";
import type { Sight } from "./sight.js";

/** Attributes that are not part of a request, and that the engine ignores. */
const EXTRAS = ["algorithms", "expanded"] as const;

/** A request as attributes give it: unchecked, and perhaps incomplete. */
export type GivenRequest = Partial<CheckedRequest & Record<(typeof EXTRAS)[number], string>>;

export const GIVEN_FIELDS = [...FIELDS, ...EXTRAS];
export const GIVEN_ATTRIBUTES = GIVEN_FIELDS.map(kebabCase);

export function readGiven(read: (name: string) => string | null | undefined): GivenRequest {
  const extras = EXTRAS.flatMap((name) => (read(name) ? [[name, read(name)]] : []));
  return { ...requestFromText(read), ...Object.fromEntries(extras) };
}

/** Every attribute, with nothing for those to leave out. */
export function attributesOf(request: GivenRequest): Record<string, string | undefined> {
  return Object.fromEntries(GIVEN_FIELDS.map((field) => [kebabCase(field), request[field]?.toString()]));
}

export const lettersFollowTile = ({ mover }: GivenRequest) => mover?.trim().toLowerCase() === "tile";

/** How far a search has run when the lab or a race opens. */
export function expansionsOf({ expanded }: GivenRequest): number {
  return expanded === "all" ? Infinity : Math.floor(Number(expanded)) || 0;
}

export interface ModeHost extends ViewHost {
  readonly connection: Connection;
  readonly sight: Sight;
  readonly emit: <Type extends keyof PuzzleEvents>(type: Type, detail: PuzzleEvents[Type]) => void;
  /** Says that the request last opened is on the board, or never will be, so that calls can go ahead. */
  readonly ready: () => void;
  /** Sets attributes from the mode's own controls, and opens the request again even if none changes. */
  readonly configure: (change: GivenRequest) => void;
}

/** One way of presenting a puzzle inside the element. */
export interface Mode {
  readonly element: HTMLElement;
  readonly playback?: { readonly step: number; play(): void; pause(): void; seek(step: number): void };
  open(request: GivenRequest): void;
  move?(moves: string): void;
  close(): void;
}

export function emitError({ emit, text }: ModeHost, note: Note): void {
  const { values: _, ...error } = note;
  emit("error", { ...error, message: errorText(note, text.notes) });
}
