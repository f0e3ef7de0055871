import type { Messages } from "../../messages/english.js";
import { h, setText } from "../dom.js";
import { handlePlaybackKey } from "../playback-keys.js";
import { Transport } from "../transport.js";
import type { Clock } from "./clock.js";

const RATES = [1, 3, 10, 100, 1000, 10_000, 100_000, Infinity];

export class ClockControls {
  readonly element: HTMLElement;
  readonly #clock: Clock;
  readonly #text: Messages;
  readonly #transport: Transport;
  readonly #count = h("span", { class: "counter clock" });

  constructor(clock: Clock, text: Messages) {
    const { player, lab } = text;
    this.#clock = clock;
    this.#text = text;
    this.#transport = new Transport(clock, text);
    const onchange = (): void => {
      clock.rate = Number(speed.value) || undefined;
    };
    const speeds = RATES.map((value) =>
      h("option", { value }, value === Infinity ? lab.fullSpeed : player.rate(value)),
    );
    const rising = h("option", { value: "" }, lab.risingSpeed);
    const speed = h(
      "select",
      { "aria-label": player.speed, title: player.speed, onchange },
      rising,
      ...speeds,
    );

    this.element = h(
      "div",
      { class: "player", role: "group", "aria-label": player.label },
      h("div", { class: "transport whole" }, ...this.#transport.buttons),
      this.#count,
      speed,
    );
  }

  update(): void {
    const { moving, step } = this.#clock;
    this.#transport.show(moving);
    setText(this.#count, this.#text.lab.clock(step));
  }

  handleKey(event: KeyboardEvent): void {
    handlePlaybackKey(event, this.#clock, Infinity);
  }
}
