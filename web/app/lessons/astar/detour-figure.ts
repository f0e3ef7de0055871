import { h, setText } from "../../../elements/dom.js";
import { searchPictureOf } from "../../../elements/lab/picture.js";
import type { Translated } from "../../../messages/languages.js";
import { count } from "../../../messages/numbers.js";
import type { TreePicture } from "../../../views/lab/search-picture.js";
import { Surface } from "../../../views/surface.js";
import type { Figure } from "../lesson.js";
import { DETOUR, type Detour, type DetourSearch, detourOf, searchDetour } from "./detour.js";
import { drawDetour } from "./detour-picture.js";

const english = {
  start: "Start",
  goal: "Goal",
  waiting: "waiting",
  slider: "The estimate for B",
  picture:
    "Two ways from the start to X: a short one through B, and a long one. From X, one way leads on to the goal.",
  key: "Each board shows its f when it was taken; a ringed one was taken twice. The thick line is the route that A* finds. Boards off these two ways are counted, but not drawn.",
  kind: ({ admissible, consistent }: DetourSearch): string =>
    consistent
      ? "Admissible and consistent. "
      : admissible
        ? "Admissible, but not consistent. "
        : "Not admissible. ",
  outcome: ({ steps, reopened }: DetourSearch, best: number) =>
    `A* finds ${steps} moves, ${steps > best ? `${steps - best} too many` : "the fewest"}, and reopens ${reopened ? count(reopened, "board") : "no board"}.`,
};

const WORDS: Translated<typeof english> = {
  en: english,
  "zh-Hans": {
    start: "起点",
    goal: "目标",
    waiting: "尚未出队",
    slider: "B 的估价值",
    picture: "从起点到 X 有两条路：经过 B 的近路，和一条远路。从 X 再往前就到目标。",
    key: "每个状态旁是它出队时的 f，带圈的状态出队了两次。粗线是 A* 找到的路径。不在这两条路上的状态也计入总数，但没有画出。",
    kind: ({ admissible, consistent }) =>
      consistent ? "可采纳，且一致。" : admissible ? "可采纳，但不一致。" : "不可采纳。",
    outcome: ({ steps, reopened }, best) =>
      `A* 找到 ${steps} 步，${steps > best ? `多了 ${steps - best} 步` : "是最优解"}；${reopened ? `重新扩展了 ${reopened} 个状态` : "没有重新扩展任何状态"}。`,
  },
};

const HIGHEST_ESTIMATE = 14;

/** A* on the detour, run again for each estimate that the reader picks. */
export const detourFigure =
  (firstEstimate: (detour: Detour) => number): Figure =>
  ({ core, text }, until) => {
    const words = WORDS[text.language];
    const detour = detourOf(core);
    const picture = searchPictureOf(core, DETOUR) as TreePicture;
    let search: DetourSearch | undefined;
    const surface = new Surface((drawing) => search && drawDetour(drawing, picture, detour, search, words));
    const value = h("b");
    const verdict = h("p", { role: "status" });
    const run = () => {
      search = searchDetour(core, detour, slider.valueAsNumber);
      setText(value, `h(B) = ${search.estimate}`);
      setText(verdict, words.kind(search) + words.outcome(search, detour.short.length - 1));
      surface.redraw();
    };
    const slider = h("input", {
      type: "range",
      max: HIGHEST_ESTIMATE,
      value: firstEstimate(detour),
      "aria-label": words.slider,
      oninput: run,
    });
    Object.assign(surface.canvas, { role: "img", ariaLabel: words.picture });
    until.addEventListener("abort", () => surface.close());
    run();
    return h(
      "figure",
      { class: "with-detour" },
      h("div", { class: "dial" }, value, slider),
      verdict,
      h("div", { class: "plate detour" }, surface.canvas),
      h("p", { class: "hint" }, words.key),
    );
  };
