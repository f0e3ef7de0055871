import { mayBeBlocked } from "../../elements/blocked-save.js";
import { button, h, labelled, options, setChildren, setText } from "../../elements/dom.js";
import { download } from "../../elements/download.js";
import { errorText, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { kindOf } from "../../engine/kinds.js";
import { compose } from "../../figures/compose.js";
import type { Sheet } from "../../figures/sheet.js";
import { figuresOf } from "../../puzzles/figures.js";
import { Latest } from "../../state/latest.js";
import { inWorker } from "../../worker/errands.js";
import { addressOf, FILES, type Format } from "./files.js";
import { MESSAGES } from "./messages.js";
import type { Offer } from "./offer.js";

/** The reader's last choices, which the next figure starts from. */
const preferred = { blackAndWhite: false, svg: false };

function checkbox(text: string, checked: boolean, onchange: () => void) {
  const box = h("input", { type: "checkbox", checked, onchange });
  return [box, h("label", {}, box, text)] as const;
}

/** Chooses a figure, shows it, and saves or copies it. It removes itself when it is closed. */
export function saveDialog({
  host,
  request,
  figures,
  known,
  step,
  secret,
  reveal,
}: Offer): HTMLDialogElement {
  const { core, text } = host;
  const words = MESSAGES[text.language];
  const kind = kindOf(core, request.puzzle);
  const overlays = kind && figuresOf(kind.name).overlays;
  const names = figures.map((name) => [name, overlays?.[name]?.name[text.language] ?? words.figures[name]]);
  const latest = new Latest();
  let signal: AbortSignal;
  let sheet: Sheet | undefined;

  const choose = () => {
    // Whoever asks for a solution's figure wants its answer.
    if (reveal && figure.value !== "board") hidden.checked = false;
    void draw();
  };
  const figure = h("select", { onchange: choose }, ...options(Object.fromEntries(names)));
  const chooseFormat = () => {
    preferred.svg = format.value === "svg";
    say("");
  };
  const format = h("select", { onchange: chooseFormat });
  const [grey, greyLabel] = checkbox(words.blackAndWhite, preferred.blackAndWhite, draw);
  const [hidden, hiddenLabel] = checkbox(words.hideAnswers, !!(secret || reveal), draw);
  const [soFar, soFarLabel] = checkbox(words.soFar, true, draw);
  const preview = h("div", { class: "figure-preview" });
  const status = h("p", { class: "hint", role: "status" });
  // Where the file may have been dropped, a note asks about it instead.
  const saved = mayBeBlocked() ? "" : words.saved;
  const save = button(words.save, () => take(saveFile, saved), { class: "primary" });
  const copy = button(words.copy, () => take(copyFile, words.copied));
  hidden.disabled = !!secret;
  hiddenLabel.hidden = !figures.includes("board");
  soFarLabel.hidden = !step;

  function say(sentence: string, busy = false): void {
    setText(status, sentence);
    dialog.ariaBusy = String(busy);
    save.disabled = !sheet;
    // No clipboard takes a GIF.
    copy.disabled = !sheet || format.value === "gif";
  }

  async function draw(): Promise<void> {
    signal = latest.begin();
    sheet = undefined;
    preferred.blackAndWhite = grey.checked;
    if (!figure.value) return say(words.runFirst);
    say(words.drawing, true);
    if (!hidden.checked) reveal?.();
    const choices = {
      figure: figure.value,
      blackAndWhite: grey.checked,
      hideAnswers: hidden.checked,
      lang: text.language,
      expanded: (soFar.checked && step) || undefined,
    };
    const drawing = signal;
    const drawn = await inWorker(
      host.connection,
      compose(core, request, choices, known),
      drawing,
      host.estimatorFor,
    );
    if (!drawn || drawing.aborted) return;
    sheet = isDiagnostic(drawn) ? undefined : drawn;
    setChildren(preview, sheet && h("img", { src: addressOf(sheet.svg()), alt: sheet.title }));
    setChildren(
      format,
      ...options({ ...(sheet?.seconds.length ? { gif: "GIF" } : { png: "PNG" }), svg: "SVG" }),
    );
    if (preferred.svg) format.value = "svg";
    say(isDiagnostic(drawn) ? errorText(drawn, text.diagnostics) : "");
  }

  async function saveFile(sheet: Sheet): Promise<void> {
    const name = `${kind?.name}-${figure.value}.${format.value}`;
    download(name, await FILES[format.value as Format](sheet, signal));
  }

  /** Safari allows the write only while the click lasts, so the picture is promised. */
  function copyFile(sheet: Sheet): Promise<void> {
    if (format.value === "svg") return navigator.clipboard.writeText(sheet.svg());
    return navigator.clipboard.write([new ClipboardItem({ "image/png": FILES.png(sheet) })]);
  }

  async function take(way: typeof saveFile, done: string): Promise<void> {
    if (!sheet || dialog.ariaBusy === "true") return;
    const taking = signal;
    say(words.drawing, true);
    try {
      await way(sheet);
      if (!taking.aborted) say(done);
    } catch {
      if (!taking.aborted) say(words.failed);
    }
  }

  const onclose = () => {
    latest.abort();
    dialog.remove();
  };
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "save-dialog", lang: text.language, "aria-label": words.title, onclose },
    h("h2", {}, words.title),
    h(
      "div",
      { class: "figure-choices" },
      h(
        "div",
        { class: "row", hidden: figures.length === 0 },
        labelled(words.figure, figure),
        labelled(words.format, format),
      ),
      h("div", { class: "row", hidden: figures.length === 0 }, greyLabel, hiddenLabel, soFarLabel),
      h(
        "div",
        { class: "row" },
        save,
        copy,
        button(words.close, () => dialog.close()),
      ),
      status,
    ),
    preview,
  );
  void draw();
  return dialog;
}
