import { openButton } from "../../../app/files.js";
import { afterPick, sideIn } from "../../../app/inputs.js";
import type { Panel, PanelHost } from "../../../app/panel.js";
import { inRows } from "../../../app/start-text.js";
import { TextField } from "../../../app/text-field.js";
import { button, h, labelled, options } from "../../../elements/dom.js";
import type { GivenRequest } from "../../../elements/mode.js";
import { isDiagnostic } from "../../../engine/diagnostics/diagnostic.js";
import type { TilesScene } from "../scene.js";
import { boardText } from "../text.js";
import { shuffled } from "./boards.js";
import { Comparison } from "./comparison.js";
import { WayIn } from "./entry/way-in.js";
import { MESSAGES } from "./messages.js";

const USUAL_GOALS = ["blank-last", "blank-first", "snail"] as const;
const isUsual = (goal: string) => USUAL_GOALS.some((name) => name === goal);
const [SHORTEST_SIDE, LONGEST_SIDE] = [2, 100];

/** A larger goal is too long to edit, and goes by its name. */
const MOST_CELLS_WRITTEN_OUT = 25;

/** Plain BFS can only finish on a board this small. */
const MOST_CELLS_TO_COMPARE = 9;

export function tilesPanel(host: PanelHost): Panel {
  const { core, text } = host;
  const words = MESSAGES[text.language];
  const start = new TextField(host, "start", text.app.start, 4);
  const goal = new TextField(host, "goal", text.app.goal, 4, {
    placeholder: words.goals["blank-last"],
    shownAs(given) {
      const name = USUAL_GOALS.find((each) => each === given.trim().toLowerCase());
      if (!name) return given;
      return isSmall() ? goalText(name) : words.goals[name];
    },
    readAs: (typed) => USUAL_GOALS.find((name) => words.goals[name] === typed) ?? typed,
  });
  const comparison = new Comparison(host);
  const wayIn = new WayIn(host);
  let current: GivenRequest = {};
  let shape = { rows: 3, columns: 3 };

  const goalBoard = (goalText: string) => core.goalBoard(goalText, shape.rows, shape.columns);
  const isSmall = () => shape.rows * shape.columns <= MOST_CELLS_WRITTEN_OUT;
  const goalText = (name: string) => (isSmall() ? inRows(goalBoard(name)) : name);

  /** A goal that does not fit the shape gives way to the usual one. */
  const shuffle = (wanted = current.goal) => {
    const fitting = goalBoard(wanted ?? "") ? wanted : goalText("blank-last");
    host.change({ start: inRows(shuffled(core, fitting ?? "", shape)), goal: fitting });
  };

  const resize = (): void => {
    const before = shape;
    shape = { rows: sideIn(rows, before.rows), columns: sideIn(columns, before.columns) };
    if (shape.rows === before.rows && shape.columns === before.columns) return;
    shuffle(isUsual(goals.value) ? goalText(goals.value) : current.goal);
  };
  const sideInput = () =>
    h("input", { type: "number", min: SHORTEST_SIDE, max: LONGEST_SIDE, onchange: resize });
  const [rows, columns] = [sideInput(), sideInput()];
  const pickGoal = (): void => host.change({ goal: goalText(goals.value) });
  const goals = h("select", { onchange: pickGoal }, ...options(words.goals));
  afterPick(goals, host.focusBoard);
  goals.options[USUAL_GOALS.length]?.toggleAttribute("disabled");

  const showShape = (scene: TilesScene) => {
    shape = scene;
    rows.valueAsNumber = scene.rows;
    columns.valueAsNumber = scene.columns;
    const board = boardText(scene.goal, scene.columns, "/");
    goals.value = USUAL_GOALS.find((name) => goalBoard(name) === board) ?? "custom";
  };

  const element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "shape" },
      labelled(text.app.rows, rows),
      labelled(text.app.columns, columns),
      labelled(words.usualGoals, goals),
    ),
    h("div", { class: "pair" }, start.element, goal.element),
    h(
      "div",
      { class: "row" },
      button(words.shuffle, () => {
        shuffle();
        host.focusBoard();
      }),
      openButton(text.app.open, host.openFile),
    ),
    h("p", { class: "hint" }, words.hint),
    comparison.element,
  );
  return {
    element,
    lead: wayIn.element,
    show(request, read, mode, extras, sheet) {
      wayIn.show({
        request,
        scene: isDiagnostic(read) ? undefined : (read as TilesScene),
        mode,
        extras,
        sheet,
      });
      const goalWasUsual =
        current.start !== undefined && current.goal === request.goal && isUsual(goals.value);
      current = request;
      // A start of a new shape takes a usual goal along with it.
      if (isDiagnostic(read) && read.code === "goal-shape-differs" && goalWasUsual) {
        shape = { rows: Number(read.values.rows), columns: Number(read.values.columns) };
        const fitting = goalText(goals.value);
        // The goal at fault may be one in the start's own text.
        if (fitting !== request.goal) return queueMicrotask(() => host.amend({ goal: fitting }));
      }
      if (!isDiagnostic(read)) showShape(read as TilesScene);
      else if (read.field === "goal") goals.value = "custom";
      start.show(request, read, extras.pair);
      goal.show(request, read);
      const comparable = !isDiagnostic(read) && shape.rows * shape.columns <= MOST_CELLS_TO_COMPARE;
      comparison.show(mode === "solution" && comparable ? request : undefined);
    },
    openFile: (file) => wayIn.openFile(file),
    close() {
      comparison.close();
      wayIn.close();
    },
  };
}
