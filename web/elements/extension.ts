// Where web/course and the page add to the elements. fewest.js adds nothing, and knows only enough to say what it lacks.
import type { Core } from "../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { understood } from "../engine/kinds.js";
import type { SolveReport } from "../engine/reports.js";
import { askNamed, COURSE_ASKS } from "../state/terms.js";
import type { Attributes } from "./link.js";
import type { GivenRequest, ModeClass, ModeHost } from "./mode.js";
import type { RouteDisplay } from "./route-display.js";
import type { RouteSearch } from "./route-search.js";

/** The `heuristic` that stands for the function in `code`. */
export const OWN = "own";

const COURSE_MODES = ["experiments"];

/** The lab's way to save its trace, which only the course's binary can give. */
export interface TraceSaver {
  readonly element: HTMLElement;
  open(search: GivenRequest): void;
  show(expanded: number): void;
  close(): void;
}

/** What the page adds to the solution view. It is shown the result that is on the board, as often as that is written. */
export interface SolutionAids {
  readonly element: HTMLElement;
  show(request: GivenRequest, result?: SolveReport, proven?: boolean): void;
  /** The request is no longer on show. */
  leave(): void;
  /** For a route that enough time would prove: the offer to go on until then, and how that is going. */
  proof(request: GivenRequest, search: RouteSearch): { label: string; standing?: string } | undefined;
}

/** What `<fewest-frame>` shows for a link that holds a worksheet. */
export interface SheetFrame {
  readonly element: HTMLElement;
  heightFor(width: number): number;
  open(attributes: Attributes): void;
  obey(message: { type?: unknown; detail?: unknown }): void;
}

/** Set before the elements are defined. A mode takes the place of one with its name. */
export const extension: {
  modes?: Record<string, ModeClass>;
  /** Takes the place of the exercise for a question that only it can ask. */
  question?: ModeClass;
  styles?: string[];
  traceSaver?: (host: ModeHost) => TraceSaver;
  /** `choose` puts another shortest route in the place of a proven one. */
  solutionAids?: (host: ModeHost, display: RouteDisplay, choose: (moves: string) => void) => SolutionAids;
  sheetFrame?: (tell: (type: string, detail: unknown) => void) => SheetFrame;
} = {};

export const isOwn = (heuristic?: string) => heuristic?.trim().toLowerCase() === OWN;

export const asksCourseQuestion = (mode: string, ask?: string | null) =>
  mode === "exercise" && COURSE_ASKS.includes(askNamed(ask) ?? "");

/** Whether an element needs fewest-course.js for this. */
export function needsCourse(mode: string, { heuristic, algorithms = "", ask }: GivenRequest): boolean {
  const named = [heuristic, ...algorithms.split(/[\s,:]/)].some(isOwn);
  return named || COURSE_MODES.includes(mode) || asksCourseQuestion(mode, ask);
}

/** The request as the engine reads it, but for `own`, which the engine does not know by name. */
export function understoodWithOwn(core: Core, request: GivenRequest): GivenRequest | Diagnostic {
  if (!WITH_TOOLS || !isOwn(request.heuristic)) return understood(core, request);
  const read = understood(core, { ...request, heuristic: undefined });
  return isDiagnostic(read) ? read : { ...read, heuristic: OWN };
}
