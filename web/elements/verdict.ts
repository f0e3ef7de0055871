import type { Progress, Solved } from "../engine/contract.js";
import { type Diagnostic, diagnosticText, errorText } from "../engine/diagnostics/diagnostic.js";
import type { SolveReport } from "../engine/reports.js";
import type { Messages } from "../messages/english.js";
import type { SearchState } from "../state/puzzle-work.js";
import { button, h, setChildren, setText } from "./dom.js";
import { Headline } from "./headline.js";
import { longerText } from "./lab/outcome.js";

interface Wording {
  /** A step count in large type, or else a heading. */
  headline: number | string;
  detail: string;
  /** Why nothing more is proven. */
  cause?: string;
  effort?: string;
}

interface Action {
  label: string;
  run(): void;
}

/** How a search stands, and what the reader can do about it. */
interface Context {
  state?: SearchState;
  /** Says more than the state's own words. */
  standing?: string;
  /** Its name, unless the choice was left to the solver. */
  algorithm?: string;
  action?: Action;
  /** Shows a better route than the one on the board. */
  shorter?: Action;
  /** The goal that the answer rests on. */
  goal?: (Node | string)[];
}

function offer(button: HTMLButtonElement, action?: Action): void {
  button.hidden = !action;
  setText(button, action?.label ?? "");
}

/** The answer in large type, with what is and is not proven about it. */
export class Verdict {
  readonly element: HTMLElement;
  readonly #text: Messages;
  readonly #headline: Headline;
  readonly #goal = h("p", { class: "goal" });
  readonly #detail = h("p", { class: "detail" });
  readonly #cause = h("p", { class: "cause" });
  readonly #effort = h("p", { class: "effort" });
  readonly #bar: HTMLProgressElement;
  readonly #summary: HTMLElement;
  readonly #button = button("", () => this.#context.action?.run(), { hidden: true });
  readonly #shorter = button("", () => this.#context.shorter?.run(), { class: "link", hidden: true });
  #context: Context = {};

  constructor(text: Messages) {
    this.#text = text;
    this.#bar = h("progress", { max: 100, hidden: true, "aria-label": text.verdict.building });
    this.#headline = new Headline(text);
    this.#summary = h(
      "div",
      { class: "summary", role: "status" },
      this.#headline.element,
      this.#goal,
      this.#detail,
      this.#shorter,
      this.#cause,
    );
    this.element = h("div", { class: "verdict" }, this.#summary, this.#bar, this.#effort, this.#button);
  }

  /** With the `route` that is on the board, if there is one yet. */
  showProgress(progress?: Progress, context: Context = {}, route?: Solved): void {
    const { verdict } = this.#text;
    const { tablesPercent, stats } = progress ?? {};
    const lowerBound = Math.max(progress?.lowerBound ?? 0, route?.lowerBound ?? 0);
    const effort = stats && verdict.effort(stats.expanded, stats.milliseconds);
    const wording = route
      ? this.#wordingOf({ ...route, lowerBound }, context)
      : { headline: verdict.searching, detail: lowerBound > 0 ? verdict.atLeastMoves(lowerBound) : "" };
    this.#write(
      "running",
      { ...wording, effort: tablesPercent === undefined ? effort : verdict.building },
      context,
    );
    this.#bar.hidden = tablesPercent === undefined;
    this.#bar.value = tablesPercent ?? 0;
  }

  showResult(result: SolveReport, context: Context = {}): void {
    this.#write(result.status, this.#wordingOf(result, context), context);
  }

  showUnfinished(missing: Diagnostic): void {
    const { verdict, diagnostics } = this.#text;
    this.#write("unfinished", { headline: verdict.unfinished, detail: diagnosticText(missing, diagnostics) });
  }

  showFailure(detail: string, headline = this.#text.verdict.engineFailed): void {
    this.#write("invalid", { headline, detail });
  }

  #wordingOf(result: SolveReport, context: Context): Wording {
    const { state = "done", algorithm, shorter } = context;
    const { verdict, diagnostics } = this.#text;
    if (result.status === "invalid")
      return { headline: verdict.invalid, detail: errorText(result.error, diagnostics) };
    if (result.status === "unsolvable")
      return { headline: verdict.unsolvable, detail: diagnosticText(result.reason, diagnostics) };
    const { expanded, milliseconds } = result.stats;
    const effort = expanded > 0 ? verdict.effort(expanded, milliseconds) : "";
    const choice = algorithm ? verdict.chosen(algorithm) : "";
    if (result.status === "limit") {
      const headline = state === "stopped" ? verdict.stopped : verdict.limit[result.limit];
      return { headline, detail: verdict.atLeastMoves(result.lowerBound), cause: choice, effort };
    }
    const headline = result.steps;
    if (headline === 0) return { headline, detail: verdict.alreadySolved, effort };
    if (result.stages) return { headline, detail: verdict.byMethod };
    if (result.optimal) return { headline, detail: verdict.optimal, effort };
    const detail = shorter ? "" : (longerText(result, this.#text) ?? verdict.unproven(result.lowerBound));
    const standing =
      state === "done" && (choice || shorter) ? "" : (context.standing ?? verdict.states[state]);
    return { headline, detail, cause: `${standing} ${choice}`.trim(), effort };
  }

  #write(state: string, { headline, detail, cause = "", effort = "" }: Wording, context: Context = {}): void {
    this.element.dataset.state = state;
    this.#summary.ariaBusy = String(state === "running");
    if (typeof headline === "number") this.#headline.show(this.#text.verdict.unit(headline), headline);
    else this.#headline.show(headline);
    setChildren(this.#goal, ...(context.goal ?? []));
    setText(this.#detail, detail);
    setText(this.#cause, cause);
    setText(this.#effort, effort);
    this.#bar.hidden = true;
    this.#summary.classList.toggle("brief", !context.action && !cause);
    this.#context = context;
    offer(this.#button, context.action);
    offer(this.#shorter, context.shorter);
  }
}
