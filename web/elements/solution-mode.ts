import type { Progress } from "../engine/contract.js";
import { isNote } from "../engine/notes/note.js";
import { Replay } from "../engine/replay.js";
import { type Outcome, Task } from "../worker/task.js";
import { copyButton } from "./clipboard.js";
import { h } from "./dom.js";
import type { GivenRequest, Mode, ModeHost } from "./mode.js";
import { MoveList } from "./move-list.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { Verdict } from "./verdict.js";

/** An answer this quick replaces the last one directly, with no flicker of "Searching…" between. */
const QUICK_MILLISECONDS = 80;

/** Solves the puzzle and plays the route. */
export class SolutionMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #stage: Stage;
  readonly #verdict: Verdict;
  readonly #player: Player;
  readonly #list: MoveList;
  readonly #route: HTMLElement;
  #request: GivenRequest = {};
  #moves?: string;
  #task?: Task;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ModeHost) {
    const { text } = host;
    this.#host = host;
    this.#stage = new Stage(host);
    this.#verdict = new Verdict(text);
    this.#player = new Player(this.#stage.timeline, text);
    this.#list = new MoveList(this.#stage.timeline, text);
    const copy = copyButton(text.player.copy, text, () => this.#moves ?? "");
    const title = h("div", { class: "title" }, h("span", {}, text.player.moves), copy);
    this.#route = h("div", { class: "route", hidden: true }, title, this.#list.element);
    this.element = h(
      "div",
      { class: "layout", onkeydown: (event: KeyboardEvent) => this.#player.handleKey(event) },
      this.#verdict.element,
      this.#stage.element,
      this.#player.element,
      this.#route,
    );
  }

  open(request: GivenRequest): void {
    this.#cancel();
    this.#request = request;
    this.#moves = undefined;
    this.#task = new Task(this.#host.connection, request);
    void this.#run(this.#task);
  }

  close(): void {
    this.#cancel();
    this.#list.show();
    this.#stage.close();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#task?.close();
  }

  async #run(task: Task): Promise<void> {
    let stopped = false;
    let slow = false;
    const stop = () => {
      stopped = true;
      task.stop();
    };
    const report = (progress?: Progress) => {
      if (slow) this.#verdict.showProgress(progress, { label: this.#host.text.verdict.stop, run: stop });
    };
    const admitSlow = () => {
      slow = true;
      if (this.#moves === undefined) this.#showRoute("");
      report();
    };
    if (this.#moves === undefined) this.#timer = setTimeout(admitSlow, QUICK_MILLISECONDS);
    else admitSlow();
    try {
      const outcome = await task.run(report);
      if (outcome) this.#conclude(task, outcome, stopped);
    } catch (error) {
      clearTimeout(this.#timer);
      this.#verdict.showFailure(String(error));
    }
  }

  #conclude(task: Task, { result, resumable }: Outcome, stopped: boolean): void {
    clearTimeout(this.#timer);
    const { improve, resume } = this.#host.text.verdict;
    const goOn = { label: result.status === "solved" ? improve : resume, run: () => this.#run(task) };
    this.#verdict.showResult(result, stopped, resumable ? goOn : undefined);
    this.#showRoute(result.status === "solved" ? result.moves : "");
    if (!resumable) task.close();
  }

  #showRoute(moves: string): void {
    if (moves === this.#moves) return;
    this.#moves = moves;
    this.#route.hidden = !moves;
    this.#list.show();
    const replay = Replay.open(this.#host.core, { ...this.#request, moves });
    if (isNote(replay)) {
      this.#stage.setStale(true);
      this.#stage.timeline.reset(0);
      return;
    }
    this.#stage.show(replay);
    this.#list.show(replay);
    this.#player.offerSpeeds(this.#stage.pace);
  }
}
