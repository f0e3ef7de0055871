import { h, setChildren } from "../../elements/dom.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../../elements/mode.js";
import { Verdict } from "../../elements/verdict.js";
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { invalid } from "../../engine/reports.js";
import { FIELDS } from "../../engine/request.js";
import { Latest } from "../../state/latest.js";
import type { AskedWork } from "../../state/puzzle-work.js";
import { readTerms, type Terms } from "../../state/terms.js";
import { Dealer } from "../../state/worksheet/deal.js";
import { readSheet } from "../../state/worksheet/read-sheet.js";
import { Script, type ScriptChange } from "../../state/worksheet/script.js";
import { fingerprint, type Sheet } from "../../state/worksheet/sheet.js";
import type { Standing } from "../../state/worksheet/standing.js";
import { inWorker } from "../../worker/errands.js";
import { MESSAGES } from "./messages.js";
import { QuestionView } from "./question-view.js";

/** The puzzle is fixed, so any name is dealt the same. */
const STUDENT = "reader";

/** The attributes as a sheet of one question. Each pick of a node is an attempt. */
function sheetOf(core: Core, request: GivenRequest): Sheet | Diagnostic {
  const terms = readTerms(request) as Terms | Diagnostic;
  if (isDiagnostic(terms)) return terms;
  const { ask, attempts } = terms;
  const fields = FIELDS.filter((field) => field !== "moves").map((field) => [field, request[field]]);
  const picks = ask === "expansions";
  const question = {
    ...Object.fromEntries(fields),
    ask,
    algorithm: picks && !/^\s*auto\s*$/i.test(request.algorithm ?? "") ? request.algorithm : undefined,
    count: picks && request.attempts ? attempts : undefined,
  };
  if (!request.start) return { code: "field-missing", values: {}, field: "start" };
  return readSheet(core, { fewest: 1, attempts, questions: [question] });
}

/** An exercise that asks for an `estimate` or for `expansions`, as a worksheet would. */
export class QuestionMode implements Mode {
  readonly element = h("div", { class: "layout lone-question" });
  readonly #host: ModeHost;
  readonly #content = h("div");
  readonly #dealing = new Latest();
  #view?: QuestionView;

  constructor(host: ModeHost) {
    this.#host = host;
    this.element.append(this.#content);
  }

  open(request: GivenRequest): void {
    void this.#open(request, this.#dealing.begin());
  }

  close(): void {
    this.#dealing.abort();
    this.#show();
  }

  async #open(request: GivenRequest, signal: AbortSignal): Promise<void> {
    const { core, connection, text, desk } = this.#host;
    const words = MESSAGES[text.language];
    this.#show(h("progress", { "aria-label": words.dealing }));
    const sheet = sheetOf(core, request);
    if (isDiagnostic(sheet)) return this.#refuse(sheet);
    const hand = await inWorker(connection, new Dealer(core, sheet).deal(STUDENT), signal);
    if (!hand || signal.aborted) return;
    if (isDiagnostic(hand)) return this.#refuse(hand);

    // Another heuristic or search is another question on the same puzzle.
    const print = fingerprint(sheet);
    const work: AskedWork = desk.work.asked?.[print] ?? { answers: [], gaveUp: false };
    desk.work.asked = { ...desk.work.asked, [print]: work };
    const script = new Script(core, sheet, STUDENT, hand);
    script.merge({ fewest: 1, student: STUDENT, attempts: [work.answers], gaveUp: work.gaveUp ? [1] : [] });
    script.onChange((change) => this.#tell(script, work, change));
    const view = new QuestionView({ core, connection, text, words }, script, 0, {
      alone: true,
      draft: { answer: work.typed },
      keep: ({ answer }) => Object.assign(work, { typed: answer }),
    });
    this.#show(view.element);
    this.#view = view;
    this.#host.ready();
  }

  /** The host hears last, as its listeners may do anything to the element. */
  #tell(script: Script, work: AskedWork, change: ScriptChange): void {
    const { emit, desk } = this.#host;
    const { judgements, left, closed } = script.standings[0] as Standing;
    work.answers = judgements.map(({ answer }) => answer);
    work.gaveUp = script.gaveUp(0);
    if (change.type === "giveup") emit("giveup", { attempts: judgements.length });
    if (change.type !== "attempt") return;
    const { answer, outcome } = change.judgement;
    // A place is kept for each view that has shown the solver's work.
    const helped = Object.keys(desk.work.places).length > 0;
    emit("attempt", { verdict: outcome === "right" ? "optimal" : "wrong", answer, helped, left, closed });
  }

  #refuse({ question: _, ...fault }: Diagnostic): void {
    const verdict = new Verdict(this.#host.text);
    verdict.showResult(invalid(fault));
    this.#show(verdict.element);
    emitError(this.#host, fault);
    this.#host.ready();
  }

  #show(content?: HTMLElement): void {
    this.#view?.close();
    this.#view = undefined;
    setChildren(this.#content, content);
  }
}
