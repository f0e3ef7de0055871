import type { Messages } from "../../messages/english.js";
import { button, h } from "../dom.js";

/** Where an answer is pasted. It is not a <form>, as a sandboxed frame may not submit one. */
export function answerBox({ check: text }: Messages, check: (answer: string) => void): HTMLElement {
  const onkeydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    check(answer.value);
  };
  const answer = h("textarea", {
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: text.placeholder,
    "aria-label": text.label,
    title: text.label,
    onkeydown,
  });
  return h(
    "div",
    { class: "answer" },
    answer,
    button(text.button, () => check(answer.value)),
  );
}
