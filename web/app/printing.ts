// Printing the page prints figures of what is on it, and none of its controls.
import { OFFERS, type Offer } from "../course/save/offer.js";
import { h } from "../elements/dom.js";
import { isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { runErrands } from "../engine/errands.js";
import { type Choices, compose } from "../figures/compose.js";
import { printInstead } from "./paper.js";

/** A browser will not wait for the worker, so any search has to be made at once, and briefly. */
const MOST_SECONDS = 2;

function choicesFor({ figures: [figure], secret, step }: Offer): Choices[] {
  const puzzle = { figure: "board", hideAnswers: true };
  if (figure === "board") return secret ? [puzzle] : [puzzle, { figure: "strip" }];
  return figure ? [{ figure, expanded: step || undefined }] : [];
}

function figuresFor(offer: Offer): Element[] {
  const { core, text } = offer.host;
  const request = { ...offer.request, maxSeconds: MOST_SECONDS };
  offer.reveal?.();
  return choicesFor(offer).flatMap((choices) => {
    const sheet = runErrands(core, compose(core, request, { ...choices, lang: text.language }, offer.known));
    return isDiagnostic(sheet)
      ? []
      : new DOMParser().parseFromString(sheet.svg(), "image/svg+xml").documentElement;
  });
}

/** The figures are those of the Save button that `find` gives. With none, the page prints as it looks. */
export function printFigures(find: () => Element | null | undefined, signal: AbortSignal): void {
  printInstead(() => {
    const button = find();
    const offer = button && OFFERS.get(button)?.();
    const figures = offer ? figuresFor(offer) : [];
    return figures.length > 0 ? h("div", { class: "fewest-figures" }, ...figures) : undefined;
  }, signal);
}
