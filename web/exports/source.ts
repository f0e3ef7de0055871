import type { Core } from "../engine/core.js";
import type { Messages } from "../messages/english.js";
import type { Dealer } from "../state/worksheet/deal.js";
import type { Sheet } from "../state/worksheet/sheet.js";
import type { ExportWords } from "./messages.js";

/** What every format is made from. */
export interface Source {
  core: Core;
  sheet: Sheet;
  dealer: Dealer;
  /** Never empty. */
  title: string;
  text: Messages;
  words: ExportWords;
  onProgress?: (done: number, total: number) => void;
}

/** The student whom a variant is dealt to, which is the same in every language. */
export const variantName = (number: number) => `variant ${number}`;
