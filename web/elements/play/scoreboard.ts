import type { SolveReport } from "../../engine/reports.js";
import type { Messages } from "../../messages/english.js";
import { h, setText } from "../dom.js";
import { Headline } from "../headline.js";

/** The moves made, against the fewest possible. */
export class Scoreboard {
  readonly element: HTMLElement;
  readonly #text: Messages;
  readonly #headline: Headline;
  readonly #target = h("p", { class: "detail" });

  constructor(text: Messages) {
    this.#text = text;
    this.#headline = new Headline(text);
    this.element = h("div", { class: "summary" }, this.#headline.element, this.#target);
  }

  showMade(made: number): void {
    this.#headline.show(this.#text.play.made(made), made);
  }

  /** An exercise keeps it `secret`, and says what it asks for. */
  showBest(best?: SolveReport | "secret", ask = ""): void {
    const { task, tasks } = this.#text.play;
    setText(this.#target, best === "secret" ? (tasks[ask] ?? task) : this.#targetText(best));
  }

  #targetText(best?: SolveReport): string {
    const { play, verdict } = this.#text;
    if (!best || best.status === "invalid") return "";
    if (best.status === "unsolvable") return verdict.unsolvable;
    return best.status === "solved" && best.optimal
      ? play.fewest(best.steps)
      : verdict.atLeast(best.lowerBound);
  }
}
