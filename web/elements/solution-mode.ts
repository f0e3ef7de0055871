import type { Solved } from "../engine/contract.js";
import { publicResult, type SolveReport } from "../engine/reports.js";
import { h } from "./dom.js";
import { extension, type SolutionAids } from "./extension.js";
import { goalNote } from "./goals.js";
import { entrantName } from "./lab/entrant.js";
import { emitError, type GivenRequest, type Mode, type ModeHost, optionsOf } from "./mode.js";
import { RouteDisplay } from "./route-display.js";
import { RouteSearch } from "./route-search.js";
import { Verdict } from "./verdict.js";

/** An answer this quick replaces the last one directly, with no flicker of "Searching…" between. */
const QUICK_MILLISECONDS = 80;

const routeOf = (result?: SolveReport) => (result?.status === "solved" ? result : undefined);

/** Solves the puzzle and plays the route. The headline is always about the route that is on the board. */
export class SolutionMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #display: RouteDisplay;
  readonly #verdict: Verdict;
  readonly #aids?: SolutionAids;
  #request: GivenRequest = {};
  #search?: RouteSearch;
  /** The moves last sent to the board; nothing while that still shows the request before. */
  #sent?: { moves: string; arrival: Promise<unknown> };
  /** The route that has arrived there. */
  #shown?: Solved;
  #running?: Promise<boolean>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#display = new RouteDisplay(host);
    this.#verdict = new Verdict(host.text);
    const { board, player, listing } = this.#display;
    this.#aids = extension.solutionAids?.(host, this.#display, (moves) => this.#choose(moves));
    board.mark({ ahead: 1 });
    const onkeydown = (event: KeyboardEvent) => player.handleKey(event);
    this.element = h(
      "div",
      { class: "layout solution", onkeydown },
      this.#verdict.element,
      board.element,
      player.element,
      listing,
      this.#aids?.element,
    );
    this.playback.onChange(() => this.#shorter && !this.#watching && queueMicrotask(() => this.#showBest()));
  }

  get playback() {
    return this.#display.board.timeline;
  }

  open(request: GivenRequest): void {
    const kept = this.#host.desk.work.search;
    const saved = kept?.options === optionsOf(request) ? kept : undefined;
    this.#cancel();
    this.#request = request;
    this.#sent = undefined;
    this.#search = new RouteSearch(this.#host, request, saved);
    void this.#begin(this.#search, saved?.watched);
  }

  keep(): void {
    const search = this.#search?.save();
    const watched = this.#shown?.moves === search?.best.moves ? undefined : this.#shown;
    if (search) this.#host.desk.work.search = { ...search, watched };
  }

  close(): void {
    this.#cancel();
    this.#display.close();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#aids?.leave();
    this.#search?.close();
    this.#search = this.#shown = undefined;
  }

  /** A route that the reader is partway through is not taken from under them. */
  get #watching(): boolean {
    return !!this.#shown && (this.playback.moving || this.playback.step > 0);
  }

  /** The best route, if it beats the one on the board. */
  get #shorter(): Solved | undefined {
    const best = routeOf(this.#search?.best);
    return best && best.steps < (this.#shown?.steps ?? 0) ? best : undefined;
  }

  async #begin(search: RouteSearch, watched?: Solved): Promise<void> {
    if (search.best) await this.#show(watched ?? search.best);
    if (search !== this.#search) return;
    if (search.state === "running") await this.#run(search);
    else this.#report(search);
  }

  async #run(search: RouteSearch): Promise<void> {
    const { sight, desk } = this.#host;
    let slow = false;
    const admitSlow = () => {
      slow = true;
      if (this.#sent) this.#write();
      else void this.#show();
    };
    const onProgress = async () => {
      if (search !== this.#search) return;
      // A long route takes a while to reach the board, and Stop must not wait for it.
      if (routeOf(search.best) && search.best !== this.#shown && !this.#watching)
        void this.#show(search.best);
      else if (slow) this.#write();
      await sight.seen();
    };
    this.#running = search.run(onProgress);
    if (this.#sent) admitSlow();
    else this.#timer = setTimeout(admitSlow, QUICK_MILLISECONDS);
    if (!(await this.#running) || search !== this.#search) return;
    clearTimeout(this.#timer);
    if (this.#watching) this.#write();
    else await this.#show(search.best);
    if (search !== this.#search) return;
    desk.reported.delete("search");
    this.#report(search);
  }

  /** The route is on the board by now, so that a listener can play it. */
  #report({ best }: RouteSearch): void {
    const { desk, emit } = this.#host;
    if (best?.status === "invalid") emitError(this.#host, best.error);
    if (best?.status !== "solved" || desk.reported.has("search")) return;
    desk.reported.add("search");
    emit("solved", publicResult(best) as Solved);
  }

  /** It becomes the search's own result, so whatever keeps, saves or follows that has it too. */
  async #choose(moves: string): Promise<void> {
    const search = this.#search as RouteSearch;
    search.best = { ...(search.best as Solved), moves, chosen: true };
    await this.#show(search.best);
    if (search !== this.#search) return;
    this.#host.desk.reported.delete("search");
    this.#report(search);
  }

  #showBest(): void {
    if (this.#shorter) void this.#show(this.#shorter);
  }

  /** Puts a result's route on the board, or with none the bare puzzle, and then says what it is. */
  async #show(result?: SolveReport): Promise<void> {
    const [search, moves] = [this.#search, routeOf(result)?.moves ?? ""];
    const covered = result?.status === "unsolvable" ? result.covered : undefined;
    const wasPlaying = !!this.#shown && this.playback.playing;
    if (moves !== this.#sent?.moves || covered)
      this.#sent = { moves, arrival: this.#display.show(this.#request, moves, covered) };
    const sent = this.#sent;
    await sent.arrival;
    if (search !== this.#search || sent !== this.#sent) return;
    this.#shown = routeOf(result);
    this.#write();
    if (wasPlaying) this.playback.play();
    if (result) this.#host.ready();
  }

  #write(): void {
    const search = this.#search;
    if (!search) return;
    const { text } = this.#host;
    const { stop, improve, resume, showShorter } = text.verdict;
    const { state, best, progress } = search;
    const { algorithm = "auto", weight } = this.#request;
    const shorter = this.#shorter;
    const proof = this.#aids?.proof(this.#request, search);
    const halt = () => {
      search.stop();
      this.#write();
    };
    const goOn = async () => {
      await this.#running;
      if (search !== this.#search || search.state === "running" || search.state === "done") return;
      search.endless = !!proof;
      await this.#run(search);
    };
    const actions = {
      running: { label: stop, run: halt },
      goOn: { label: proof?.label ?? (routeOf(best) ? improve : resume), run: goOn },
    };
    const context = {
      state,
      standing: proof?.standing,
      algorithm: algorithm === "auto" ? undefined : entrantName({ algorithm, weight }, undefined, text),
      action: state === "done" ? undefined : actions[state === "running" ? state : "goOn"],
      shorter:
        shorter && shorter.moves !== this.#sent?.moves
          ? { label: showShorter(shorter.steps), run: () => this.#showBest() }
          : undefined,
      goal:
        best?.status === "unsolvable"
          ? goalNote(this.#host, this.#request, { ...best, unsolvable: true })
          : [],
    };
    const facts = routeOf(best);
    const route = this.#shown &&
      facts && { ...facts, steps: this.#shown.steps, optimal: facts.optimal && !shorter };
    this.#aids?.show(
      this.#request,
      this.#shown ?? (facts ? undefined : best),
      state === "done" && route?.optimal,
    );
    if (state === "running") this.#verdict.showProgress(progress, context, route);
    // Stopped while its first route is on the way to the board.
    else if (facts && !route) this.#verdict.showResult({ ...facts, status: "limit", limit: "time" }, context);
    else if (best) this.#verdict.showResult(route ?? best, context);
  }
}
