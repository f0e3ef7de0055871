import { isOwn } from "../../elements/extension.js";
import { iconButton } from "../../elements/icons.js";
import { searchPictureOf } from "../../elements/lab/picture.js";
import {
  type GivenRequest,
  type Mode,
  type ModeClass,
  type ModeHost,
  optionsOf,
} from "../../elements/mode.js";
import { kindOf, puzzleKinds } from "../../engine/kinds.js";
import { overlaysOf } from "../../figures/compose.js";
import type { Known } from "../../figures/subject.js";
import type { Messages } from "../../messages/english.js";
import { saveDialog } from "./dialog.js";
import { MESSAGES } from "./messages.js";
import { OFFERS, type Offer } from "./offer.js";

/** The dialog goes beside the view and not in it, so that the view does not take its keys. */
export function saveButton(text: Messages, offer: () => Offer): HTMLButtonElement {
  const open = () => button.getRootNode().appendChild(saveDialog(offer())).showModal();
  const button = iconButton("save", MESSAGES[text.language].title, open);
  button.classList.add("corner", "save");
  OFFERS.set(button, offer);
  return button;
}

/** The figures of a puzzle and its route. */
export function routeFigures({ core }: Offer["host"], { puzzle }: GivenRequest): string[] {
  const kind = kindOf(core, puzzle);
  return ["board", "strip", "animation", ...(kind ? overlaysOf(kind) : [])];
}

/** A mode with a chart says what is on it. */
type Source = Mode & { known?: Known };

function offerOf(host: ModeHost, name: string, mode: Source, given: GivenRequest): Offer {
  const { core, desk } = host;
  const request = { ...given, puzzle: given.puzzle ?? puzzleKinds(core)[0]?.name, moves: undefined };
  const { known = {}, secret, playback } = mode;
  if (name === "heuristics" || name === "experiments") {
    const ready = known.compared ?? known.chart ?? (name === "heuristics" && !isOwn(request.heuristic));
    return { host, request, known, figures: ready ? [name] : [] };
  }
  if (name === "lab" || name === "race") {
    const searches =
      searchPictureOf(core, request)?.kind === "wave" ? ["search", "tree"] : ["tree", "search"];
    const figures = [...(name === "lab" ? searches : [name]), "board"];
    return { host, request, figures, step: playback?.settledStep };
  }
  if (secret) return { host, request, figures: ["board"], secret };
  mode.keep?.();
  // An unproven route might not be found again.
  const { search } = desk.work;
  const route = search?.options === optionsOf(request) ? (search.watched ?? search.best) : undefined;
  return {
    host,
    request,
    figures: routeFigures(host, request),
    known: { route },
    reveal: mode.reveal?.bind(mode),
  };
}

/** The mode, with a Save button. `name` says which figures it offers. */
export function saving(Mode: ModeClass, name: string): ModeClass {
  return class extends Mode {
    #request: GivenRequest = {};

    constructor(host: ModeHost) {
      super(host);
      this.element.append(saveButton(host.text, () => offerOf(host, name, this, this.#request)));
    }

    /** A figure of the puzzle before would mislead. */
    override open(request: GivenRequest): void {
      this.#closeDialog();
      this.#request = request;
      super.open(request);
    }

    override close(): void {
      this.#closeDialog();
      super.close();
    }

    #closeDialog(): void {
      this.element.parentNode?.querySelector<HTMLDialogElement>(".save-dialog")?.close();
    }
  };
}
