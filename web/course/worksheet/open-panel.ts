import { button, h, setText } from "../../elements/dom.js";
import { iconButton } from "../../elements/icons.js";
import { understoodText } from "../../engine/reports.js";
import { wordsOf } from "../../puzzles/displays.js";
import { tutorOf } from "../../puzzles/tutors.js";
import { LIMITS } from "../../state/worksheet/sheet.js";
import type { Asking, Panel } from "./host.js";
import { ScratchBoard } from "./scratch-board.js";

/** An open question about a board. The moves on it are the answer to a `route`, and otherwise scratch work. */
export class OpenPanel implements Panel {
  readonly stage: ScratchBoard;
  readonly element: HTMLElement;
  readonly notes: HTMLElement;
  readonly #asking: Asking;

  constructor(asking: Asking) {
    const { host, dealt, draft } = asking;
    const { puzzle, start, goal, mover } = dealt.request;
    this.#asking = asking;
    this.stage = new ScratchBoard(host, { puzzle, start, goal, mover }, draft.line);
    const { game, legend } = this.stage;
    const isRoute = dealt.ask === "route";
    const { howToPlay, afterFall = "" } = wordsOf(game.history.replay.scene.puzzle, host.text, mover);
    if (isRoute) this.element = this.#movesBox(afterFall);
    else this.element = dealt.ask === "solvable" ? this.#yesOrNo() : this.#numberBox();
    if (!isRoute) this.#warnOffStart();
    this.notes = h("div", {}, h("p", { class: "hint" }, howToPlay), isRoute && legend);
    game.onChange(({ type }) => {
      if (type === "informed") return;
      draft.line = this.stage.line;
      asking.edited();
    });
  }

  #field<Tag extends "input" | "textarea">(tag: Tag, more: object, typed?: () => void) {
    const { draft, edited, submit } = this.#asking;
    const field = h(tag, {
      ...more,
      autocomplete: "off",
      oninput: () => {
        // Enough to be refused, and too little to crowd the attempts out of storage.
        draft.answer = field.value.slice(0, LIMITS.answer + 1);
        typed?.();
        edited();
      },
      onkeydown: (event: KeyboardEvent) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        if (!event.repeat) submit();
      },
    });
    field.value = draft.answer ?? "";
    return field;
  }

  /** The box and the board hold the same moves, so there is no doubt which is submitted. */
  #movesBox(afterFall: string): HTMLElement {
    const { host, draft } = this.#asking;
    const { game } = this.stage;
    const properties = { id: "moves", rows: 2, spellcheck: "false", autocapitalize: "off" };
    const box = this.#field("textarea", properties, () => {
      if (box.value.length <= LIMITS.answer) game.load(box.value);
      describe();
    });
    const bringBack = iconButton("history", host.text.play.bringBack, () => game.bringBack());
    const made = h("p", { class: "hint" });
    const describe = () => {
      const { replay, step, replaced } = game.history;
      const guesses = replay.reading().guesses?.filter(({ field }) => field === "moves") ?? [];
      const guessed = guesses.length > 0 ? ` · ${understoodText(guesses, host.text.diagnostics)}` : "";
      setText(made, step > replay.steps ? afterFall : host.words.made(step, replay.solved(step)) + guessed);
      bringBack.hidden = replaced.length === 0;
    };
    game.onChange(({ type }) => {
      if (type === "played" || type === "travelled") box.value = draft.answer = game.history.moves;
      describe();
    });
    describe();
    const label = h("label", { class: "title", for: "moves" }, host.words.moves);
    return h("div", {}, label, h("div", { class: "answer" }, box, bringBack), made);
  }

  #numberBox(): HTMLElement {
    const { host, dealt, fixed } = this.#asking;
    const signed = fixed && dealt.ask === "count" && !tutorOf(dealt.request.puzzle)?.alwaysSolvable;
    // A phone's keypad for numbers has no minus.
    const box = this.#field("input", { id: "number", inputmode: signed ? "text" : "numeric" });
    const label = h("label", { class: "title", for: "number" }, host.words.number);
    return h("div", {}, label, box, signed && h("p", { class: "hint" }, host.words.ifUnreachable));
  }

  /** A tap only chooses, as there is one attempt. */
  #yesOrNo(): HTMLElement {
    const { host, draft, edited } = this.#asking;
    const choices = (["yes", "no"] as const).map((answer) => {
      const choose = () => {
        draft.answer = answer;
        for (const each of choices) each.ariaPressed = String(each.value === answer);
        edited();
      };
      return button(host.words[answer], choose, { value: answer, "aria-pressed": draft.answer === answer });
    });
    const group = { class: "row yes-no", role: "group", "aria-label": host.words.number };
    return h("div", {}, h("div", group, ...choices));
  }

  #warnOffStart(): void {
    const { words } = this.#asking.host;
    const { game } = this.stage;
    const warning = h("p");
    const element = h(
      "div",
      { class: "strayed" },
      warning,
      button(words.toStart, () => game.travel(-Infinity)),
    );
    const update = () => {
      element.hidden = game.history.step === 0;
      setText(warning, words.strayed(game.history.step));
    };
    this.element.prepend(element);
    game.onChange(update);
    update();
  }
}
