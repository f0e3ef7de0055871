import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { type Kind, kindOf, puzzleKinds, understood } from "../../engine/kinds.js";
import { readScene } from "../../engine/replay.js";
import { type Census, invalid } from "../../engine/reports.js";
import { wordsOf } from "../../puzzles/displays.js";
import type { Drawing } from "../../views/drawing.js";
import { cellsOf, censusFacts, drawCensus } from "../../views/lab/census-chart.js";
import { Surface } from "../../views/surface.js";
import { TaskGroup } from "../../worker/task.js";
import { button, h, setChildren, setText } from "../dom.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { notesPane } from "./notes.js";
import { outcomeText } from "./outcome.js";

/** Each heuristic against the true distance, over every board that can reach the goal. */
export class HeuristicsMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #tasks: TaskGroup;
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #outcome = h("p", { class: "outcome", role: "status" });
  readonly #choices = h("div", { class: "choices" });
  readonly #summary = h("p", { class: "detail" });
  readonly #legend = h("p", { class: "hint" });
  #names: Record<string, string> = {};
  #heuristic = "";
  /** For each heuristic, how many boards there are by true distance and by estimate. */
  #counts?: Record<string, number[][]>;
  #counted = "";

  constructor(host: ModeHost) {
    const { census } = host.text;
    const { canvas } = this.#surface;
    this.#host = host;
    this.#tasks = new TaskGroup(host.connection);
    Object.assign(canvas, { role: "img", ariaLabel: census.picture });

    this.element = h(
      "div",
      { class: "layout lab census" },
      h("div", { class: "verdict" }, this.#outcome),
      h("div", { class: "stage" }, canvas),
      notesPane(host.text, this.#choices, this.#summary, this.#legend),
    );
  }

  async open(request: GivenRequest): Promise<void> {
    const { core, text } = this.#host;
    const { puzzle, start = "", goal, heuristic } = request;
    const own = kindOf(core, puzzle);
    // A puzzle with no census shows that of the first with one.
    const kind = [own, ...puzzleKinds(core)].find((each) => each?.census) as Kind;
    const { heuristics = {}, censusScope = "" } = wordsOf(kind.name, text);
    this.#names = heuristics;
    setText(this.#legend, text.census.legend + censusScope);

    const read = understood(core, { puzzle: kind.name, heuristic });
    if (isDiagnostic(read)) return this.#refuse(read);
    // The chart needs no start, but one that is given decides its size.
    const scene = start ? readScene(core, { puzzle: puzzle ?? kind.name, start, goal }) : undefined;
    if (scene && isDiagnostic(scene)) return this.#refuse(scene);
    this.#heuristic = read.heuristic ?? "";

    const boards = { puzzle: kind.name, start, goal: kind === own ? goal : undefined, maxSeconds: 60 };
    if (JSON.stringify(boards) !== this.#counted) {
      this.#counted = JSON.stringify(boards);
      this.#show(text.census.counting);
      const result = await this.#tasks.runAlone("census", boards);
      if (!result) return;
      if (result.status === "invalid") return this.#refuse(result.error);
      this.#show(text.census.all(result.boards), result.counts);
    } else {
      this.#write();
    }
    this.#host.ready();
  }

  close(): void {
    this.#tasks.cancel();
    this.#surface.close();
  }

  #refuse(error: Diagnostic): void {
    this.#tasks.cancel();
    this.#counted = "";
    this.#show(outcomeText({ result: invalid(error) }, this.#host.text));
    this.#host.ready();
    emitError(this.#host, error);
  }

  /** The figures on show are always those that the sentence above them is about. */
  #show(outcome: string, counts?: Census["counts"]): void {
    this.#counts = counts;
    setText(this.#outcome, outcome);
    this.#write();
  }

  #write(): void {
    const { text, configure } = this.#host;
    this.#surface.redraw();
    this.#legend.hidden = !this.#counts;
    if (!this.#counts) {
      for (const figures of [this.#choices, this.#summary]) setChildren(figures);
      return;
    }
    const factsOf = (heuristic: string) => censusFacts(this.#counts?.[heuristic] ?? []);
    const hadFocus = this.#choices.matches(":focus-within");
    const choices = Object.entries(this.#names).map(([heuristic, name]) => {
      const choice = button(name, () => configure({ heuristic }), {
        "aria-pressed": heuristic === this.#heuristic,
      });
      choice.append(h("span", {}, factsOf(heuristic).meanEstimate.toFixed(1)));
      return choice;
    });
    setChildren(this.#choices, ...choices);
    if (hadFocus) choices.find((choice) => choice.ariaPressed === "true")?.focus();
    setText(this.#summary, text.census.summary(factsOf(this.#heuristic)));
  }

  #paint(drawing: Drawing): void {
    const counts = this.#counts?.[this.#heuristic];
    if (counts) drawCensus(drawing, cellsOf(counts), this.#host.text);
  }
}
