import { type Diagnostic, errorText } from "../engine/diagnostics/diagnostic.js";
import type { Estimator } from "../engine/estimates.js";
import { type CheckedRequest, FIELDS, kebabCase, requestFromText } from "../engine/request.js";
import type { ViewHost } from "../views/view.js";
import type { Connection } from "../worker/connection.js";
import type { Desk } from "./desk.js";
import type { PuzzleEvents } from "./events.js";
import type { Sight } from "./sight.js";

/** Attributes that are not part of a request, and that the engine ignores. */
const EXTRAS = ["algorithms", "expanded", "scale", "list", "code", "experiment", "ask", "attempts"] as const;

/** A request as attributes give it: unchecked, and perhaps incomplete. */
export type GivenRequest = Partial<CheckedRequest & Record<(typeof EXTRAS)[number], string>>;

/** A change in one of these makes another puzzle, on which the moves so far mean nothing. */
export const PUZZLE_FIELDS = ["puzzle", "start", "goal", "mover"];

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

export const USUAL_RULES = { ties: "deepest", order: "UDLR" };

/** What tells two searches of one puzzle apart. It is stored, and work from before `ties` and `order` has neither. */
export function optionsOf(request: GivenRequest): string {
  const { algorithm, heuristic, weight, maxSeconds, maxMegabytes, ties, order } = request;
  const rules = [ties, order].filter((rule) => rule && !Object.values(USUAL_RULES).includes(rule));
  return String([algorithm, heuristic, weight, maxSeconds, maxMegabytes, ...rules]);
}

/** A `mode` attribute's value, in any case. */
export const modeNamed = (attribute?: string | null) => attribute?.trim().toLowerCase() || "solution";

export function unknownMode(found: string, modes: string[]): Diagnostic {
  return {
    code: "choice-unknown",
    values: { found: found.slice(0, 40), choices: modes.join(", ") },
    field: "mode",
  };
}

/** How far a search has run when the lab or a race opens. */
export function expansionsOf({ expanded }: GivenRequest): number {
  return expanded?.trim().toLowerCase() === "all" ? Infinity : Math.floor(Number(expanded)) || 0;
}

/** What a mode's own controls may set. */
export type Reconfiguring = GivenRequest & { mode?: string };

export interface ModeHost extends ViewHost {
  /** It outlasts the mode, and has the work on the puzzle last opened. */
  readonly desk: Desk;
  readonly connection: Connection;
  readonly sight: Sight;
  readonly emit: <Type extends keyof PuzzleEvents>(type: Type, detail: PuzzleEvents[Type]) => void;
  /** Says that the request last opened is on the board, or never will be, so that calls can go ahead. */
  readonly ready: () => void;
  /** Sets attributes from the mode's own controls, and opens the request again even if none changes. */
  readonly configure: (change: Reconfiguring) => void;
  /** What a search is to ask for its estimates, if its heuristic is the reader's own. */
  readonly estimatorFor?: (request: GivenRequest) => Estimator | undefined;
  /** Writes the reader's moves to the `moves` attribute. Nothing comes back to the mode. */
  readonly reflectMoves: (moves: string) => void;
}

interface Playback {
  readonly step: number;
  /** The same, once a step that is under way has ended. */
  readonly settledStep: number;
  play(): void;
  pause(): void;
  seek(step: number): void;
}

/** One way of presenting a puzzle inside the element. */
export interface Mode {
  readonly element: HTMLElement;
  readonly playback?: Playback;
  open(request: GivenRequest): void;
  move?(moves: string): void;
  /** Nothing may give the answer away. */
  readonly secret?: boolean;
  /** Notes that the reader, who is looking for a route, has been shown one. */
  reveal?(): void;
  /** Writes what the reader has done into the desk's work. */
  keep?(): void;
  close(): void;
}

export type ModeClass = new (host: ModeHost) => Mode;

export function emitError({ emit, text }: ModeHost, diagnostic: Diagnostic): void {
  const { values: _, ...error } = diagnostic;
  emit("error", { ...error, message: errorText(diagnostic, text.diagnostics) });
}
