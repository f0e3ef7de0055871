import { button, h, setText } from "../../../elements/dom.js";
import type { Translated } from "../../../messages/languages.js";
import { searchPicture } from "../../../puzzles/tiles/search-picture.js";
import type { Drawing } from "../../../views/drawing.js";
import { Surface } from "../../../views/surface.js";
import { TaskGroup } from "../../../worker/task.js";
import { estimateOf } from "../facts.js";
import { FollowedBoard, type Shown } from "../followed-board.js";
import type { Figure } from "../lesson.js";
import { PATTERNS } from "./patterns.js";

const english = {
  picture: "The board as each of the three tables sees it, with only that table's tiles",
  shuffle: "Shuffle",
  estimates: (manhattan: number, tables: number, left: number | string) =>
    `Manhattan ${manhattan} ≤ tables ${tables} ≤ true distance ${left}`,
};

const WORDS: Translated<typeof english> = {
  en: english,
  "zh-Hans": {
    picture: "三个模式各自的棋盘，只画出该模式的方块",
    shuffle: "打乱",
    estimates: (manhattan, tables, left) => `曼哈顿距离 ${manhattan} ≤ 查表 ${tables} ≤ 真实距离 ${left}`,
  },
};

function drawPatterns(drawing: Drawing, { scene, tiles }: Shown): void {
  const { width, height } = drawing;
  const side = Math.min(height - 24, width / PATTERNS.length - 16);
  const pitch = Math.min(width / PATTERNS.length, side * 1.5);
  for (const [index, pattern] of PATTERNS.entries()) {
    const x = (width - side) / 2 + (index - (PATTERNS.length - 1) / 2) * pitch;
    const seen = tiles.map((tile) => (pattern.includes(tile) ? tile : 0));
    searchPicture(scene).drawNode(drawing, seen, { x, y: (height - side) / 2, width: side, height: side });
  }
}

/** A 15-puzzle with its solution, and what the tables make of each position on the way. */
export const patternFigure =
  (start: string): Figure =>
  ({ core, connection, text }, until) => {
    const words = WORDS[text.language];
    const tasks = new TaskGroup(connection);
    const estimates = h("p", { role: "status" });
    let shown: Shown | undefined;
    const surface = new Surface((drawing) => shown && drawPatterns(drawing, shown));
    const board = new FollowedBoard(core, false, async (now) => {
      shown = now;
      surface.redraw();
      tasks.cancel();
      const [manhattan, tables] = await Promise.all(
        ["manhattan", "pattern-database"].map((heuristic) => estimateOf(tasks, now.position, heuristic)),
      );
      if (now === shown && manhattan !== undefined && tables !== undefined)
        setText(estimates, words.estimates(manhattan, tables, now.left ?? "…"));
    });
    const shuffle = () => board.open(core.shuffledBoard("", 4, 4, Math.floor(Math.random() * 2 ** 32)));
    Object.assign(surface.canvas, { role: "img", ariaLabel: words.picture });
    until.addEventListener("abort", () => {
      tasks.cancel();
      surface.close();
    });
    board.open(start);
    return h(
      "figure",
      {},
      h("div", { class: "plate patterns" }, surface.canvas),
      h("div", { class: "dial" }, button(words.shuffle, shuffle), estimates),
      board.element,
    );
  };
