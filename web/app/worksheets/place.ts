import type { Attributes } from "../../elements/link.js";

const STEPS = ["questions", "preview", "share", "mark"] as const;

export type Step = (typeof STEPS)[number];

/** Where the teacher is: in one of this browser's sheets, or with no `id` at the list of them. */
export interface Place {
  id?: string;
  step?: Step;
}

const LIST = "list";

export const addressOf = ({ id = LIST, step }: Place): Attributes => ({ worksheets: id, step });

export function placeAt({ worksheets: id, step }: Attributes): Place | undefined {
  if (id === undefined) return undefined;
  return id && id !== LIST ? { id, step: STEPS.find((name) => name === step) ?? "questions" } : {};
}
