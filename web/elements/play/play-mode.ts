import { errorText, errorTextInField, isNote } from "../../engine/notes/note.js";
import { readScene } from "../../engine/replay.js";
import type { SolveReport } from "../../engine/reports.js";
import { button, h, setText } from "../dom.js";
import { emitError, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { AnswerBox } from "./answer-box.js";
import { Coach, type Way } from "./coach.js";
import { MoveMarks } from "./move-marks.js";
import { MovePad } from "./move-pad.js";
import { PlayedMoves } from "./played-moves.js";
import { Scoreboard } from "./scoreboard.js";

/** One puzzle being played. */
interface Game {
  /** Its request but for the moves, as JSON. */
  key: string;
  coach: Coach;
  best?: SolveReport;
  secret: boolean;
  /** Whether the engine has shown any of its moves. */
  helped: boolean;
}

/** The user makes the moves, and the engine judges and advises. */
export class PlayMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #exercise: boolean;
  readonly #moves: PlayedMoves;
  readonly #pad: MovePad;
  readonly #answer: AnswerBox;
  readonly #score: Scoreboard;
  readonly #marks: MoveMarks;
  readonly #help: HTMLElement[];
  readonly #reveal: HTMLButtonElement;
  #game!: Game;
  /** The move that the hint on show is for. */
  #hintedAt?: number;

  constructor(host: ModeHost, exercise = false) {
    const { text } = host;
    this.#host = host;
    this.#exercise = exercise;
    this.#moves = new PlayedMoves(host, exercise, () => this.#afterMove());
    const { stage, listing } = this.#moves.display;
    this.#pad = new MovePad(stage.timeline, text, (letter) => this.move(letter));
    this.#answer = new AnswerBox(text, (answer) => this.#checkPasted(answer));
    this.#score = new Scoreboard(text);
    this.#marks = new MoveMarks(this.#moves.display, text, () => this.#markMoves());
    this.#reveal = button("", () => this.#solve("", 0), { hidden: !exercise });
    this.#help = [
      button(text.play.hint, () => this.#hint()),
      button(text.play.solve, () => this.#solve(this.#moves.text, this.#moves.legalCount)),
      this.#marks.element,
    ];
    const buttons = h("div", { class: "row" }, this.#reveal, ...this.#help);
    this.element = h(
      "div",
      { class: "layout playing", onkeydown: (event: KeyboardEvent) => this.#pad.handleKey(event) },
      h("div", { class: "verdict" }, this.#score.element, this.#answer.remark),
      stage.element,
      this.#pad.element,
      h("div", { class: "coaching" }, buttons, this.#answer.form, listing),
    );
    stage.timeline.onChange(() => {
      this.#score.showMade(this.#moves.count);
      if (this.#hintedAt !== undefined && this.#hintedAt !== this.#moves.count) this.#say("");
    });
  }

  get playback() {
    return this.#moves.display.stage.timeline;
  }

  open(request: GivenRequest): void {
    const { core, text } = this.#host;
    const { moves, ...puzzle } = request;
    if (JSON.stringify(puzzle) === this.#game?.key) this.#game.coach.dropQuestions();
    else this.#begin(puzzle);
    const error = this.#moves.open(request);
    this.#say(error ? errorText(error, text.notes) : "");
    if (error) emitError(this.#host, error);
    const scene = error || moves ? undefined : readScene(core, puzzle);
    if (scene && !isNote(scene))
      this.#answer.instruct(text.play.how[this.#moves.tileMoves ? "tileMoves" : scene.puzzle]);
  }

  move(letters: string): void {
    this.#moves.add(letters);
  }

  close(): void {
    this.#game?.coach.close();
    this.#moves.display.close();
  }

  #begin(puzzle: GivenRequest): void {
    const scene = readScene(this.#host.core, puzzle);
    this.#pad.offerSwap("wires" in scene && scene.wires.some((wire) => wire.action === "split"));
    this.#game?.coach.close();
    const coach = new Coach(this.#host, puzzle);
    const game: Game = { key: JSON.stringify(puzzle), coach, secret: this.#exercise, helped: false };
    this.#game = game;
    this.#update({});
    void coach.best.then((best) => game === this.#game && this.#update({ best }));
  }

  #update(change: Partial<Game>): void {
    const { secret, best } = Object.assign(this.#game, change);
    const { play } = this.#host.text;
    this.#score.showBest(secret ? "secret" : best);
    setText(this.#reveal, secret ? play.giveUp : play.solution);
    for (const control of this.#help) control.hidden = secret;
  }

  #say(sentence: string): void {
    this.#hintedAt = undefined;
    this.#pad.suggest();
    this.#answer.say(sentence);
  }

  #afterMove(): void {
    const { replay } = this.#moves.display.stage;
    this.#say(replay?.fall ? this.#host.text.play.fell : "");
    if (replay?.solved(replay.steps) && !replay.fall) void this.#judge(replay.movesTo(replay.steps));
    this.#markMoves();
  }

  #markMoves(): void {
    const { onRoute, offRoute } = this.#host.text.play;
    const tell = (helped: boolean) =>
      this.#answer.remark.textContent || this.#say(helped ? onRoute : offRoute);
    if (!this.#game.secret) void this.#marks.update(this.#game.coach, tell);
  }

  /** Moves go on the board before they are judged; a claimed count has nothing to show. */
  #checkPasted(answer: string): void {
    const showAndJudge = () => {
      this.playback.seek(this.playback.steps);
      void this.#judge(answer);
      this.#markMoves();
    };
    if (!answer.trim()) void this.#judge(this.#moves.text);
    else if (isNote(this.#moves.attempt(answer, () => ({})))) void this.#judge(answer, true);
    else this.#moves.replace(answer, showAndJudge);
  }

  async #judge(answer: string, isCount = false): Promise<void> {
    const { text, emit } = this.#host;
    const checked = await this.#game.coach.check(answer);
    if (!checked) return;
    if (checked.status === "invalid") return this.#say(errorTextInField(checked.error, text.notes));
    const { verdict } = checked;
    const finished = isCount ? verdict === "optimal" : verdict !== "illegal" && verdict !== "unfinished";
    // The full verdict on a wrong guess would give the answer away.
    if (isCount && !finished && this.#game.secret && verdict !== "unproven")
      return this.#say(text.play.wrongGuess);
    this.#say("");
    this.#answer.showVerdict(checked, (move) => {
      this.playback.seek(move - 1);
      this.playback.glideTo(move);
    });
    if (!finished) return;
    this.#update({ secret: false });
    emit("solved", { ...checked, moves: answer, helped: this.#game.helped });
  }

  /** The way on after these moves, if there is one to show; otherwise it says why not. */
  async #wayOn(moves: string, count: number): Promise<Way | undefined> {
    const { play, verdict, notes } = this.#host.text;
    const [game, before] = [this.#game, this.#moves.text];
    this.#update({ secret: false, helped: true });
    const way = await game.coach.wayAfter(moves, count);
    if (!way || game !== this.#game || before !== this.#moves.text) return undefined;
    if (way.status === "solved" && way.left > 0) return way;
    if (way.status === "solved") this.#say(verdict.alreadySolved);
    if (way.status === "unsolvable") this.#say(moves ? play.stuck : verdict.unsolvable);
    if (way.status === "limit") this.#say(verdict.limit[way.limit]);
    if (way.status === "invalid") this.#say(errorText(way.error, notes));
    return undefined;
  }

  async #hint(): Promise<void> {
    const way = await this.#wayOn(this.#moves.text, this.#moves.legalCount);
    if (!way) return;
    this.#say(this.#host.text.play.advice(way.next, way.left, way.optimal));
    this.#pad.suggest(way.next);
    this.#hintedAt = this.#moves.count;
  }

  async #solve(moves: string, count: number): Promise<void> {
    const way = await this.#wayOn(moves, count);
    if (!way) return;
    this.#moves.replace(way.route, () => {
      this.#say("");
      this.playback.seek(count);
      this.playback.play();
    });
  }
}

/** Play, with the optimum and all help hidden until the student finishes or gives up. */
export class ExerciseMode extends PlayMode {
  constructor(host: ModeHost) {
    super(host, true);
  }
}
