// `draw` and `drawAsync`. The command loads this file's bundle only to draw.
import { isOwn, OWN } from "../elements/extension.js";
import type { GivenRequest } from "../elements/mode.js";
import { slicesOf as slicesOfExperiment } from "../engine/compare/run.js";
import type { Experiment, Invalid } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { finish, finishAsync, slicesOf } from "../engine/errands.js";
import { understood } from "../engine/kinds.js";
import { publicInvalid, type SolveReport } from "../engine/reports.js";
import { checkRequest, FIELDS } from "../engine/request.js";
import type { Snapshot } from "../engine/trace.js";
import { messagesFor } from "../messages/languages.js";
import { experimentEntrants } from "./chart-figures.js";
import { compose } from "./compose.js";
import type { Drawer, Drawn, DrawRequest } from "./contract.js";
import type { Composing, Known } from "./subject.js";

const TYPES = {
  figure: "string",
  lang: "string",
  algorithms: "string",
  scale: "string",
  blackAndWhite: "boolean",
  hideAnswers: "boolean",
  expanded: "number",
};

const CHARTS = ["heuristics", "experiments"];

/** A misspelt `hideAnswers` must not print the answers. */
function faultInOption(field: string, value: unknown): Diagnostic | undefined {
  const plain = field.toLowerCase().replace(/[-_]/g, "");
  const [meant, type] = Object.entries(TYPES).find(([name]) => name.toLowerCase() === plain) ?? [];
  if (!meant || value === undefined || value === null) return undefined;
  if (meant !== field) return { code: "field-misspelt", values: { meant }, field };
  if (type === "number") {
    if (Number.isSafeInteger(value) && (value as number) >= 0) return undefined;
    return { code: "whole-number-range", values: { least: 0, most: Number.MAX_SAFE_INTEGER }, field };
  }
  if (typeof value !== type)
    return { code: type === "string" ? "text-expected" : "boolean-expected", values: {}, field };
  if (field !== "scale" || /^\s*(log|linear)\s*$/i.test(String(value))) return undefined;
  return {
    code: "choice-unknown",
    values: { found: String(value).slice(0, 40), choices: "log, linear" },
    field,
  };
}

/** The request as text, without the defaults, since some figures have their own. */
function read(request: DrawRequest, figure: string): GivenRequest | Diagnostic {
  const checked = checkRequest(request, CHARTS.includes(figure) ? "audit" : "watch");
  if (isDiagnostic(checked)) return checked;
  const fault = Object.entries(request).flatMap(([field, value]) => faultInOption(field, value) ?? [])[0];
  if (fault) return fault;
  const given = FIELDS.filter((field) => (request[field as keyof DrawRequest] ?? null) !== null);
  return {
    ...Object.fromEntries(given.map((field) => [field, checked[field]])),
    ...(typeof request.heuristic === "function" && {
      heuristic: OWN,
      algorithm: checked.algorithm || "astar",
    }),
    ...(figure === "heuristics" && { size: checked.size }),
    algorithms: request.algorithms ?? undefined,
    scale: request.scale ?? undefined,
  };
}

/** With its entrants and its rules named as the page names them. */
function experimentOf(core: Core, request: DrawRequest): Experiment {
  const entrants = experimentEntrants(core, request, messagesFor(request.lang)).map((entrant) =>
    entrant.heuristic === OWN ? { ...entrant, heuristic: request.heuristic ?? OWN } : entrant,
  );
  const rules = understood(core, { puzzle: request.puzzle, ties: request.ties, order: request.order });
  const { ties, order } = isDiagnostic(rules) ? request : rules;
  return { ...request, ties, order, entrants } as Experiment;
}

/** Passes the errands on, and reports each budget that runs out. */
function* noting<Value>(composing: Composing<Value>, limits: Drawn["limit"][]): Composing<Value> {
  let next = composing.next();
  while (!next.done) {
    const answer = (yield next.value) as Snapshot & SolveReport;
    const result = answer.result ?? answer;
    if (result.status === "limit") limits.push(result.limit);
    next = composing.next(answer);
  }
  return next.value;
}

function* slicesOfDrawing(core: Core, request: DrawRequest): Generator<unknown, Drawn | Invalid> {
  const figure =
    String(request?.figure ?? "")
      .trim()
      .toLowerCase() || "board";
  const given = read(request, figure);
  if (isDiagnostic(given)) return publicInvalid(given);
  const known: Known = {};
  if (figure === "experiments") {
    const compared = yield* slicesOfExperiment(core, experimentOf(core, request));
    if (compared?.status === "invalid") return compared;
    known.compared = compared;
  }
  const limits: Drawn["limit"][] = [];
  const choices = { ...request, figure, expanded: request.expanded ?? undefined };
  const own = ({ heuristic }: GivenRequest) =>
    isOwn(heuristic) && typeof request.heuristic === "function" ? request.heuristic : undefined;
  const sheet = yield* slicesOf(core, noting(compose(core, given, choices, known), limits), own);
  if (isDiagnostic(sheet)) return publicInvalid(sheet);
  const { width, height, title } = sheet;
  return { status: "drawn", svg: sheet.svg(), width, height, title, ...(limits[0] && { limit: limits[0] }) };
}

export function createDrawer(core: Core): Drawer {
  return {
    draw: (request) => finish(slicesOfDrawing(core, request)),
    drawAsync: (request, options) => finishAsync(slicesOfDrawing(core, request), options?.signal),
  };
}

// figures.cjs has its own copy of the setting.
export { wordResultsIn } from "../engine/reports.js";
