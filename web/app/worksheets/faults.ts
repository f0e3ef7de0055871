import { type Diagnostic, errorText, errorTextInField } from "../../engine/diagnostics/diagnostic.js";
import type { Host } from "./host.js";

/** In a form's words, where the usual ones speak of JSON. With `placed`, it names the field. */
export function faultText({ text, words }: Host, fault: Diagnostic, placed = false): string {
  const { code, field } = fault;
  if (code === "start-or-steps" && !placed)
    return field === "start" ? words.faults.startMissing : words.faults.range(1);
  if (code === "range-expected") return words.faults.range(Number(fault.values.least));
  if (code === "ask-unsuited") return words.faults.unsuited;
  if (code === "field-unknown") return words.faults.unknown(field ?? "");
  return (placed ? errorText : errorTextInField)(fault, text.diagnostics);
}
