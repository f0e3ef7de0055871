import { button, h, labelled } from "../elements/dom.js";
import { download } from "../elements/download.js";
import { iconButton } from "../elements/icons.js";
import { openButton } from "./files.js";
import LEVELS from "./levels.json" with { type: "json" };
import type { Panel, PanelHost } from "./panel.js";
import { Stored } from "./stored.js";
import { TextField } from "./text-field.js";

const TEXTS = LEVELS.map((level) => [...level.rows, ...level.wiring].join("\n"));
const OWN = "own";

export const levelText = (id: string) => TEXTS[LEVELS.findIndex((level) => level.id === id)];

export const FIRST_LEVEL = { puzzle: "level", start: levelText("drawbridge") };

/** The last level that the user changed. */
const draft = new Stored("fewest.draft.1");

export function levelPanel(host: PanelHost): Panel {
  const { app } = host.text;
  const field = new TextField(host, "start", app.levelText, 9);
  let current: string | undefined;

  const present = (start?: string) => host.present({ puzzle: "level", start });
  const pick = (): void => present(picker.value === OWN ? draft.value : TEXTS[Number(picker.value)]);
  const own = h("option", { value: OWN }, app.ownLevel);
  const shipped = LEVELS.map((level, index) =>
    h("option", { value: index }, `${index + 1}. ${app.levelName(level)}`),
  );
  const picker = h("select", { name: "level", onchange: pick }, ...shipped, own);
  const turn = (by: number) => present(TEXTS[(picker.selectedIndex + by + TEXTS.length) % TEXTS.length]);
  const previous = iconButton("back", app.previousLevel, () => turn(-1));
  const next = iconButton("forward", app.nextLevel, () => turn(picker.value === OWN ? 0 : 1));
  const save = () => download("level.txt", new Blob([`${current?.trimEnd()}\n`], { type: "text/plain" }));

  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "levels" }, labelled(app.level, picker), previous, next),
    field.element,
    h("div", { class: "row" }, openButton(app.open, host.openFile), button(app.save, save)),
    h("p", { class: "hint" }, app.levelHint),
  );
  return {
    element,
    show(request, read) {
      const text = request.start ?? "";
      const index = TEXTS.indexOf(text);
      // A level that arrives in a link is someone else's, and must not replace the user's draft.
      if (index < 0 && text && current !== undefined && text !== current) draft.value = text;
      current = text;
      own.hidden = index >= 0 && !draft.value;
      picker.value = index < 0 ? OWN : String(index);
      field.show(request, read);
    },
  };
}
