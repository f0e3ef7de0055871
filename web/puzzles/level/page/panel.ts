import { openButton } from "../../../app/files.js";
import type { Setup } from "../../../app/page-state.js";
import type { Panel, PanelHost } from "../../../app/panel.js";
import { TextField } from "../../../app/text-field.js";
import { toyWords } from "../../../app/toys/messages.js";
import { button, h, setText } from "../../../elements/dom.js";
import { download } from "../../../elements/download.js";
import { LevelPicker } from "./level-picker.js";
import { MESSAGES } from "./messages.js";
import { OwnControls } from "./own-controls.js";
import { ownLevels } from "./own-levels.js";

const NEW_LEVEL = ["#########", "#.......#", "#X.....O#", "#.......#", "#########"].join("\n");

export function levelPanel(host: PanelHost): Panel {
  const { app, language } = host.text;
  const words = MESSAGES[language];
  const field = new TextField(host, "start", words.levelText, 9);
  const picker = new LevelPicker(host);
  const controls = new OwnControls(host, () => picker.present(0), showList);
  const closed = new AbortController();
  let current: Setup = {};
  let editing = false;

  function showList(): void {
    picker.show(current);
    controls.show(current);
  }

  // Another tab has written, perhaps while this page was frozen for Back.
  const catchUp = () => {
    ownLevels.refresh();
    showList();
  };
  for (const type of ["storage", "pageshow"]) addEventListener(type, catchUp, { signal: closed.signal });
  ownLevels.refresh();

  const create = () =>
    host.present({ puzzle: "level", start: NEW_LEVEL, saved: ownLevels.add(NEW_LEVEL) }, "edit");
  const save = () => {
    const name = typeof current.saved?.name === "string" ? current.saved.name : "level";
    download(`${name}.txt`, new Blob([`${current.start?.trimEnd()}\n`], { type: "text/plain" }));
  };

  const edit = button(app.modes.edit, () => host.visitMode(editing ? "solution" : "edit"), {
    class: "way-in to-editor",
  });

  const element = h(
    "div",
    { class: "stack" },
    h("div", {}, picker.element, controls.element),
    field.element,
    h(
      "div",
      { class: "row" },
      button(words.create, create),
      openButton(app.open, host.openFile),
      button(words.save, save),
    ),
    h("p", { class: "hint" }, words.hint),
  );
  return {
    element,
    lead: edit,
    show(request, read, mode, { saved }) {
      editing = mode === "edit";
      setText(edit, editing ? toyWords(host.text).leave : app.modes.edit);
      current = { start: request.start ?? "", saved };
      showList();
      field.show(request, read);
    },
    close: () => closed.abort(),
  };
}
