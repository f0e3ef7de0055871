import type { Replay } from "../engine/replay.js";
import type { Run } from "../engine/scene.js";
import type { Messages } from "../messages/english.js";
import { button, h, setChildren } from "./dom.js";
import type { Timeline } from "./timeline.js";

/** A route may have millions of runs, so the list holds only those around the current move. */
const RUNS_SHOWN = 120;
const MOVES_BEFORE = 24;
const LONGEST_SPELLED_OUT = 8;
const REFILL_MILLISECONDS = 200;

interface Chip {
  first: number;
  last: number;
  element: HTMLButtonElement;
}

/** The route as buttons, each of which goes to the position after its move. */
export class MoveList {
  readonly element: HTMLElement;
  readonly #timeline: Timeline;
  readonly #text: Messages;
  #replay?: Replay;
  #chips: Chip[] = [];
  #current?: Chip;
  #filledAt = 0;

  constructor(timeline: Timeline, text: Messages) {
    this.#timeline = timeline;
    this.#text = text;
    this.element = h("div", { class: "moves", role: "group", "aria-label": text.player.moves });
    timeline.onChange(() => this.#follow());
  }

  /** Call it with nothing before the replay that it shows is closed. */
  show(replay?: Replay): void {
    this.#replay = replay;
    this.#fill();
    this.#follow();
  }

  /** Marks each move as on a shortest route, off it, or neither. */
  mark(onRoute: (move: number) => boolean | undefined): void {
    for (const { first, last, element } of this.#chips) {
      const verdict = first === last ? onRoute(last) : undefined;
      element.dataset.mark = verdict === undefined ? "" : verdict ? "✓" : "✗";
    }
  }

  #chipsFor({ letter, before, count }: Run): Chip[] {
    const { player, play, number } = this.#text;
    const chip = (first: number, last: number, face: string, label: string): Chip => {
      const properties = { tabindex: -1, "aria-label": label, title: label };
      return { first, last, element: button(face, () => this.#timeline.glideTo(last), properties) };
    };
    // A swap takes no step, so its chip covers none.
    if (letter === "S") return [chip(before + 1, before, "S", play.directions.S)];
    if (count > LONGEST_SPELLED_OUT) {
      const label = player.run(letter, before + 1, before + count);
      return [chip(before + 1, before + count, `${letter} × ${number(count)}`, label)];
    }
    const steps = Array.from({ length: count }, (_, index) => before + index + 1);
    return steps.map((step) => chip(step, step, letter, player.move(letter, step)));
  }

  #fill(): void {
    const { step } = this.#timeline;
    const steps = this.#replay?.steps ?? 0;
    const { player } = this.#text;
    const from = steps <= RUNS_SHOWN ? 0 : Math.max(step - MOVES_BEFORE, 0);
    let runs = this.#replay?.runsFrom(0, RUNS_SHOWN) ?? [];
    if (runs.length === RUNS_SHOWN) runs = this.#replay?.runsFrom(from, RUNS_SHOWN) ?? [];
    this.#chips = runs.flatMap((run) => this.#chipsFor(run));
    this.#current = undefined;
    this.#filledAt = performance.now();
    const [first, last] = [this.#chips[0]?.first ?? 1, this.#chips.at(-1)?.last ?? steps];
    const more = (label: string, to: number) =>
      button("…", () => this.#timeline.seek(to), { tabindex: -1, "aria-label": label, title: label });
    setChildren(
      this.element,
      first > 1 && more(player.earlier, first - 1),
      ...this.#chips.map((chip) => chip.element),
      last < steps && more(player.later, last + 1),
    );
    this.#chips[0]?.element.setAttribute("tabindex", "0");
  }

  #follow(): void {
    const { step, fraction, playing } = this.#timeline;
    const move = Math.min(step + Math.ceil(fraction), this.#replay?.steps ?? 0);
    const find = (wanted: number) => this.#chips.find(({ first, last }) => first <= wanted && wanted <= last);
    const hadFocus = this.element.matches(":focus-within");
    if (this.#replay?.steps && !find(Math.max(move, 1))) {
      if (playing && performance.now() - this.#filledAt < REFILL_MILLISECONDS) return;
      this.#fill();
    }
    const chip = find(move);
    if (chip === this.#current) return;
    this.#current?.element.removeAttribute("aria-current");
    this.#current = chip;
    chip?.element.setAttribute("aria-current", "step");
    const shown = (chip ?? this.#chips[0])?.element;
    if (hadFocus) shown?.focus({ preventScroll: true });
    // Not scrollIntoView(), which would scroll the host page too.
    const { clientWidth, clientHeight } = this.element;
    if (shown) this.element.scrollTo(shown.offsetLeft - clientWidth / 2, shown.offsetTop - clientHeight / 2);
  }
}
