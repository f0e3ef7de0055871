import { button, h, setChildren } from "../../elements/dom.js";
import { diagnosticText } from "../../engine/diagnostics/diagnostic.js";
import type { SolveReport } from "../../engine/reports.js";
import { tutorOf } from "../../puzzles/tutors.js";
import { NO_SOLUTION } from "../../state/worksheet/key.js";
import type { Standing } from "../../state/worksheet/standing.js";
import { TaskGroup } from "../../worker/task.js";
import { judgementText, markOf } from "./feedback.js";
import type { Asking, Panel } from "./host.js";
import { ReplayBoard } from "./replay-board.js";

/** The key was proven already. This is only to find a route that shows it. */
const SECONDS = 60;

/** A closed question about a board: the answer, how it is come by, and the student's attempts. */
export class WorkedPanel implements Panel {
  readonly stage: ReplayBoard;
  readonly element: HTMLElement;
  readonly notes: HTMLElement;
  readonly #attempts: HTMLElement;
  readonly #worked: HTMLElement;
  readonly #asking: Asking;
  readonly #tasks: TaskGroup;
  readonly #record = h("ol", { class: "record" });
  readonly #working = h("div");
  /** The button of the route that is on the board. */
  #onBoard?: HTMLElement;

  constructor(asking: Asking) {
    const { host, dealt } = asking;
    const { ask, key, request } = dealt;
    const { puzzle, start, goal, mover, heuristic, maxMegabytes } = request;
    const { language } = host.text;
    const board = new ReplayBoard(host, { puzzle, start, goal, mover });
    this.#tasks = new TaskGroup(host.connection);
    this.#asking = asking;
    this.stage = board;
    this.#attempts = h("div", {}, h("p", { class: "title" }, host.words.attempts), this.#record);
    this.#worked = h("p", { class: "worked" }, this.#answer);
    this.element = h("div", {}, this.#worked, this.#working, this.#attempts);
    this.notes = board.listing;

    const [tutor, scene, position] = [tutorOf(puzzle), board.start.scene, board.start.position(0)];
    const estimate = { heuristic, value: key.estimate ?? 0 };
    const working =
      ask === "estimate"
        ? tutor?.estimate?.(scene, position, estimate, language)
        : (ask === "solvable" || key.best === NO_SOLUTION) && tutor?.solvability?.(scene, position, language);
    if (working) {
      setChildren(this.#working, h("p", {}, working.text));
      board.mark({ badges: working.badges });
    } else if (ask !== "estimate") {
      setChildren(this.#working, h("p", { class: "hint" }, host.text.verdict.searching));
      const search = { puzzle, start, goal, mover, maxMegabytes, maxSeconds: SECONDS };
      void this.#tasks.run("solve", search).then((report) => report && this.#showReport(report));
    }
  }

  show({ judgements }: Standing): void {
    const { host, dealt } = this.#asking;
    // The feedback has said what became of the last attempt, and a shortest route's length.
    const told = this.#asking.gaveUp() ? undefined : judgements.at(-1);
    const items = judgements.map((judgement) => {
      const { answer } = judgement;
      const isChoice = dealt.ask === "solvable" && (answer === "yes" || answer === "no");
      const label = `${markOf(judgement)} ${isChoice ? host.words[answer] : answer.slice(0, 120)}`;
      if (dealt.ask !== "route") return h("li", {}, label);
      const replay = this.#routeButton(label, answer);
      replay.title = host.words.replay;
      return h(
        "li",
        {},
        replay,
        judgement !== told && h("p", { class: "hint" }, judgementText(host, judgement)),
      );
    });
    setChildren(this.#record, ...items);
    this.#worked.hidden = dealt.ask === "route" && told?.outcome === "right";
    this.#attempts.hidden = items.length === 0;
    // A teacher has come to see the student's route.
    const last = items.at(-1)?.querySelector("button");
    if (last && this.#asking.review) this.#put(last, judgements.at(-1)?.answer ?? "");
  }

  close(): void {
    this.#tasks.cancel();
  }

  #routeButton(label: string, moves: string): HTMLElement {
    const element = button(label, () => this.#put(element, moves, true));
    return element;
  }

  #put(chosen: HTMLElement, moves: string, playing = false): void {
    this.#onBoard?.removeAttribute("aria-current");
    this.#onBoard = chosen;
    chosen.ariaCurrent = "true";
    void this.stage.show(moves, playing);
  }

  get #answer(): string {
    const { host, dealt } = this.#asking;
    const { best = 0, estimate = 0 } = dealt.key;
    if (dealt.ask === "estimate") return `h = ${host.text.number(estimate)}`;
    if (best === NO_SOLUTION) return host.words.unreachable;
    return dealt.ask === "solvable" ? host.words.reachable : host.words.fewest(best);
  }

  #showReport(report: SolveReport): void {
    const { host, dealt } = this.#asking;
    const { text, words } = host;
    if (report.status === "solved" && report.steps > 0) {
      const label =
        report.optimal || report.steps === dealt.key.best ? words.playShortest : text.play.solution;
      const play = this.#routeButton(label, report.moves);
      setChildren(this.#working, h("div", { class: "row" }, play));
      if (!this.#onBoard) this.#put(play, report.moves);
      return;
    }
    const cause =
      report.status === "unsolvable" ? report.reason : report.status === "invalid" && report.error;
    const limit = report.status === "limit" ? text.verdict.limit[report.limit] : "";
    setChildren(this.#working, h("p", {}, cause ? diagnosticText(cause, text.diagnostics) : limit));
  }
}
