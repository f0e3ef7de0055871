// What marking found besides the scores: who is left out, and which questions went worst.
import { button, h } from "../../elements/dom.js";
import { errorText } from "../../engine/diagnostics/diagnostic.js";
import {
  type Marks,
  percentOf,
  type QuestionMarks,
  WORST_SHOWN,
  worstQuestions,
} from "../../state/worksheet/marks.js";
import type { Question, Sheet } from "../../state/worksheet/sheet.js";
import type { PageMessages } from "../messages/english.js";
import type { Host } from "../worksheets/host.js";
import type { Lot } from "./intake.js";
import { MESSAGES } from "./messages.js";

export function refusals({ language, diagnostics }: PageMessages, { refused }: Marks, lots: Lot[]) {
  const words = MESSAGES[language];
  const items = [
    ...refused.map(({ source, fault }) => [source, errorText(fault, diagnostics)]),
    ...lots.flatMap(({ unread }) => unread.map(({ source, cause }) => [source, words.causes[cause]])),
  ].map(([source, cause]) => h("li", {}, h("bdi", {}, source), " ", h("span", {}, cause)));
  const title = words.refused(items.length);
  const list = h("ul", { tabindex: 0, "aria-label": title }, ...items);
  return items.length > 0 && h("div", { class: "refused" }, h("h3", {}, title), list);
}

/** `pick` is given a question's index. */
export function worst(host: Host, sheet: Sheet, marks: Marks, pick: (index: number) => void) {
  const words = MESSAGES[host.text.language];
  const items = worstQuestions(marks)
    .slice(0, WORST_SHOWN)
    .map((question) => {
      const { share, full, unanswered } = marks.questions[question - 1] as QuestionMarks;
      const { text, ask } = sheet.questions[question - 1] as Question;
      return h(
        "li",
        {},
        button(host.words.question(question), () => pick(question - 1)),
        h("p", { class: "wording" }, text || host.words.asks[ask]),
        h("progress", { value: share, "aria-hidden": true }),
        h(
          "p",
          {},
          h("strong", {}, words.share(percentOf(share))),
          h("span", { class: "hint" }, words.tally(full, unanswered)),
        ),
      );
    });
  const list = items.length > 0 ? h("ol", {}, ...items) : h("p", {}, words.allRight);
  return h("div", { class: "worst" }, h("h3", {}, words.worst), list);
}
