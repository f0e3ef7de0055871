import {
  type Diagnostic,
  diagnosticText,
  errorText,
  errorTextInField,
} from "../../engine/diagnostics/diagnostic.js";
import type { CheckReport } from "../../engine/reports.js";
import type { Messages } from "../../messages/english.js";
import { displayOf, type PuzzleWords } from "../../puzzles/displays.js";
import { succeeds } from "../../state/attempts.js";
import type { Feedback } from "../../state/change.js";
import type { NoRoute } from "../../state/coach.js";
import type { Game } from "../../state/game.js";
import { takesRoutes } from "../../state/terms.js";
import { h, setChildren } from "../dom.js";
import { goalNote } from "../goals.js";
import type { ModeHost } from "../mode.js";
import { turned } from "./game-board.js";

/** A game's feedback in words; or with none, a line about where the board is. */
export class Remark {
  readonly element = h("p", { class: "remark", role: "status" });
  readonly #host: ModeHost;
  readonly #text: Messages;
  /** A live region must not repeat itself, nor a button lose its focus. */
  #shown?: object | string;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#text = host.text;
  }

  show(game: Game, words: PuzzleWords, secret: boolean): void {
    const { best, feedback, request } = game;
    const unsolvable = !secret && best?.status === "unsolvable" && best.goal ? best : undefined;
    const line = this.#aboutBoard(game, words);
    const subject = feedback ?? (line === words.howToPlay && unsolvable ? unsolvable : line);
    if (subject === this.#shown) return;
    this.#shown = subject;
    const { verdict } = (feedback?.type === "verdict" && feedback.checked) || {};
    this.element.classList.toggle("failed", verdict === "illegal" || verdict === "unfinished");
    if (subject === words.howToPlay) setChildren(this.element, h("span", { class: "hint" }, subject));
    else if (typeof subject === "string") setChildren(this.element, subject);
    else if ("type" in subject) {
      const goal = this.#goalOf(subject, game, secret);
      setChildren(
        this.element,
        ...this.#wordsFor(subject, game, words, secret),
        goal.length > 0 && " ",
        ...goal,
      );
    } else setChildren(this.element, ...goalNote(this.#host, request, { ...subject, unsolvable: true }));
  }

  showError(error: Diagnostic): void {
    this.#shown = undefined;
    this.element.classList.add("failed");
    setChildren(this.element, errorText(error, this.#text.diagnostics));
  }

  #aboutBoard(game: Game, words: PuzzleWords): string {
    const { play } = this.#text;
    const { replay, step, demonstrating, pending } = game.history;
    if (pending) return play.loading;
    if (demonstrating) return play.demonstration;
    if (step === replay.steps && replay.whyIllegal && !replay.fall)
      return this.#ofRoute({
        status: "checked",
        verdict: "illegal",
        steps: step,
        at: step + 1,
        move: replay.illegalMove,
        reason: replay.whyIllegal,
      });
    if (step === 0) return words.howToPlay;
    if (step > replay.steps) return words.afterFall ?? "";
    const mark = step === replay.steps ? game.markAt(step) : undefined;
    if (mark === undefined) return "";
    return mark ? play.onRoute : play.offRoute;
  }

  #wordsFor(feedback: Feedback, game: Game, words: PuzzleWords, secret: boolean): (Node | string)[] {
    const { check, play, verdict, diagnostics, directions } = this.#text;
    switch (feedback.type) {
      case "verdict": {
        const { attempt, checked } = feedback;
        // Its lower bound is a clue.
        if (checked.verdict === "unproven" && game.terms && secret) return [play.unjudged];
        if (attempt.kind === "count") return [this.#ofCount(checked, secret)];
        if (attempt.kind === "solvable")
          return [
            checked.verdict === "unproven"
              ? play.unjudged
              : play.decided(succeeds(attempt), !checked.unsolvable),
          ];
        if (secret && checked.verdict === "longer") return [play.longer(checked.steps)];
        const won = succeeds(attempt)
          ? [h("strong", { class: "won" }, attempt.helped ? play.wonWithHelp : play.won)]
          : [];
        const otherMover = checked.otherMover && words.otherMover;
        const parts = [...won, this.#ofRoute(checked) + (otherMover ?? "")];
        const onclick = () => game.showMistake();
        return checked.at
          ? [h("button", { type: "button", class: "link", title: check.show, onclick }, ...parts)]
          : parts;
      }
      case "hint": {
        const { next, left, optimal } = feedback.advice;
        const { replay, step } = game.history;
        const piece = displayOf(replay.scene.puzzle).pieceMoved?.(replay, step, turned(game, next));
        const move = next === "S" ? directions.S : words.hint(directions[next], piece);
        return [play.advice(move, left, optimal)];
      }
      case "not-asked":
        return [takesRoutes(game.terms) ? play.giveMoves : play.giveCount];
      case "at-goal":
        return [verdict.alreadySolved];
      case "no-route":
        return [this.#ofNoRoute(feedback.report, feedback.fromStart)];
      case "bad-moves":
        return [errorText(feedback.error, diagnostics)];
      case "bad-answer":
        return [errorTextInField(feedback.error, diagnostics)];
    }
  }

  #ofRoute(checked: CheckReport): string {
    const { check, diagnostics } = this.#text;
    return check.verdict(checked) + (checked.reason ? ` ${diagnosticText(checked.reason, diagnostics)}` : "");
  }

  /** For feedback that another goal might change. That there is no solution may be the `secret`. */
  #goalOf(feedback: Feedback, { request, history }: Game, secret: boolean): (Node | string)[] {
    if (feedback.type === "no-route" && feedback.report.status === "unsolvable")
      return goalNote(this.#host, request, { ...feedback.report, unsolvable: true });
    if (feedback.type !== "verdict") return [];
    const { attempt, checked } = feedback;
    if (attempt.kind !== "route") {
      const unsolvable = !secret && checked.unsolvable;
      return unsolvable || !succeeds(attempt)
        ? goalNote(this.#host, request, { ...checked, unsolvable })
        : [];
    }
    if (checked.verdict !== "unfinished") return [];
    const end = { position: history.replay.positionText(checked.steps), moves: attempt.answer };
    return goalNote(this.#host, request, checked, end);
  }

  /** The full verdict on a wrong count would give a `secret` optimum away. */
  #ofCount(checked: CheckReport, secret: boolean): string {
    const { check, play } = this.#text;
    const { verdict, steps, unsolvable } = checked;
    if (verdict === "optimal" && !unsolvable) return play.rightGuess(steps);
    if (verdict === "optimal" || verdict === "unproven") return check.verdict(checked);
    return secret ? play.wrongGuess : check.verdict({ ...checked, verdict: "wrong" });
  }

  #ofNoRoute(report: NoRoute, fromStart: boolean): string {
    const { play, verdict, diagnostics } = this.#text;
    if (report.status === "limit") return verdict.limit[report.limit];
    if (report.status === "invalid") return errorText(report.error, diagnostics);
    return fromStart ? verdict.unsolvable : play.stuck;
  }
}
