// Results as the engine gives them: like the public ones, but with diagnostics where those have English.
import type {
  Audited,
  AuditProgress,
  Checked,
  Counted,
  Generated,
  Graded,
  Heuristic,
  HeuristicFunction,
  Invalid,
  Limit,
  Progress,
  Result,
  RouteInput,
  Solved,
  Staged,
  Submission,
  Traced,
  Understood,
  Unfinished,
} from "./contract.js";
import {
  type Diagnostic,
  type DiagnosticLanguage,
  diagnosticText,
  errorText,
} from "./diagnostics/diagnostic.js";
import { english } from "./diagnostics/english.js";
import type { CheckedRequest } from "./request.js";

export interface InvalidReport {
  status: "invalid";
  error: Diagnostic;
}

export interface Reading extends Omit<Understood, "understood"> {
  /** Each has the `field` that it is about, unless that is the start. */
  guesses?: Diagnostic[];
}

export interface CheckReport extends Omit<Checked, "reason" | "understood">, Reading {
  reason?: Diagnostic;
}

export interface UnsolvableReport extends Reading {
  status: "unsolvable";
  reason: Diagnostic;
  /** In a level: the lengths of the stretches of cells out of reach and in reach, by turns. */
  covered?: number[];
}

/** `chosen` marks a shortest route that the reader took in place of the solver's. */
export type SolvedReport = Solved & Reading & Staged<Diagnostic> & { chosen?: true };

export type SolveReport = SolvedReport | (Limit & Reading) | UnsolvableReport | InvalidReport;

export interface Census {
  status: "counted";
  boards: number;
  /** For each heuristic, how many boards there are by true distance and by estimate. */
  counts: Record<Heuristic, number[][]>;
}

/** What each kind of job gives. */
export interface Reports {
  solve: SolveReport;
  hint: SolveReport;
  watch: SolveReport;
  check: CheckReport | InvalidReport;
  generate: { status: "generated"; request: Generated } | Unfinished | InvalidReport;
  shuffle: Reports["generate"];
  spoil: Reports["generate"];
  grade: Graded | Unfinished | InvalidReport;
  census: Census | InvalidReport;
  trace: (Traced & Reading) | Exclude<SolveReport, SolvedReport>;
  routes: (Counted & Reading) | Exclude<SolveReport, SolvedReport>;
  audit: (Audited & Reading) | Unfinished | InvalidReport;
}

export type Verb = keyof Reports;

export type ProgressOf<OfVerb extends Verb> = OfVerb extends "audit" ? AuditProgress : Progress;

/** What each kind of job is given. It may come from anyone's program, so a job checks it all the same. */
export type RequestFor<OfVerb extends Verb> = OfVerb extends "grade"
  ? Submission
  : Partial<
      Omit<CheckedRequest, "start" | "goal" | "moves" | "heuristic"> &
        Pick<RouteInput, "start" | "goal" | "moves"> & { heuristic: string | HeuristicFunction }
    > &
      (OfVerb extends "routes" ? { list?: number } : unknown);

export const NO_PROGRESS: Progress = {
  lowerBound: 0,
  stats: { expanded: 0, generated: 0, peakStored: 0, milliseconds: 0 },
};

let resultsLanguage: DiagnosticLanguage = english;

/** For the command, which words its results for the person at the terminal. The API's are always English. */
export function wordResultsIn(language: DiagnosticLanguage): void {
  resultsLanguage = language;
}

export function invalid(error: Diagnostic): InvalidReport {
  return { status: "invalid", error };
}

export function publicInvalid(diagnostic: Diagnostic): Invalid {
  const { code, values: _, ...place } = diagnostic;
  return { status: "invalid", error: { code, message: errorText(diagnostic, resultsLanguage), ...place } };
}

/** The guesses in a few sentences. One about the goal says so. */
export function understoodText(guesses: Diagnostic[], language: DiagnosticLanguage): string {
  return guesses
    .map((guess) => (guess.field === "goal" ? errorText : diagnosticText)(guess, language))
    .join(" ");
}

export function withUnderstood<Report extends Reading>({ guesses, ...rest }: Report) {
  return guesses ? { ...rest, understood: understoodText(guesses, resultsLanguage) } : rest;
}

export function publicResult(report: SolveReport): Result {
  if (report.status === "invalid") return publicInvalid(report.error);
  if (report.status === "solved" && report.stages) {
    const stages = report.stages.map((stage) => ({
      ...stage,
      name: diagnosticText(stage.name, resultsLanguage),
    }));
    return { ...withUnderstood(report), stages };
  }
  if (report.status !== "unsolvable") return withUnderstood(report) as Solved | Limit;
  const { covered: _, ...rest } = report;
  return { ...withUnderstood(rest), reason: diagnosticText(report.reason, resultsLanguage) };
}

export function publicVerdict({ reason, ...rest }: CheckReport): Checked {
  return { ...withUnderstood(rest), ...(reason && { reason: diagnosticText(reason, resultsLanguage) }) };
}
