// A worksheet as one file, for a class, a gradebook or a printer.
import type { Core } from "../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Errands } from "../engine/errands.js";
import { messagesFor } from "../messages/languages.js";
import { Dealer } from "../state/worksheet/deal.js";
import type { Sheet } from "../state/worksheet/sheet.js";
import { MESSAGES } from "./messages.js";
import { leftOutOfMoodle, moodleXml } from "./moodle.js";
import { inlineScript } from "./page.js";
import { type Copies, paperPage } from "./paper.js";
import { scormPackage } from "./scorm/package.js";
import { sheetPage } from "./sheet-page.js";
import { type Source, variantName } from "./source.js";

export { leftOutOfMoodle } from "./moodle.js";
export { MOST_VARIANTS, USUAL_VARIANTS } from "./paper.js";

export const EXPORTS = {
  html: { type: "text/html", extension: "html" },
  scorm: { type: "application/zip", extension: "zip" },
  moodle: { type: "application/xml", extension: "xml" },
  paper: { type: "text/html", extension: "html" },
};

export interface ExportOptions extends Copies, Pick<Source, "onProgress"> {
  as: keyof typeof EXPORTS;
  /** For `html` and `scorm`: the text of a classic script that defines `<fewest-worksheet>`. */
  script: string;
  lang?: string;
}

export interface Exported {
  bytes: Uint8Array<ArrayBuffer>;
  type: string;
  /** Without its dot. */
  extension: string;
  /** The questions that the format cannot ask, from 1. */
  leftOut: number[];
}

const utf8 = (text: string) => new TextEncoder().encode(text);

function* bytesOf(source: Source, options: ExportOptions): Errands<Exported["bytes"] | Diagnostic> {
  const { as, script } = options;
  if (as === "moodle" || as === "paper") {
    const text = yield* as === "moodle" ? moodleXml(source) : paperPage(source, options);
    return typeof text === "string" ? utf8(text) : text;
  }
  // The teacher has to hear of a sheet that cannot be dealt before the class does.
  const hand = yield* source.dealer.deal(variantName(1));
  if (isDiagnostic(hand)) return hand;
  return as === "html" ? utf8(sheetPage(source, inlineScript(script))) : scormPackage(source, script);
}

/** Takes a sheet that readSheet() gave. */
export function* exportSheet(
  core: Core,
  sheet: Sheet,
  options: ExportOptions,
): Errands<Exported | Diagnostic> {
  const text = messagesFor(options.lang);
  const words = MESSAGES[text.language];
  const title = sheet.title.trim() || words.untitled;
  const source = {
    core,
    sheet,
    dealer: new Dealer(core, sheet),
    title,
    text,
    words,
    onProgress: options.onProgress,
  };
  const bytes = yield* bytesOf(source, options);
  if (isDiagnostic(bytes)) return bytes;
  return { bytes, ...EXPORTS[options.as], leftOut: options.as === "moodle" ? leftOutOfMoodle(sheet) : [] };
}
