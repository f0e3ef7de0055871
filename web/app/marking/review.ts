import { button, h, setChildren, setText } from "../../elements/dom.js";
import { iconButton } from "../../elements/icons.js";
import type { Row } from "../../state/worksheet/marks.js";
import type { Sheet } from "../../state/worksheet/sheet.js";
import type { PageMessages } from "../messages/english.js";
import { MESSAGES } from "./messages.js";

/** A dialog that replays the answers of one of the rows, and goes on to the others. It removes itself when closed. */
export function reviewDialog(text: PageMessages, sheet: Sheet, rows: Row[], first: number, question = 1) {
  const words = MESSAGES[text.language];
  const [name, source, frame] = [h("h2"), h("p", { class: "hint" }), h("div")];
  let at = first;
  const show = (to: number) => {
    const row = rows[to];
    if (!row) return;
    at = to;
    // The teacher stays on the question that they are going through.
    const shown = frame.firstElementChild?.getAttribute("question") ?? question;
    const { student, submission } = row;
    const attributes = { review: true, sheet: JSON.stringify(sheet), student, question: shown };
    setChildren(frame, Object.assign(h("fewest-worksheet", attributes), { submission }));
    setText(name, student);
    setText(source, row.source);
    dialog.ariaLabel = student;
    previous.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === rows.length - 1);
  };
  const previous = iconButton("L", words.previousStudent, () => show(at - 1));
  const next = iconButton("R", words.nextStudent, () => show(at + 1));
  const close = button(text.share.close, (): void => dialog.close(), { autofocus: true });
  const dialog = h(
    "dialog",
    { class: "review", onclose: (): void => dialog.remove() },
    h(
      "div",
      { class: "row heading" },
      h("div", { role: "status" }, name, source),
      h("div", { class: "row" }, previous, next, close),
    ),
    frame,
  );
  show(first);
  return dialog;
}
