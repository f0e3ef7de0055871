import { join } from "node:path";
import { wordResultsIn } from "../../engine/reports.js";
import { english, type Words } from "./english/index.js";

/** The command's sentences. They are English until `followLocale()`, so read them only when they are needed. */
export let say: Words = english;

function locale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl knows the system's language on Windows too. Its other classes take tens of milliseconds to start.
  return LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale;
}

export function followLocale(): void {
  if (!/^zh(?![a-z])/i.test(locale())) return;
  const { chinese }: typeof import("./chinese/index.js") = require(join(__dirname, "chinese.cjs"));
  say = chinese;
  wordResultsIn(say.diagnostics);
}
