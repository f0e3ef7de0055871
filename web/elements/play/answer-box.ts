import type { Checked } from "../../engine/contract.js";
import type { Messages } from "../../messages/english.js";
import { button, h, setChildren } from "../dom.js";

/** Where an answer is pasted, and where verdicts and advice appear. */
export class AnswerBox {
  readonly remark = h("p", { class: "remark", role: "status" });
  readonly form: HTMLElement;
  readonly #text: Messages;

  constructor(text: Messages, check: (answer: string) => void) {
    this.#text = text;
    const { label } = text.check;
    // Not a <form>: a sandboxed frame may not submit one.
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      check(answer.value);
    };
    const answer = h("textarea", {
      rows: 1,
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: text.check.placeholder,
      "aria-label": label,
      title: label,
      onkeydown,
    });
    this.form = h(
      "div",
      { class: "answer" },
      answer,
      button(text.check.button, () => check(answer.value)),
    );
  }

  say(sentence: string): void {
    setChildren(this.remark, sentence);
  }

  /** How to play, in a quieter voice. */
  instruct(sentence: string): void {
    setChildren(this.remark, h("span", { class: "hint" }, sentence));
  }

  /** A verdict about one move is a button that shows it. */
  showVerdict(checked: Checked, showMove: (move: number) => void): void {
    const { check } = this.#text;
    const { at } = checked;
    setChildren(
      this.remark,
      at ? button(check.verdict(checked), () => showMove(at), { title: check.show }) : check.verdict(checked),
    );
  }
}
