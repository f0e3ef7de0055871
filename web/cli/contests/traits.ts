// Conditions on a case's traits, which its contest declares: see wasm/puzzle/contest_format.hpp.

import type { TraitWords } from "../../puzzles/definitions.js";
import { BadInput } from "../failure.js";
import { say } from "../words/locale.js";

/** A trait that makes no sense for a case, such as the steps of an unsolvable one, is absent. */
export type Traits = Record<string, boolean | number | undefined>;

/** A trait lies in a range, in which true counts as 1 and false as 0. */
export interface Condition {
  trait: string;
  least: number;
  most: number;
}

const wordsFor = (trait: string): TraitWords | undefined =>
  [say, ...Object.values(say.puzzles)].find(({ traits }) => traits?.[trait])?.traits?.[trait];

export const isNumeric = (trait: string) => typeof wordsFor(trait) === "string";

export const truthOf = (trait: string, truth: boolean): Condition => ({ trait, least: +truth, most: +truth });

export function holds({ trait, least, most }: Condition, traits: Traits): boolean {
  const value = Number(traits[trait]);
  return least <= value && value <= most;
}

export const traitNames = (cases: { traits: Traits }[]) => [
  ...new Set(cases.flatMap(({ traits }) => Object.keys(traits))),
];

/** A range is open at one end, as the grouping of failures makes them. */
export function clauseFor({ trait, least, most }: Condition): string {
  const words = wordsFor(trait) ?? trait;
  if (typeof words !== "string") return words[least === 1 ? 0 : 1];
  return most === Infinity ? say.traitAtLeast(words, least) : say.traitAtMost(words, most);
}

function usageOf(trait: string): string {
  const usage = isNumeric(trait) ? `${trait}=N..M` : trait;
  return `\n  ${usage.padEnd(16)} ${isNumeric(trait) ? wordsFor(trait) : clauseFor(truthOf(trait, true))}`;
}

/** `solvable`; its opposite, after `un`, `no-`, `non-` or `not-`; or `steps=5..20`, where either end may be left out. */
export function readCondition(text: string, names: string[], flag: string): Condition {
  const [name = "", range] = text
    .trim()
    .toLowerCase()
    .split(/\s*=\s*(.*)/);
  const trait = names.find((known) => known === name || known === name.replace(/^(un|no[nt]?)-?/, ""));
  if (!trait) {
    throw new BadInput(say.notATrait(flag, JSON.stringify(text), names.map(usageOf).join("")));
  }
  if (!isNumeric(trait)) {
    if (range === undefined) return truthOf(trait, name === trait);
    throw new BadInput(say.traitTakesNoValue(flag, trait));
  }
  const [, least, most = least] = range?.match(/^(\d*)(?:\.\.(\d*))?$/) ?? [];
  const condition = { trait, least: Number(least || 0), most: Number(most || Infinity) };
  if (name === trait && (least || most) && condition.least <= condition.most) return condition;
  throw new BadInput(say.traitNeedsRange(flag, trait));
}
