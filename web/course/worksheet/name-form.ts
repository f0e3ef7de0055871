import { button, h, labelled, setText } from "../../elements/dom.js";
import { errorTextInField } from "../../engine/diagnostics/diagnostic.js";
import { faultInName } from "../../state/worksheet/student.js";
import type { QuestionHost } from "./host.js";

interface Naming {
  title: string;
  /** The name that is being corrected. */
  current?: string;
  /** The last that was used in this browser, which may be someone else's. */
  last?: string | null;
  begin(student: string): void;
  /** Makes way for the next student at this computer. */
  leave(): void;
}

/** Asks who the student is. It is not a <form>, as a sandboxed frame may not submit one. */
export function nameForm({ text, words }: QuestionHost, { title, current, last, begin, leave }: Naming) {
  const error = h("p", { class: "error", role: "alert" });
  const submit = () => {
    const fault = faultInName(field.value);
    setText(error, fault ? errorTextInField(fault, text.diagnostics) : "");
    if (!fault) begin(field.value.trim());
  };
  const field = h("input", {
    value: current,
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": "about-name",
    onkeydown: (event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && submit(),
  });
  return h(
    "div",
    { class: "page centred" },
    h("h2", { dir: "auto" }, title || words.untitled),
    labelled(words.name, field),
    h("p", { class: "hint", id: "about-name" }, words.aboutName),
    error,
    button(words.begin, submit, { class: "primary" }),
    current ? button(words.leave, leave) : !!last && button(words.resume(last), () => begin(last)),
  );
}
