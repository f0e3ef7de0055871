import type { GivenRequest } from "../elements/mode.js";
import type { Compared } from "../engine/contract.js";
import type { Core } from "../engine/core.js";
import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Errand } from "../engine/errands.js";
import type { Kind } from "../engine/kinds.js";
import type { SolveReport } from "../engine/reports.js";
import type { Messages } from "../messages/english.js";
import type { CensusCell } from "../views/lab/census-chart.js";
import type { FigureWords } from "./messages.js";
import type { Sheet, Style } from "./sheet.js";

/** Results that the caller has already, so that the figure is of those. */
export interface Known {
  route?: SolveReport;
  chart?: CensusCell[];
  compared?: Compared;
}

/** What a figure is of. */
export interface Subject extends Known {
  core: Core;
  kind: Kind;
  request: GivenRequest;
  figure: string;
  hideAnswers: boolean;
  /** The step at which searches stop. */
  steps: number;
  style: Style;
  text: Messages;
  words: FigureWords;
}

/** A figure runs no job itself. */
export type Composing<Value = Sheet | Diagnostic> = Generator<Errand, Value, unknown>;
