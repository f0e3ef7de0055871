import { h, setText } from "../../elements/dom.js";
import { iconButton } from "../../elements/icons.js";
import type { GivenRequest, ModeHost } from "../../elements/mode.js";
import type { Solved } from "../../engine/contract.js";
import type { Messages } from "../../messages/english.js";
import { isRounded, routeWords } from "./messages.js";
import { type Choices, RouteCount } from "./route-count.js";

/** Says how many shortest routes there are, and goes round them. */
export class RouteStepper {
  readonly element: HTMLElement;
  readonly #text: Messages;
  readonly #count: RouteCount;
  readonly #choose: (moves: string) => void;
  readonly #sentence = h("p");
  readonly #figure = h("span", { class: "route-place", "aria-hidden": true });
  readonly #spoken = h("span", { class: "unseen", role: "status" });
  readonly #controls: HTMLElement;
  #choices?: Choices;
  /** The route last asked for, which may still be on its way to the board. */
  #moves?: string;

  constructor(host: ModeHost, choose: (moves: string) => void) {
    const words = routeWords(host.text);
    this.#text = host.text;
    this.#count = new RouteCount(host);
    this.#choose = choose;
    this.#controls = h(
      "div",
      {},
      iconButton("back", words.earlier, () => this.#stepBy(-1)),
      this.#figure,
      iconButton("forward", words.later, () => this.#stepBy(1)),
      this.#spoken,
    );
    this.element = h("div", { class: "route-stepper", hidden: true }, this.#sentence, this.#controls);
  }

  /** For a route that is proven shortest. Until close(), any other is one that was stepped to. */
  open(request: GivenRequest, route: Solved): void {
    if (this.#moves !== undefined) return;
    this.#moves = route.moves;
    this.#count.begin(request, route, (choices) => this.#show(choices));
  }

  close(): void {
    this.#count.cancel();
    this.#choices = this.#moves = undefined;
    this.element.hidden = true;
    setText(this.#spoken, "");
  }

  #show(choices: Choices): void {
    const words = routeWords(this.#text);
    const { count } = choices;
    this.#choices = choices;
    setText(this.#sentence, count === "1" ? words.only : words.oneOf(count));
    this.#sentence.title = isRounded(count) ? words.exactly(count) : "";
    this.#controls.hidden = count === "1";
    this.element.classList.toggle("only", count === "1");
    this.#showPlace(choices);
    this.element.hidden = false;
  }

  #showPlace({ count, routes }: Choices): void {
    const words = routeWords(this.#text);
    const place = routes.indexOf(this.#moves ?? "") + 1;
    setText(this.#figure, place ? String(place) : "…");
    this.#figure.title = place
      ? words.place(place, routes.length, count === String(routes.length))
      : words.unlisted(routes.length);
  }

  #stepBy(by: number): void {
    if (!this.#choices) return;
    const { routes, unlisted } = this.#choices;
    const ring = unlisted ? [...routes, unlisted] : routes;
    this.#moves = ring.at((ring.indexOf(this.#moves ?? "") + by) % ring.length) ?? "";
    this.#showPlace(this.#choices);
    setText(this.#spoken, this.#figure.title);
    this.#choose(this.#moves);
  }
}
