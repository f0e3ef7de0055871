// All the steps at once: to go to one, and on paper.
import { button, h } from "../../elements/dom.js";
import { diagnosticText } from "../../engine/diagnostics/diagnostic.js";
import type { Messages } from "../../messages/english.js";
import { toyWords } from "./messages.js";
import { lineName } from "./stage-line.js";
import type { Walk } from "./walk.js";

export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→", S: "⇄" };

/** Under a heading for each stage. With `pick`, each step is a button. */
export function stepList(walk: Walk, text: Messages, pick?: (done: number) => void): HTMLElement[] {
  const about = walk.toy.aboutList?.(text);
  const parts: HTMLElement[] = about ? [h("p", {}, about)] : [];
  let list: HTMLElement | undefined;
  for (const [index, step] of walk.steps.entries()) {
    const stage = walk.stages.find(({ before }) => before === step.before);
    if (stage) {
      const name = diagnosticText(stage.name, text.diagnostics);
      parts.push(h("p", { class: "list-stage" }, `${lineName(stage, text)} · ${name}`));
    }
    if (stage || !list) {
      list = h("ol", { start: index + 1 });
      parts.push(list);
    }
    const { brief, way, sentence } = walk.instruction(step, text);
    const face = [h("small", {}, String(index + 1)), " ", h("b", {}, brief), ` ${ARROWS[way]}`];
    const current = index === walk.bookmark.done;
    const properties = { title: sentence.join(""), "aria-current": current ? "step" : undefined };
    const item = pick ? button("", () => pick(index), properties) : h("span");
    item.append(...face);
    list.append(h("li", {}, item));
  }
  return parts;
}

export function stepsOnPaper(walk: Walk, text: Messages): HTMLElement {
  const words = toyWords(text);
  const { route } = walk.bookmark;
  return h(
    "section",
    { class: "fewest-steps", lang: text.language },
    h("h1", {}, `${words.steps(walk.steps.length)} · ${words.took(route.steps, route.optimal)}`),
    h("p", {}, words.start(walk.replay.positionText(0).replaceAll("/", " / "))),
    ...stepList(walk, text),
  );
}
