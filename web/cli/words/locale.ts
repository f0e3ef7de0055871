import { wordResultsIn } from "../../engine/reports.js";
import { english, type Words } from "./english/index.js";
import { languageOf, loadChinese, type Wording } from "./errors.js";

// These change once the arguments are read, so read them only when they are needed.

/** The command's sentences. */
export let say: Words = english;

/** For errors on standard error. */
export let errorWording: Wording = { inChinese: false, sources: {} };

/** For the engine's results. In JSON, they are worded as the API words them. */
export let resultWording = errorWording;

function locale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl knows the system's language on Windows too. Its other classes take tens of milliseconds to start.
  return LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale;
}

/** What programs read is the same in every locale. */
export function speakTo(reader: "person" | "program", sources: Wording["sources"] = {}): void {
  errorWording = { inChinese: reader === "person" && /^zh(?![a-z])/i.test(locale()), sources };
  if (errorWording.inChinese) say = loadChinese();
  if (reader === "person") resultWording = errorWording;
  wordResultsIn(languageOf(resultWording));
}
