import { wantsCourse, withoutIdleCode } from "../course/own/sharing.js";
import { copyButton } from "../elements/clipboard.js";
import { button, h, labelled, options, setChildren, setOnlyChild } from "../elements/dom.js";
import { download } from "../elements/download.js";
import type { PuzzleEventMap } from "../elements/events.js";
import type { Attributes } from "../elements/link.js";
import type { Core } from "../engine/core.js";
import { kebabCase } from "../engine/request.js";
import type { PageMessages } from "./messages/english.js";
import { termsSettings } from "./share-terms.js";
import { frameSnippet, isUnpublished, offlinePage, pageLink, puzzleLink, scriptSnippet } from "./snippets.js";
import { toyWords } from "./toys/messages.js";
import { EMBEDDED, needsPage, withoutIdleMethod } from "./toys/sharing.js";

/** A box of text to copy. `copied` is told when the user does. */
export function snippet(
  name: string,
  { label, hint }: { label: string; hint: string },
  text: PageMessages,
  copied?: () => void,
) {
  const box = h("textarea", { name, rows: 2, readonly: true, onfocus: (): void => box.select() });
  const copy = copyButton(text.share.copy(label), text, () => box.value);
  if (copied) {
    copy.addEventListener("click", copied);
    for (const type of ["copy", "dragstart"]) box.addEventListener(type, copied);
  }
  return {
    box,
    element: h("div", { class: "snippet" }, labelled(label, box), copy, h("p", { class: "hint" }, hint)),
  };
}

const openingAt = (place: number): Attributes => ({ expanded: place > 0 ? String(place) : undefined });

/** A dialog that offers the puzzle for embedding, with a preview at the page's `place`. It removes itself when closed. */
export function shareDialog(
  core: Core,
  shared: Attributes,
  place: number | undefined,
  text: PageMessages,
): HTMLDialogElement {
  const { share, app } = text;
  const modes = Object.entries(app.modes).filter(([name]) => name !== "edit");
  const select = (name: string, labels: Record<string, string>) => h("select", { name }, ...options(labels));
  const mode = select("mode", Object.fromEntries(modes));
  const language = select("lang", { "": share.automatic, en: "English", "zh-Hans": "简体中文" });
  const theme = select("theme", { "": share.automatic, ...share.themes });
  mode.value = shared.mode ?? "";
  mode.value ||= "solution";
  const terms = termsSettings(shared, text);
  /** What the preview shows, and so what is shared. A game starts afresh, whatever its author has played. */
  let chosen: Attributes = { ...shared, moves: undefined };
  if (place !== undefined && ["lab", "race"].includes(mode.value)) Object.assign(chosen, openingAt(place));

  const way = (name: keyof typeof share.ways) => snippet(name, share.ways[name], text);
  const [link, frame, script] = [way("link"), way("iframe"), way("script")];
  const save = () => {
    const page = offlinePage(withoutIdleCode(core, chosen), share.pageTitle, language.value || text.language);
    download(`fewest-${shared.puzzle}-${mode.value}.html`, new Blob([page], { type: "text/html" }));
  };
  const pageOnly = h("p", { class: "hint", hidden: true }, toyWords(text).pageOnly);
  const ways = h(
    "div",
    { class: "stack" },
    isUnpublished() && h("p", { class: "warning" }, share.unpublished),
    link.element,
    pageOnly,
    frame.element,
    script.element,
  );
  const offline = button(share.download, save, { title: share.downloadHint });

  const preview = h("div", { class: "preview" });
  const offer = h("div");
  const refusal = h("p", { class: "error", role: "alert" }, share.invalid);
  const showOffer = (valid: boolean) => {
    setOnlyChild(offer, valid ? ways : refusal);
    offline.disabled = !valid;
  };
  let writing = false;
  /** A long link takes a while to pack, and a search that is playing changes it every frame. */
  const write = async () => {
    if (writing) return;
    writing = true;
    for (let written: Attributes | undefined; written !== chosen; ) {
      written = chosen;
      const attributes = withoutIdleMethod(withoutIdleCode(core, written));
      const embeds = !needsPage(attributes);
      frame.element.hidden = script.element.hidden = !embeds;
      pageOnly.hidden = embeds;
      preview.classList.toggle(EMBEDDED, embeds);
      preview.classList.toggle("without-course", embeds && !wantsCourse(core, attributes));
      script.box.value = scriptSnippet(core, attributes);
      link.box.value = await (embeds ? puzzleLink(core, attributes) : pageLink(attributes));
      frame.box.value = frameSnippet(link.box.value, share.pageTitle);
    }
    writing = false;
  };
  const follow = (change: Attributes) => {
    chosen = { ...chosen, ...change };
    void write();
  };
  const listeners = {
    onplace: ({ detail }: PuzzleEventMap["place"]) => follow(openingAt(detail.place)),
    onerror: () => showOffer(false),
    onedit({ detail }: PuzzleEventMap["edit"]) {
      // An author who tries out an exercise is not setting it.
      if (chosen.mode === "exercise") return;
      const edited = Object.entries(detail).map(([field, value]) => [
        kebabCase(field),
        String(value) || undefined,
      ]);
      follow(Object.fromEntries(edited));
      mode.value = chosen.mode ?? mode.value;
      // The preview opens the new request, and says so again if that too has an error.
      showOffer(true);
    },
  };
  const refresh = () => {
    follow({
      ...(mode.value !== chosen.mode && { moves: undefined, expanded: undefined }),
      mode: mode.value,
      ...terms.read(mode.value),
      lang: language.value || undefined,
      theme: theme.value || undefined,
    });
    showOffer(true);
    setChildren(preview, h("fewest-puzzle", { ...chosen, ...listeners }));
  };
  const settings = [
    labelled(app.views, mode),
    labelled(share.language, language),
    labelled(share.theme, theme),
    ...terms.fields,
  ];
  const dialog = h(
    "dialog",
    { class: "sharing", "aria-label": share.title, onclose: (): void => dialog.remove() },
    h(
      "div",
      { class: "stack" },
      h("h2", {}, share.title),
      h("div", { class: "settings", oninput: refresh }, ...settings),
      offer,
      h(
        "div",
        { class: "row share-actions" },
        offline,
        button(share.close, (): void => dialog.close()),
      ),
    ),
    preview,
  );
  refresh();
  return dialog;
}
