import { Board } from "../../elements/board.js";
import { h } from "../../elements/dom.js";
import { goalNote } from "../../elements/goals.js";
import { emitError, type GivenRequest, type Mode, type ModeHost, optionsOf } from "../../elements/mode.js";
import { RouteSearch } from "../../elements/route-search.js";
import { Verdict } from "../../elements/verdict.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Replay } from "../../engine/replay.js";
import type { SolvedReport, SolveReport } from "../../engine/reports.js";
import type { Bookmark } from "../../state/puzzle-work.js";
import { MOST_CHARACTERS_FOLLOWED } from "../../state/steps.js";
import { printInstead } from "../paper.js";
import { Guide } from "./guide.js";
import { toyWords } from "./messages.js";
import { RepairOffer } from "./repair-offer.js";
import { stepsOnPaper } from "./step-list.js";
import { stayAwake } from "./wake-lock.js";
import { Walk } from "./walk.js";

/**
 * A route, an instruction at a time, for someone who holds the puzzle. From its first instruction on the route is
 * in a bookmark and is never sought again, as another search might end with another.
 */
export class FollowMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #closed = new AbortController();
  readonly #board: Board;
  readonly #verdict: Verdict;
  readonly #offer: RepairOffer;
  readonly #guide: Guide;
  #request: GivenRequest = {};
  #search?: RouteSearch;
  #walk?: Walk;

  constructor(host: ModeHost) {
    const { text, desk } = host;
    this.#host = host;
    // A stray tap on the board must not change the puzzle.
    this.#board = new Board({ ...host, edit: undefined });
    // Its account of each move, which is the blank's, would be spoken over the instruction.
    this.#board.element.querySelector("[role=status]")?.removeAttribute("role");
    this.#verdict = new Verdict(text);
    this.#offer = new RepairOffer(host, this.#board);
    this.#guide = new Guide(this.#board, text, () => desk.store());
    this.element = h(
      "div",
      { class: "layout follow", onkeydown: (event: KeyboardEvent) => this.#guide.handleKey(event) },
      this.#verdict.element,
      this.#board.element,
      this.#offer.element,
      ...this.#guide.elements,
    );
    stayAwake(this.#closed.signal);
    printInstead(() => this.#walk && stepsOnPaper(this.#walk, text), this.#closed.signal);
  }

  open(request: GivenRequest): void {
    const { search, bookmarks } = this.#host.desk.work;
    const seen = search?.options === optionsOf(request) ? search.best : undefined;
    // A route that was chosen in Solution is the one to follow, from the place in it if there is one.
    const kept = bookmarks?.findLast(
      ({ algorithm, route }) =>
        algorithm === request.algorithm && (!seen?.chosen || route.moves === seen.moves),
    );
    // Someone who has not set out, and has been back to Solution, takes the shorter route that they saw there.
    const outdone = kept && !kept.done && !kept.left && seen && seen.steps < kept.route.steps;
    this.#leave();
    this.#request = request;
    if (kept && !outdone) this.#follow(kept);
    else if (seen) this.#setOut(seen);
    else void this.#seek(new RouteSearch(this.#host, request));
    this.#host.ready();
  }

  close(): void {
    this.#closed.abort();
    this.#leave();
    this.#board.close();
  }

  #leave(): void {
    this.#search?.close();
    this.#walk?.replay.close();
    this.#search = this.#walk = undefined;
    this.#offer.show();
    this.#guide.show();
    this.#verdict.element.hidden = false;
  }

  async #seek(search: RouteSearch): Promise<void> {
    const { text, desk } = this.#host;
    const showProgress = async () => {
      if (search !== this.#search) return;
      const route = search.best?.status === "solved" ? search.best : undefined;
      const action = { label: route ? toyWords(text).startNow : text.verdict.stop, run: () => search.stop() };
      this.#verdict.showProgress(search.progress, { state: "running", action }, route);
    };
    this.#search = search;
    this.#showOnBoard("")?.close();
    if (search.state !== "done") {
      await showProgress();
      if (!(await search.run(showProgress))) return;
    }
    if (search !== this.#search || !search.best) return;
    if (search.best.status !== "solved") return this.#explain(search, search.best);
    desk.work.search = search.save();
    search.close();
    this.#setOut(search.best);
  }

  #explain(search: RouteSearch, result: SolveReport): void {
    const [host, request] = [this.#host, this.#request];
    const unsolvable = result.status === "unsolvable";
    const goOn = { label: host.text.verdict.resume, run: () => this.#seek(search) };
    this.#verdict.showResult(result, {
      state: search.state,
      action: search.state === "done" ? undefined : goOn,
      goal: unsolvable ? goalNote(host, request, { ...result, unsolvable }) : [],
    });
    if (unsolvable) this.#offer.show(request);
    if (result.status === "invalid") emitError(host, result.error);
  }

  #setOut(route: SolvedReport): void {
    const { desk, text } = this.#host;
    const { algorithm = "auto" } = this.#request;
    if (route.moves.length > MOST_CHARACTERS_FOLLOWED) {
      const { tooLong, limit } = toyWords(text);
      this.#showOnBoard("")?.close();
      this.#verdict.showFailure(limit(MOST_CHARACTERS_FOLLOWED), tooLong);
      return;
    }
    const bookmark = { algorithm, route, done: 0 };
    // To look at another route loses no place in one that was begun.
    const others =
      desk.work.bookmarks?.filter((other) => other.algorithm !== algorithm || other.done || other.left) ?? [];
    desk.work.bookmarks = [...others, bookmark];
    desk.store();
    this.#follow(bookmark);
  }

  #follow(bookmark: Bookmark): void {
    const hadFocus = this.#verdict.element.matches(":focus-within");
    const replay = this.#showOnBoard(bookmark.route.moves);
    if (!replay) return;
    this.#walk = new Walk(replay, bookmark);
    this.#verdict.element.hidden = true;
    this.#guide.show(this.#walk);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** The caller closes the replay. No option of the search has a say in it. */
  #showOnBoard(moves: string): Replay | undefined {
    const { puzzle, start, goal, mover } = this.#request;
    const replay = Replay.open(this.#host.core, { puzzle, start, goal, mover, moves });
    this.#board.timeline.reset(0);
    if (isDiagnostic(replay)) return void this.#board.setStale(true);
    replay.playOn(Infinity);
    this.#board.show(replay);
    return replay;
  }
}
