import { h, labelled, options } from "../elements/dom.js";
import type { Attributes } from "../elements/link.js";
import { askNamed, readTerms, type Terms } from "../state/terms.js";
import { DEFAULTS, LIMITS } from "../state/worksheet/sheet.js";
import type { PageMessages } from "./messages/english.js";

/** The Share dialog's settings for an exercise: what it asks for, and how many attempts it gives. */
export function termsSettings(shared: Attributes, { share }: PageMessages) {
  const ask = h("select", { name: "ask" }, ...options(share.asks));
  const attempts = h("input", {
    name: "attempts",
    type: "number",
    min: 1,
    max: LIMITS.attempts,
    value: shared.attempts,
  });
  ask.value = askNamed(shared.ask) ?? "";
  ask.selectedIndex = Math.max(ask.selectedIndex, 0);
  const fields = [labelled(share.ask, ask), labelled(share.attempts, attempts)];
  fields[0]?.classList.add("ask");

  /** Shows the fields that suit the mode, and gives their attributes. */
  function read(mode: string): Attributes {
    const exercise = mode === "exercise";
    for (const field of fields) field.hidden = !exercise;
    const usual = readTerms({ ask: ask.value }) as Terms | undefined;
    const given = ask.value === "expansions" ? DEFAULTS.count : usual?.attempts;
    attempts.placeholder = String(given ?? share.unlimited);
    attempts.disabled = ask.value === "solvable";
    if (attempts.disabled) attempts.value = "";
    return { ask: (exercise && ask.value) || undefined, attempts: (exercise && attempts.value) || undefined };
  }
  return { fields, read };
}
