import type { Messages } from "../messages/english.js";
import { iconButton, setIcon } from "./icons.js";
import type { Playable } from "./playback-keys.js";

/** The five buttons that play a route or a search. */
export class Transport {
  readonly buttons: HTMLButtonElement[];
  readonly #play: HTMLButtonElement;
  readonly #words: Messages["player"];

  constructor(playable: Playable, { player }: Messages) {
    this.#words = player;
    this.#play = iconButton("play", player.play, () => playable.toggle());
    this.#play.classList.add("primary");
    this.buttons = [
      iconButton("first", player.first, () => playable.seek(0)),
      iconButton("back", player.back, () => playable.stepBy(-1)),
      this.#play,
      iconButton("forward", player.forward, () => playable.stepBy(1)),
      iconButton("last", player.last, () => playable.seek(Infinity)),
    ];
  }

  show(playing: boolean): void {
    const action = playing ? "pause" : "play";
    setIcon(this.#play, action, this.#words[action]);
  }
}
