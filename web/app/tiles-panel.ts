import { button, h } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import { Comparison } from "./comparison.js";
import type { Panel, PanelHost } from "./panel.js";
import { TextField } from "./text-field.js";

export const FIRST_TILES = { puzzle: "tiles", start: "1 8 2\n6 0 3\n4 7 5", goal: "1 2 3\n4 5 6\n7 8 0" };

export function tilesPanel(host: PanelHost): Panel {
  const { app } = host.text;
  const start = new TextField(host, "start", app.start, 4);
  const goal = new TextField(host, "goal", app.goal, 4);
  const comparison = new Comparison(host);
  let current: GivenRequest = {};

  const shuffle = () => {
    const board = host.core.shuffledBoard(current.goal ?? "", 3, 3, Math.floor(Math.random() * 2 ** 32));
    if (board) host.change({ start: board.replaceAll("/", "\n") });
  };

  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "pair" }, start.element, goal.element),
    h("div", { class: "row" }, button(app.shuffle, shuffle)),
    h("p", { class: "hint" }, app.tilesHint),
    comparison.element,
  );
  return {
    element,
    show(request, error) {
      current = request;
      start.show(request, error);
      goal.show(request, error);
      void comparison.show(error ? undefined : request);
    },
    close: () => comparison.close(),
  };
}
