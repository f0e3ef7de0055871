import { h, labelled, setText } from "../elements/dom.js";
import { errorTextInField, isNote } from "../engine/notes/note.js";
import { TaskGroup } from "../worker/task.js";
import type { Panel, PanelHost } from "./panel.js";

/** Makes a puzzle of the current kind, with an exact optimum. Tiles keep their size and goal. */
export function generatePanel(host: PanelHost): Panel {
  const { app, verdict, notes } = host.text;
  const tasks = new TaskGroup(host.connection);
  const steps = h("input", { name: "steps", type: "number", value: 20 });
  const seed = h("input", { name: "seed", type: "number", value: 1 });
  const status = h("p", { class: "error", role: "alert" });
  let order: { puzzle?: string; size?: string; goal?: string } = {};

  const onsubmit = async (event: Event) => {
    event.preventDefault();
    setText(status, verdict.searching);
    status.className = "hint";
    const made = await tasks.runAlone("generate", {
      ...order,
      steps: steps.valueAsNumber,
      seed: seed.valueAsNumber,
    });
    if (!made) return;
    status.className = "error";
    if (made.status === "generated") {
      setText(status, "");
      host.open({ ...made.request, goal: order.goal, start: made.request.start.replaceAll("/", "\n") });
    } else {
      setText(
        status,
        made.status === "limit" ? verdict.limit[made.limit] : errorTextInField(made.error, notes),
      );
    }
  };

  const fields = [labelled(app.optimum, steps), labelled(app.seed, seed), h("button", {}, app.make)];
  const form = h(
    "form",
    { class: "stack", novalidate: true, onsubmit },
    h("div", { class: "order" }, ...fields),
    status,
  );
  return {
    element: h("details", {}, h("summary", {}, app.generate), form),
    show({ puzzle, goal }, read) {
      const tiles = !isNote(read) && read.puzzle === "tiles";
      order = tiles ? { puzzle, goal, size: `${read.rows}x${read.columns}` } : { puzzle };
    },
    close: () => tasks.cancel(),
  };
}
