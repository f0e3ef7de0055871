import type { Messages } from "../../messages/english.js";
import { h } from "../dom.js";

/** What stands beside or below a search's picture. It scrolls, so the keyboard has to reach it. */
export const notesPane = ({ lab }: Messages, ...children: (Node | undefined)[]) =>
  h("div", { class: "notes", tabindex: 0, role: "group", "aria-label": lab.notes }, ...children);
