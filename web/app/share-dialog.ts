import { copyButton } from "../elements/clipboard.js";
import { button, h, labelled, options, setChildren } from "../elements/dom.js";
import { download } from "../elements/download.js";
import type { Attributes } from "../elements/link.js";
import type { Messages } from "../messages/english.js";
import { frameSnippet, offlinePage, scriptSnippet } from "./snippets.js";

/** A dialog that offers the puzzle for embedding, with a preview. It removes itself when closed. */
export function shareDialog(shared: Attributes, text: Messages): HTMLDialogElement {
  const { share, app } = text;
  const { edit: _edit, heuristics, ...modes } = app.modes;
  const mode = h(
    "select",
    { name: "mode" },
    ...options(shared.puzzle === "tiles" ? { ...modes, heuristics } : modes),
  );
  const language = h(
    "select",
    { name: "lang" },
    ...options({ "": share.anyLanguage, en: "English", "zh-Hans": "简体中文" }),
  );
  mode.value = shared.mode ?? "";
  mode.value ||= "solution";
  const preview = h("div");
  // An exercise starts afresh, whatever its author has played.
  const attributes = (): Attributes => ({
    ...shared,
    moves: undefined,
    mode: mode.value,
    lang: language.value || undefined,
  });

  const snippet = (name: string, label: string, hint: string) => {
    const box = h("textarea", { name, rows: 2, readonly: true, onfocus: (): void => box.select() });
    const copy = copyButton(share.copy(label), text, () => box.value);
    return {
      box,
      element: h("div", { class: "snippet" }, labelled(label, box), copy, h("p", { class: "hint" }, hint)),
    };
  };
  const frame = snippet("iframe", share.frame, share.frameHint);
  const script = snippet("script", share.script, share.scriptHint);

  const refresh = async () => {
    const chosen = attributes();
    setChildren(preview, h("fewest-puzzle", chosen));
    script.box.value = scriptSnippet(chosen);
    frame.box.value = await frameSnippet(chosen, share.pageTitle);
  };
  const save = () =>
    download(
      "puzzle.html",
      new Blob([offlinePage(attributes(), share.pageTitle, language.value || text.language)], {
        type: "text/html",
      }),
    );
  const unpublished = location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);

  const dialog = h(
    "dialog",
    { "aria-label": share.title, onclose: (): void => dialog.remove() },
    h(
      "div",
      { class: "row heading" },
      h("h2", {}, share.title),
      button(share.close, (): void => dialog.close()),
    ),
    h(
      "div",
      { class: "sharing" },
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "pair", onchange: refresh },
          labelled(app.views, mode),
          labelled(share.language, language),
        ),
        frame.element,
        script.element,
        h(
          "div",
          { class: "row" },
          button(share.download, save),
          h("p", { class: "hint" }, share.downloadHint),
        ),
        unpublished && h("p", { class: "hint" }, share.unpublished),
      ),
      preview,
    ),
  );
  void refresh();
  return dialog;
}
