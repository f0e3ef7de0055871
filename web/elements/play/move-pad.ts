import type { Letter } from "../../engine/scene.js";
import type { Messages } from "../../messages/english.js";
import type { Game } from "../../state/game.js";
import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { historyStep, keyIsFree } from "../playback-keys.js";

const KEYS: Record<string, Letter> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  " ": "S",
  s: "S",
};

/** The buttons and keys of play: moves, and undo, redo and restart. */
export class MovePad {
  readonly element: HTMLElement;
  readonly #game: () => Game | undefined;
  readonly #history: HTMLButtonElement[];
  readonly #moves: Map<Letter, HTMLButtonElement>;

  constructor(text: Messages, game: () => Game | undefined) {
    this.#game = game;
    this.#history = [
      iconButton("first", text.play.restart, () => game()?.travel(-Infinity)),
      iconButton("undo", text.play.undo, () => game()?.travel(-1)),
      iconButton("redo", text.play.redo, () => game()?.travel(1)),
    ];
    const letters: Letter[] = ["S", "L", "U", "D", "R"];
    this.#moves = new Map(
      letters.map((letter) => [
        letter,
        iconButton(letter, text.play.directions[letter], () => game()?.play(letter)),
      ]),
    );
    const groups = [
      h("div", { class: "transport whole" }, ...this.#history),
      h("div", { class: "pad" }, ...this.#moves.values()),
    ];
    this.element = h("div", { class: "player" }, ...groups);
    this.offerSwap(false);
  }

  offerSwap(offered: boolean): void {
    this.#moves.get("S")?.toggleAttribute("hidden", !offered);
  }

  /** Dims the buttons with nothing to undo or redo, and lights up that of a hinted move. */
  update(): void {
    const game = this.#game();
    const { step = 0, replay, pending } = game?.history ?? {};
    const ends = [pending ? undefined : 0, 0, replay?.length ?? 0];
    for (const [index, button] of this.#history.entries()) button.ariaDisabled = String(step === ends[index]);
    for (const [letter, button] of this.#moves) button.classList.toggle("primary", letter === game?.hinted);
  }

  handleKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const letter = KEYS[event.key] ?? KEYS[key];
    const step = historyStep(event);
    if (step && !(event.target as HTMLElement).matches("textarea")) this.#game()?.travel(step);
    else if (!keyIsFree(event)) return;
    else if (letter) this.#game()?.play(letter);
    else if (key === "backspace") this.#game()?.travel(-1);
    else if (key === "home") this.#game()?.travel(-Infinity);
    else return;
    event.preventDefault();
  }
}
