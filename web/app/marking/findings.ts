// What marking found besides the scores: who is left out, and which questions went worst.
import { button, h } from "../../elements/dom.js";
import { errorText } from "../../engine/diagnostics/diagnostic.js";
import { type Marks, type QuestionMarks, worstQuestions } from "../../state/worksheet/marks.js";
import type { Question, Sheet } from "../../state/worksheet/sheet.js";
import type { PageMessages } from "../messages/english.js";
import { chinese } from "../worksheets/messages/chinese.js";
import { english } from "../worksheets/messages/english.js";
import type { Lot } from "./intake.js";
import { MESSAGES } from "./messages.js";

const WORST_SHOWN = 3;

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
export function worst({ language }: PageMessages, sheet: Sheet, marks: Marks, pick: (index: number) => void) {
  const words = MESSAGES[language];
  const { asks } = language === "en" ? english : chinese;
  const items = worstQuestions(marks)
    .slice(0, WORST_SHOWN)
    .map((question) => {
      const { share, full, unanswered } = marks.questions[question - 1] as QuestionMarks;
      const { text, ask } = sheet.questions[question - 1] as Question;
      // A question that lost any marks must not read as 100%.
      const percent = words.share(Math.min(Math.round(share * 100), 99));
      return h(
        "li",
        {},
        button(words.question(question), () => pick(question - 1)),
        h("p", { class: "wording" }, text || asks[ask]),
        h("progress", { value: share, "aria-hidden": true }),
        h("p", {}, h("strong", {}, percent), h("span", { class: "hint" }, words.tally(full, unanswered))),
      );
    });
  const list = items.length > 0 ? h("ol", {}, ...items) : h("p", {}, words.allRight);
  return h("div", { class: "worst" }, h("h3", {}, words.worst), list);
}
