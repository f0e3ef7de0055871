import { button, h, setChildren, setText } from "../../../elements/dom.js";
import type { Translated } from "../../../messages/languages.js";
import { count } from "../../../messages/numbers.js";
import { countInversions } from "../../../puzzles/tiles/course/inversions.js";
import type { PanelHost } from "../../panel.js";
import { FollowedBoard } from "../followed-board.js";

const BOARDS = { "3×3": "4 1 3/7 2 6/0 5 8", "4×4": "1 2 0 4/5 7 3 8/9 6 10 12/13 14 11 15" };

const english = {
  key: "Under each tile: how many smaller ones come after it.",
  otherGoal: "Under each tile: how many of those after it come before it in the goal.",
  odd: (inversions: number) => count(inversions, "inversion"),
  even: (inversions: number, rows: number) =>
    `${count(inversions, "inversion")} + ${count(rows, "row")} from the blank's home = ${inversions + rows}`,
  solvable: ": even, so it can be solved.",
  unsolvable: ": odd, so it cannot be solved.",
};

const WORDS: Translated<typeof english> = {
  en: english,
  "zh-Hans": {
    key: "每个方块下面的数：排在它后面、却比它小的方块有几个。",
    otherGoal: "每个方块下面的数：排在它后面、在目标中却排在它前面的方块有几个。",
    odd: (inversions) => `${inversions} 个逆序对`,
    even: (inversions, rows) =>
      `${inversions} 个逆序对 + 空格与目标位置相差 ${rows} 行 = ${inversions + rows}`,
    solvable: "，是偶数，所以有解。",
    unsolvable: "，是奇数，所以无解。",
  },
};

/** The count, beside the solver's own answer for the same board. */
export function inversionFigure({ core, text }: PanelHost): HTMLElement {
  const words = WORDS[text.language];
  const tally = h("ol", { class: "tally" });
  const key = h("p", { class: "hint" });
  const verdict = h("p", { role: "status" });
  const board = new FollowedBoard(core, true, ({ scene, tiles }) => {
    const { byTile, inversions, rows, solvable } = countInversions(tiles, scene);
    const inOrder = scene.goal.filter(Boolean).every((tile, at) => tile === at + 1);
    const sum = rows === undefined ? words.odd(inversions) : words.even(inversions, rows);
    const items = byTile.map(({ tile, smallerAfter }) =>
      h("li", {}, h("b", {}, String(tile)), " ", h("span", {}, String(smallerAfter))),
    );
    setChildren(tally, ...items);
    setText(key, inOrder ? words.key : words.otherGoal);
    setText(verdict, sum + (solvable ? words.solvable : words.unsolvable));
    for (const size of sizes)
      size.ariaPressed = String(size.textContent === `${scene.rows}×${scene.columns}`);
  });
  const sizes = Object.entries(BOARDS).map(([size, start]) => button(size, () => board.open(start)));
  board.open(BOARDS["3×3"]);
  return h("figure", {}, h("div", { class: "row" }, ...sizes), tally, key, verdict, board.element);
}
