import type { Letter } from "../../engine/scene.js";
import type { Messages } from "../../messages/english.js";
import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { keyIsFree } from "../playback-keys.js";
import type { Timeline } from "../timeline.js";

const KEYS: Record<string, Letter> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  " ": "S",
  s: "S",
};

/** The buttons and keys of play: moves, and undo, redo and restart, which walk the timeline. */
export class MovePad {
  readonly element: HTMLElement;
  readonly #timeline: Timeline;
  readonly #play: (letter: Letter) => void;
  readonly #history: HTMLButtonElement[];
  readonly #moves: Map<Letter, HTMLButtonElement>;

  constructor(timeline: Timeline, text: Messages, play: (letter: Letter) => void) {
    this.#timeline = timeline;
    this.#play = play;
    this.#history = [
      iconButton("first", text.play.restart, () => timeline.seek(0)),
      iconButton("undo", text.editor.undo, () => timeline.stepBy(-1)),
      iconButton("redo", text.editor.redo, () => timeline.stepBy(1)),
    ];
    const letters: Letter[] = ["S", "L", "U", "D", "R"];
    this.#moves = new Map(
      letters.map((letter) => [letter, iconButton(letter, text.play.directions[letter], () => play(letter))]),
    );
    const groups = [
      h("div", { class: "transport whole" }, ...this.#history),
      h("div", { class: "pad" }, ...this.#moves.values()),
    ];
    this.element = h("div", { class: "player" }, ...groups);
    timeline.onChange(() => {
      for (const [index, button] of this.#history.entries())
        button.ariaDisabled = String(timeline.target === (index < 2 ? 0 : timeline.steps));
    });
  }

  offerSwap(offered: boolean): void {
    this.#moves.get("S")?.toggleAttribute("hidden", !offered);
  }

  /** Lights up the button of a hinted move. */
  suggest(hinted?: string): void {
    for (const [letter, button] of this.#moves) button.classList.toggle("primary", letter === hinted);
  }

  handleKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const letter = KEYS[event.key];
    const shortcut = (event.ctrlKey || event.metaKey) && !(event.target as HTMLElement).matches("textarea");
    if (shortcut && (key === "z" || key === "y"))
      this.#timeline.stepBy(key === "y" || event.shiftKey ? 1 : -1);
    else if (!keyIsFree(event)) return;
    else if (letter) this.#play(letter);
    else if (key === "backspace") this.#timeline.stepBy(-1);
    else if (key === "home") this.#timeline.seek(0);
    else return;
    event.preventDefault();
  }
}
