import type { Core } from "../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { Replay } from "../engine/replay.js";
import type { Reading, SolveReport } from "../engine/reports.js";
import type { Letter } from "../engine/scene.js";
import { type Attempt, Attempts, succeeds } from "./attempts.js";
import type { Change, Feedback } from "./change.js";
import { type Advice, Coach, type Solver } from "./coach.js";
import { askedFor, type Help, helpsWith } from "./help.js";
import { Latest } from "./latest.js";
import { Loader } from "./loader.js";
import { Marks } from "./marks.js";
import { MoveHistory, movesWithFall } from "./move-history.js";
import { END, type GameRequest, newGame, readSavedGame, type SavedGame, wholeLine } from "./saved-game.js";
import { ofSolvable, type Terms, takesCount, takesRoutes } from "./terms.js";
import { NO_SOLUTION } from "./worksheet/key.js";

/**
 * One puzzle being played. Each input changes it at once, and then it tells its listeners; the solver's answers
 * come later, and are told in the same way. A listener may give more input, or close the game.
 */
export class Game {
  readonly request: GameRequest;
  readonly terms?: Terms;
  /** Set where the goal takes the piece off the board, so that no move follows. */
  endsAtGoal = false;
  readonly #history: MoveHistory;
  readonly #loader: Loader;
  readonly #attempts: Attempts;
  readonly #coach: Coach;
  readonly #marks: Marks;
  readonly #advice = new Latest();
  readonly #beingJudged = new Set<Attempt>();
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #closed = new AbortController();
  readonly #help: Help;
  #marking = false;
  #best?: SolveReport;
  #feedback?: Feedback;
  #answerReading: Reading = {};

  static start(core: Core, solver: Solver, request: GameRequest, terms?: Terms): Game | Diagnostic {
    return Game.#open(core, solver, newGame(request), terms);
  }

  /** Takes what save() gave. Throws as readSavedGame() does. */
  static restore(core: Core, solver: Solver, saved: unknown, terms?: Terms): Game | Diagnostic {
    return Game.#open(core, solver, readSavedGame(saved), terms);
  }

  static #open(core: Core, solver: Solver, saved: SavedGame, terms?: Terms): Game | Diagnostic {
    const replay = Replay.open(core, { ...saved.request, moves: saved.history });
    return isDiagnostic(replay) ? replay : new Game(replay, solver, saved, terms);
  }

  private constructor(replay: Replay, solver: Solver, saved: SavedGame, terms?: Terms) {
    this.terms = terms;
    this.request = saved.request;
    this.#history = new MoveHistory(replay.restarted(), saved.replaced);
    this.#loader = new Loader(this.#history);
    this.#attempts = new Attempts(saved.attempts, saved.outcome, terms);
    this.#help = { hints: saved.hints, gaveUp: saved.gaveUp, ...(saved.seen && { seen: saved.seen }) };
    this.#coach = new Coach(solver, saved.request, this.#closed.signal);
    this.#marks = new Marks(this.#coach, () => this.#tell({ type: "informed" }));
    void this.#coach.best.then((best) => {
      this.#best = best;
      this.#tell({ type: "informed" });
    });
    for (const attempt of this.attempts) if (!attempt.checked) void this.#judge(attempt, attempt.answer);
    const { history, cursor, step } = saved;
    void this.#loader.load(replay, { history, cursor, step }, () => {
      // Only a line that was saved before its moves were all made ends so, and it is yet to be judged.
      if (cursor === END) this.#afterMoves();
      else this.#updateMarks();
      const attempt = this.#attempts.about(this.#history.movesOnBoard);
      this.#feedback = attempt?.checked && { type: "verdict", attempt, checked: attempt.checked };
      this.#tell({ type: "loaded" });
    });
  }

  get history(): Readonly<
    Pick<MoveHistory, "replay" | "step" | "moves" | "demonstrating" | "pending" | "replaced">
  > {
    return this.#history;
  }

  get attempts(): readonly Attempt[] {
    return this.#attempts.list;
  }

  get standing() {
    return this.#attempts.standing;
  }

  get outcome(): Attempt | undefined {
    return this.#attempts.outcome;
  }

  /** Whether the player has asked for any of the solver's moves. */
  get helped(): boolean {
    return askedFor(this.#help);
  }

  /** Whether an exercise has nothing left to hide. */
  get revealed(): boolean {
    return this.helped || (this.standing?.closed ?? this.attempts.some(succeeds));
  }

  /** The solution from the start, once the solver has answered. */
  get best(): SolveReport | undefined {
    return this.#best;
  }

  get feedback(): Feedback | undefined {
    return this.#feedback;
  }

  /** What reading the last answer took on trust. */
  get guesses(): Diagnostic[] {
    return this.#answerReading.guesses?.filter(({ field }) => field === "moves") ?? [];
  }

  /** The move that a hint advises here. */
  get hinted(): Letter | undefined {
    return this.#feedback?.type === "hint" ? this.#feedback.advice.next : undefined;
  }

  /** While marking is on: whether a move is on a shortest route, if that is known. */
  markAt(move: number): boolean | undefined {
    return this.#marks.at(move);
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  /** Makes moves from where the board is, in place of any after it. If one cannot be made, none is. */
  play(moves: string): void {
    this.#loader.whenLoaded(() => {
      const { replay, legalStep: from } = this.#history;
      if ((this.endsAtGoal && from > 0 && replay.solved(from)) || !this.#history.play(moves)) return;
      this.#afterMoves();
      this.#tell({ type: "played", from });
    });
  }

  /** Undoes moves, or redoes them: −Infinity restarts. */
  travel(by: number): void {
    if (this.#history.pending && by === -Infinity) this.#playLine("");
    else this.#loader.whenLoaded(() => this.#travel(by));
  }

  /** Brings back the moves that others took the place of. */
  bringBack(): void {
    const moves = this.#history.exchange();
    if (moves !== undefined) this.#playLine(moves);
  }

  /** Puts the board at another step, and undoes nothing. */
  look(step: number): void {
    if (step === this.#history.step) return;
    this.#history.look(step);
    this.#leavePosition();
    this.#tell({ type: "looked" });
  }

  /** Shows the move that the verdict is about, and keeps the verdict. */
  showMistake(): void {
    const at = this.#feedback?.type === "verdict" && this.#feedback.checked.at;
    if (!at) return;
    this.#advice.abort();
    this.#history.look(at);
    this.#tell({ type: "looked", from: at - 1 });
  }

  /** Takes moves that are not the player's doing, up to the first illegal one. Unreadable text leaves none. */
  load(moves: string): Diagnostic | undefined {
    const history = this.#history;
    const read = history.replay.withMoves(moves);
    const error = isDiagnostic(read) ? read : undefined;
    const replay = isDiagnostic(read) ? history.replay.restarted() : read;
    const refused = replay.illegalMove && !replay.fall;
    const shown =
      !history.demonstrating && !replay.pending && !refused && movesWithFall(replay) === history.moves;
    if (shown && !error && this.#feedback?.type !== "bad-moves") return void replay.close();
    this.#take(replay, error ? "" : moves, "loaded", () => {
      this.#afterMoves();
      this.#feedback = error && { type: "bad-moves", error };
    });
    return error;
  }

  /** Judges a count; or a route, which goes on the board; or with no answer, the player's own moves. */
  check(answer = ""): void {
    const history = this.#history;
    const replay = answer.trim() ? history.replay.withMoves(answer) : undefined;
    this.#answerReading = !replay || isDiagnostic(replay) ? {} : replay.reading();
    if (replay && isDiagnostic(replay)) this.#submit("count", answer);
    else if (!takesRoutes(this.terms)) {
      replay?.close();
      this.#inform({ type: "not-asked" });
    } else if (!replay) this.#loader.whenLoaded(() => this.#checkOwnMoves());
    else
      this.#take(replay, answer, "played", () => {
        this.#afterNewRoute();
        this.#submit("route", replay.illegalMove ? answer : history.moves, answer);
      });
  }

  /** Answers whether the goal can be reached. */
  decide(answer: "yes" | "no"): void {
    if (!this.revealed && this.attempts.every(({ kind }) => kind !== "solvable"))
      this.#submit("solvable", answer);
  }

  hint(): Promise<void> | undefined {
    return this.#loader.whenLoaded(async () => {
      this.#help.hints++;
      const signal = this.#advice.begin();
      const advice = await this.#advise(this.#history.legalStep, signal);
      if (advice && !signal.aborted) this.#inform({ type: "hint", advice });
    });
  }

  /** Gives up, and puts the solver's route on the board: the whole of one, or the rest of the player's. */
  solveFrom(place: "start" | "here"): Promise<void> | undefined {
    return this.#loader.whenLoaded(async () => {
      this.#help.gaveUp = true;
      const signal = this.#advice.begin();
      const from = place === "here" ? this.#history.legalStep : 0;
      const advice = await this.#advise(from, signal);
      if (!advice || signal.aborted) return;
      const route = await this.#history.replay.withRoute(advice.route, signal);
      if (!route || signal.aborted) return route?.close();
      this.#history.demonstrate(route, from);
      this.#leavePosition();
      this.#marks.clear();
      this.#tell({ type: "demonstrated" });
    });
  }

  /** Notes that the fewest moves have been shown. */
  seeCount(): void {
    this.#help.seen ??= "count";
  }

  /** Notes that a route has been shown outside the game. */
  seeRoute(): void {
    this.#help.seen = "route";
  }

  setMarking(on: boolean): void {
    if (on === this.#marking) return;
    this.#marking = on;
    this.#updateMarks();
    this.#tell({ type: "informed" });
  }

  save(): SavedGame {
    return { ...newGame(this.request), ...this.#history.save(), ...this.#help, ...this.#attempts.save() };
  }

  /** Stops its searches and frees its replay. */
  close(): void {
    this.#listeners.clear();
    this.#closed.abort();
    this.#loader.close();
    this.#advice.abort();
    this.#marks.clear();
    this.#history.close();
  }

  /** Puts a replay on the board in place of the player's. `done` comes when all its moves have been made. */
  #take(replay: Replay, moves: string, type: "played" | "loaded", done: () => void): void {
    const { pending } = replay;
    void this.#loader.load(replay, wholeLine(moves), () => {
      done();
      this.#tell({ type });
    });
    if (!pending) return;
    this.#afterNewRoute();
    this.#tell({ type });
  }

  #playLine(moves: string): void {
    const replay = this.#history.replay.withMoves(moves);
    if (isDiagnostic(replay)) this.#inform({ type: "bad-moves", error: replay });
    else this.#take(replay, moves, "played", () => this.#afterMoves());
  }

  #checkOwnMoves(): void {
    const { demonstrating } = this.#history;
    this.#history.endDemonstration();
    if (demonstrating) this.#afterNewRoute();
    // A stray press of Check must not cost an attempt.
    if (this.terms && this.#history.legalStep === 0 && !this.#history.arrived)
      this.#inform({ type: "not-asked" });
    else this.#submitRoute();
    if (demonstrating) this.#tell({ type: "loaded" });
  }

  #travel(by: number): void {
    const history = this.#history;
    const from = history.step;
    history.travel(by);
    if (history.step !== from) this.#leavePosition();
    if (history.step > from && history.arrived && !history.demonstrating) this.#submitRoute();
    this.#tell({ type: "travelled" });
  }

  /** What was said or asked was about the position before. */
  #leavePosition(): void {
    this.#feedback = undefined;
    this.#advice.abort();
  }

  #afterNewRoute(): void {
    this.#leavePosition();
    this.#updateMarks();
  }

  #afterMoves(): void {
    const { replay, arrived } = this.#history;
    this.#afterNewRoute();
    if (!replay.solved(replay.steps)) this.#attempts.playOn();
    if (arrived && replay.steps > 0) this.#submitRoute();
  }

  #updateMarks(): void {
    if (this.#marking) void this.#marks.mark(this.#history.replay);
    else this.#marks.clear();
  }

  #submitRoute(): void {
    if (takesRoutes(this.terms)) this.#submit("route", this.#history.movesOnBoard);
  }

  #submit(kind: Attempt["kind"], answer: string, typed = answer): void {
    const practice = this.terms && this.helped && { practice: true as const };
    const attempt = this.#attempts.add({ kind, answer, helped: helpsWith(this.#help, kind), ...practice });
    void this.#judge(attempt, this.#history.movesOnBoard, typed);
  }

  /** A route's verdict is shown only if the board is still after those `moves`, but it always counts. */
  async #judge(attempt: Attempt, moves: string, typed = attempt.answer): Promise<void> {
    if (this.#beingJudged.has(attempt)) return;
    this.#beingJudged.add(attempt);
    const { kind, answer } = attempt;
    const claim = kind === "solvable" ? String(NO_SOLUTION) : answer;
    const report = await this.#coach.check(claim).finally(() => this.#beingJudged.delete(attempt));
    if (!report || this.#closed.signal.aborted) return;
    if (report.status === "invalid" || (kind === "count" && !takesCount(this.terms, report.steps))) {
      this.#attempts.remove(attempt);
      return this.#inform(
        "error" in report ? { type: "bad-answer", error: report.error } : { type: "not-asked" },
      );
    }
    if (kind === "count") this.#answerReading = report;
    const checked = kind === "solvable" ? ofSolvable(answer, report) : report;
    const solved = this.#attempts.record(attempt, checked);
    if (kind !== "route" || moves === this.#history.movesOnBoard)
      this.#feedback = { type: "verdict", attempt, checked };
    this.#tell(solved ? { type: "solved", attempt, checked, typed } : { type: "informed" });
  }

  /** The solver's advice after this step, if there is a move to make; otherwise it says why not. */
  async #advise(step: number, signal: AbortSignal): Promise<Advice | undefined> {
    const asked = this.#coach.advise(this.#history.replay, step, signal);
    this.#tell({ type: "informed" });
    const report = await asked;
    if (!report || signal.aborted) return undefined;
    if (report.status !== "solved") this.#inform({ type: "no-route", report, fromStart: step === 0 });
    else if (report.left === 0) this.#inform({ type: "at-goal" });
    else return report;
    return undefined;
  }

  #inform(feedback: Feedback): void {
    this.#feedback = feedback;
    this.#tell({ type: "informed" });
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
