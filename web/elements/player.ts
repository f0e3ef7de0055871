import type { Messages } from "../messages/english.js";
import { h, setChildren, setText } from "./dom.js";
import { handlePlaybackKey } from "./playback-keys.js";
import type { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";

/** A slider cannot hold 10^15 values. The move number beside it reaches the ones between its notches. */
const MOST_NOTCHES = 100_000;

/** From here on, a narrow player gives the scrubber and the move number a row of their own. */
const LONG_ROUTE = 1000;

/** The speeds that suit a route: the fastest gets through it in a few seconds. */
function ratesFor(steps: number): number[] {
  const rates = [1, 3, 10, 30];
  for (let rate = 100; rate <= steps; rate *= 10) rates.push(rate);
  return rates;
}

/** The playback controls of a timeline. */
export class Player {
  readonly element: HTMLElement;
  readonly #timeline: Timeline;
  readonly #text: Messages;
  readonly #transport: Transport;
  readonly #scrubber: HTMLInputElement;
  readonly #number: HTMLInputElement;
  readonly #total = h("span", { class: "total" });
  readonly #speed: HTMLSelectElement;
  #chosenRate?: number;

  constructor(timeline: Timeline, text: Messages) {
    this.#timeline = timeline;
    this.#text = text;
    const { player } = text;
    this.#transport = new Transport(timeline, text);
    this.#scrubber = h("input", {
      type: "range",
      "aria-label": player.scrubber,
      oninput: () =>
        timeline.seek((this.#scrubber.valueAsNumber / Number(this.#scrubber.max)) * timeline.steps),
    });
    this.#number = h("input", {
      inputmode: "numeric",
      "aria-label": player.moveNumber,
      onfocus: () => timeline.pause(),
      onchange: () =>
        timeline.seek(Number(this.#number.value.normalize("NFKC").replace(/[^\d.e-]/g, "")) || 0),
    });
    this.#speed = h("select", {
      "aria-label": player.speed,
      title: player.speed,
      onchange: () => {
        timeline.rate = this.#chosenRate = Number(this.#speed.value);
      },
    });
    this.element = h(
      "div",
      { class: "player", role: "group", "aria-label": player.label },
      h("div", { class: "transport" }, ...this.#transport.buttons),
      h("div", { class: "seek" }, this.#scrubber, h("div", { class: "counter" }, this.#number, this.#total)),
      this.#speed,
    );
    timeline.onChange(() => this.#update());
    this.offerSpeeds(0);
    this.#update();
  }

  /** Fits the speeds to a new route. The user's own choice stays, as far as the route allows. */
  offerSpeeds(steps: number, pace = 3): void {
    const rates = ratesFor(steps);
    this.#timeline.rate = rates.findLast((rate) => rate <= (this.#chosenRate ?? pace)) ?? 1;
    setChildren(
      this.#speed,
      ...rates.map((rate) => h("option", { value: rate }, this.#text.player.rate(rate))),
    );
    this.#speed.value = String(this.#timeline.rate);
  }

  handleKey(event: KeyboardEvent): void {
    handlePlaybackKey(event, this.#timeline, this.#timeline.steps);
  }

  #update(): void {
    const { step, steps, playing } = this.#timeline;
    const { player, number } = this.#text;
    this.#transport.show(playing);
    for (const control of [...this.#transport.buttons, this.#scrubber, this.#number])
      control.disabled = steps === 0;
    const notches = Math.min(Math.max(steps, 1), MOST_NOTCHES);
    this.#scrubber.max = String(notches);
    this.#scrubber.valueAsNumber = steps && Math.round((step / steps) * notches);
    this.#scrubber.ariaValueText = player.position(step, steps);
    this.#number.value = number(step);
    this.#number.style.setProperty("--_digits", String(number(steps).length));
    this.element.classList.toggle("long", steps >= LONG_ROUTE);
    setText(this.#total, `/ ${number(steps)}`);
  }
}
