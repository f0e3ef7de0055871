import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { displayOf, wordsOf } from "../../puzzles/displays.js";
import type { Attempt } from "../../state/attempts.js";
import type { Change } from "../../state/change.js";
import type { Solver } from "../../state/coach.js";
import { Game } from "../../state/game.js";
import type { PuzzleWork } from "../../state/puzzle-work.js";
import type { GameRequest } from "../../state/saved-game.js";
import { readTerms, takesRoutes } from "../../state/terms.js";
import type { Connection } from "../../worker/connection.js";
import { TaskGroup } from "../../worker/task.js";
import { button, h, setText } from "../dom.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { AnswerBox } from "./answer-box.js";
import { announceAttempts, verdictFor } from "./exercise-events.js";
import { GameBoard } from "./game-board.js";
import { MovePad } from "./move-pad.js";
import { Remark } from "./remark.js";
import { Scoreboard } from "./scoreboard.js";

function solverOn(connection: Connection): Solver {
  return (verb, request, signal) => {
    const tasks = new TaskGroup(connection);
    const cancel = () => tasks.cancel();
    signal.addEventListener("abort", cancel);
    return tasks.run(verb, request).finally(() => signal.removeEventListener("abort", cancel));
  };
}

const same = (a: GameRequest, b?: GameRequest) => JSON.stringify(a) === JSON.stringify(b);

/** The controls and views of a Game. They hold nothing of it: input goes to the game, and they show the result. */
export class PlayMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #exercise: boolean;
  readonly #board: GameBoard;
  readonly #pad: MovePad;
  readonly #remark: Remark;
  readonly #score: Scoreboard;
  readonly #answer: AnswerBox;
  readonly #marking: HTMLInputElement;
  readonly #help: HTMLElement[];
  readonly #reveal: HTMLButtonElement;
  readonly #left = h("p", { class: "hint left", role: "status" });
  /** Nothing while the attributes do not make a puzzle. */
  #game?: Game;
  #work?: PuzzleWork;
  #opening = false;

  constructor(host: ModeHost, exercise = false) {
    const { text } = host;
    this.#host = host;
    this.#exercise = exercise;
    this.#board = new GameBoard(host, exercise, () => this.#game);
    this.#pad = new MovePad(text, () => this.#game);
    this.#remark = new Remark(host);
    this.#score = new Scoreboard(text);
    this.#answer = new AnswerBox(text, () => this.#game);
    this.#marking = h("input", {
      type: "checkbox",
      onchange: () => this.#applyMarking(this.#game),
    });
    this.#reveal = button("", () => this.#game?.solveFrom("start"), { hidden: !exercise });
    this.#help = [
      button(text.play.hint, () => this.#game?.hint()),
      button(text.play.solve, () => this.#game?.solveFrom("here")),
      h("label", { class: "marking" }, this.#marking, text.play.mark),
    ];
    const { board, legend, listing } = this.#board.display;
    this.element = h(
      "div",
      { class: "layout playing", onkeydown: (event: KeyboardEvent) => this.#pad.handleKey(event) },
      h("div", { class: "verdict" }, this.#score.element, this.#remark.element),
      board.element,
      this.#pad.element,
      h(
        "div",
        { class: "coaching" },
        h("div", { class: "row" }, this.#reveal, this.#left, ...this.#help),
        this.#answer.element,
        this.#answer.understood,
        legend,
        listing,
      ),
    );
  }

  get playback() {
    return this.#board.display.board.timeline;
  }

  open({ moves = "", ...request }: GivenRequest): void {
    const { work } = this.#host.desk;
    const current = work === this.#work && same(request, this.#game?.request) ? this.#game : undefined;
    const game = current ?? this.#begin(request, work);
    const error = isDiagnostic(game) ? game : this.#load(game, moves, work, !current);
    if (error) emitError(this.#host, error);
    this.playback.announce();
    this.#opening = true;
    this.#finishOpening();
  }

  move(moves: string): void {
    this.#game?.play(moves);
  }

  reveal(): void {
    this.#game?.seeRoute();
  }

  keep(): void {
    const work = this.#work;
    if (!work) return;
    work.game = this.#game?.save() ?? work.game;
    work.answer = this.#answer.field.value;
    work.marking = this.#marking.checked;
  }

  close(): void {
    this.#closeGame();
    this.#board.display.close();
  }

  /** The game goes on under other budgets, but not on another puzzle, whose work is another. */
  #begin(request: GivenRequest, work: PuzzleWork): Game | Diagnostic {
    const { core, connection } = this.#host;
    const { field } = this.#answer;
    // An answer stays in its box while the start is put right.
    const otherKind = this.#game && this.#game.request.puzzle !== request.puzzle;
    field.value = work.answer ?? (otherKind ? "" : field.value);
    this.#closeGame();
    this.#work = work;
    this.#marking.checked = work.marking ?? this.#marking.checked;
    const solver = solverOn(connection);
    const terms = this.#exercise ? readTerms(request) : undefined;
    let game: Game | Diagnostic;
    if (terms && isDiagnostic(terms)) game = terms;
    else if (work.game) game = Game.restore(core, solver, { ...work.game, request }, terms);
    else game = Game.start(core, solver, request, terms);
    if (isDiagnostic(game)) {
      this.#board.display.showStale();
      this.#remark.showError(game);
      this.#showControls();
      return game;
    }
    this.#game = game;
    const { scene } = game.history.replay;
    const { hasSwap, endsAtGoal = false } = displayOf(scene.puzzle);
    game.endsAtGoal = endsAtGoal;
    this.#pad.offerSwap(!!hasSwap?.(scene));
    this.#show(game, { type: "loaded" });
    if (this.secret) this.#marking.checked = false;
    this.#applyMarking(game);
    // The host hears last, as its listeners may do anything to the element.
    game.onChange((change) => this.#show(game, change));
    if (this.#exercise) announceAttempts(game, this.#host.emit);
    game.onChange((change) => this.#reflect(game, change));
    game.onChange(({ type }) => (type === "demonstrated" ? this.playback.play() : this.playback.announce()));
    game.onChange(() => this.#finishOpening());
    return game;
  }

  /** Moves that stand for the game as it is would only cost it those that are undone. */
  #load(game: Game, moves: string, work: PuzzleWork, restored: boolean): Diagnostic | undefined {
    if (moves === (work.moves ?? "") && game.feedback?.type !== "bad-moves") {
      // A saved game leaves out a move that could not be made.
      const { pending, moves: made } = game.history;
      return restored && moves && !pending && moves !== made ? game.load(moves) : undefined;
    }
    work.moves = moves;
    work.hostMoves ??= moves;
    // These moves get a verdict of their own.
    this.#host.desk.reported.add("game");
    const error = game.load(moves);
    if (error) work.moves = "";
    return error;
  }

  /** Calls wait for the moves to be on the board. A game that was won in another page's time is news to this one. */
  #finishOpening(): void {
    if (!this.#opening || this.#game?.history.pending) return;
    this.#opening = false;
    const outcome = this.#game?.outcome;
    if (outcome && !this.#host.desk.reported.has("game")) this.#report(outcome, outcome.answer);
    this.#host.ready();
  }

  #closeGame(): void {
    this.#game?.close();
    this.#game = undefined;
  }

  get secret(): boolean {
    return this.#exercise && !this.#game?.revealed;
  }

  #show(game: Game, change: Change): void {
    const words = wordsOf(game.history.replay.scene.puzzle, this.#host.text, game.request.mover);
    this.#board.show(game, change);
    this.#remark.show(game, words, this.secret);
    this.#showControls();
  }

  #applyMarking(game?: Game): void {
    this.element.classList.toggle("marked", this.#marking.checked);
    game?.setMarking(this.#marking.checked);
  }

  #showControls(): void {
    const { play } = this.#host.text;
    const [game, secret] = [this.#game, this.secret];
    this.#score.showMade(game?.history.step ?? 0);
    this.#score.showBest(secret ? "secret" : game?.best, game?.terms?.ask);
    const { left, won } = game?.standing ?? {};
    setText(this.#left, left !== undefined && (secret || (left === 0 && !won)) ? play.left(left) : "");
    if (!secret && game?.best) game.seeCount();
    this.#pad.update();
    this.#answer.update();
    setText(this.#reveal, secret ? play.giveUp : play.solution);
    for (const control of this.#help) control.hidden = secret;
    this.#board.display.legend.hidden = secret && !takesRoutes(game?.terms);
    this.element.classList.toggle("secret", secret);
    this.element.classList.toggle("refused", !game);
  }

  #reflect(game: Game, change: Change): void {
    if (change.type === "played" || change.type === "travelled") this.#host.reflectMoves(game.history.moves);
    if (change.type === "solved") this.#report(change.attempt, change.typed);
  }

  #report(attempt: Attempt, moves: string): void {
    this.#host.desk.reported.add("game");
    this.#host.emit("solved", { ...verdictFor(attempt, this.secret), moves });
  }
}

/** Play, with the optimum and all help hidden until the student finishes or gives up. */
export class ExerciseMode extends PlayMode {
  constructor(host: ModeHost) {
    super(host, true);
  }
}
