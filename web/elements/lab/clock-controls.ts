import type { Messages } from "../../messages/english.js";
import { h, setText } from "../dom.js";
import { iconButton, setIcon } from "../icons.js";
import { handlePlaybackKey } from "../playback-keys.js";
import type { Clock } from "./clock.js";

const RATES = [1, 3, 10, 100, 1000, 10_000, 100_000, Infinity];

export class ClockControls {
  readonly element: HTMLElement;
  readonly #clock: Clock;
  readonly #text: Messages;
  readonly #play: HTMLButtonElement;
  readonly #speed: HTMLSelectElement;
  #rateChosen = false;
  readonly #count = h("span", { class: "counter clock" });

  constructor(clock: Clock, text: Messages) {
    const { player, lab } = text;
    this.#clock = clock;
    this.#text = text;
    this.#play = iconButton("play", player.play, () => clock.toggle());
    this.#play.classList.add("primary");
    const onchange = (): void => {
      this.#rateChosen = true;
      clock.rate = Number(this.#speed.value);
    };
    const speeds = RATES.map((value) =>
      h("option", { value }, value === Infinity ? lab.fullSpeed : player.rate(value)),
    );
    this.#speed = h("select", { "aria-label": player.speed, onchange }, ...speeds);
    this.suggestRate(clock.rate);
    const transport = h(
      "div",
      { class: "transport whole" },
      iconButton("first", player.first, () => clock.seek(0)),
      iconButton("back", player.back, () => clock.stepBy(-1)),
      this.#play,
      iconButton("forward", player.forward, () => clock.stepBy(1)),
      iconButton("last", player.last, () => clock.seek(Infinity)),
    );
    this.element = h(
      "div",
      { class: "player", role: "group", "aria-label": player.label },
      transport,
      this.#count,
      this.#speed,
    );
  }

  /** The user's own choice stays. */
  suggestRate(rate: number): void {
    if (!this.#rateChosen) this.#clock.rate = rate;
    this.#speed.value = String(this.#clock.rate);
  }

  update(): void {
    const { moving, expanded } = this.#clock;
    const { player, lab } = this.#text;
    setIcon(this.#play, moving ? "pause" : "play", moving ? player.pause : player.play);
    setText(this.#count, lab.clock(expanded));
  }

  handleKey(event: KeyboardEvent): void {
    handlePlaybackKey(event, this.#clock, Infinity);
  }
}
