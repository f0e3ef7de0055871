import { understoodText } from "../../engine/reports.js";
import type { Messages } from "../../messages/english.js";
import type { Game } from "../../state/game.js";
import { button, h, setText } from "../dom.js";
import { iconButton } from "../icons.js";

/**
 * Where an answer is pasted, with the way back to the moves that it replaces. It is not a <form>, as a sandboxed
 * frame may not submit one.
 */
export class AnswerBox {
  readonly element: HTMLElement;
  readonly field: HTMLTextAreaElement;
  /** How the last answer was read, if that took a guess. */
  readonly understood = h("p", { class: "hint understood", "aria-live": "polite" });
  readonly #text: Messages;
  readonly #game: () => Game | undefined;
  readonly #bringBack: HTMLButtonElement;
  readonly #check: HTMLButtonElement;
  readonly #choices: HTMLButtonElement[];

  constructor(messages: Messages, game: () => Game | undefined) {
    const { check: text, play } = messages;
    const check = () => game()?.check(this.field.value);
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      check();
    };
    this.#text = messages;
    this.#game = game;
    this.field = h("textarea", {
      rows: 1,
      spellcheck: "false",
      autocapitalize: "off",
      onkeydown,
    });
    this.#bringBack = iconButton("history", play.bringBack, () => game()?.bringBack());
    this.#check = button(text.button, check);
    this.#choices = (["yes", "no"] as const).map((value) =>
      button(text[value], () => game()?.decide(value), { value }),
    );
    this.element = h("div", { class: "answer" }, this.#bringBack, this.field, this.#check, ...this.#choices);
    this.update();
  }

  update(): void {
    const game = this.#game();
    const { label, placeholder, asked } = this.#text.check;
    const ask = game?.terms?.ask ?? "";
    const choosing = ask === "solvable";
    this.field.placeholder = asked[ask]?.placeholder ?? placeholder;
    this.field.title = this.field.ariaLabel = asked[ask]?.label ?? label;
    this.field.hidden = this.#check.hidden = choosing;
    for (const choice of this.#choices) {
      const chosen = game?.attempts.some(({ answer }) => answer === choice.value);
      choice.hidden = !choosing;
      choice.ariaPressed = String(!!chosen);
      choice.ariaDisabled = String(!chosen && !!game?.revealed);
    }
    this.#bringBack.hidden = !game?.history.replaced.length;
    setText(this.understood, understoodText(game?.guesses ?? [], this.#text.diagnostics));
  }
}
