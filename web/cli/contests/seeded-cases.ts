// The cases that `cases` writes and `stress` runs.

import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Judge } from "../../engine/judge.js";
import { faultIn } from "../../engine/request.js";
import { seedAfter } from "../../engine/seeds.js";
import { type Arguments, countFrom } from "../arguments.js";
import { BadInput } from "../failure.js";
import { complain } from "../streams.js";
import { say } from "../words/locale.js";
import { holds, readCondition, type Traits, traitNames } from "./traits.js";

/** A smaller file is mostly edge cases, which are the same for every seed. */
const LEAST_TO_DRAW = 100;
const MOST_DRAWS = 200;
const MOST_BARREN_DRAWS = 10;

/** Far from the small seeds that people choose, so that neighbouring seeds share no draws. */
const SEEDS_APART = 1_000_003;

export interface SeededCases {
  format: string;
  /** The file begins with the number of cases. */
  counted: boolean;
  /** The judge gives a program one case a file. */
  singleCase: boolean;
  footer: string;
  cases: string[];
}

export interface Case {
  text: string;
  traits: Traits;
}

export const fileOf = ({ counted, footer }: SeededCases, cases: string[]) =>
  `${counted ? `${cases.length}\n` : ""}${cases.join("")}${footer}`;

/** What the judge gives for a file of these cases. */
export function judged(core: Core, made: SeededCases, cases: string[], wanted: "answers" | "traits"): string {
  const judge = Judge.open(core, made.format, wanted);
  if (isDiagnostic(judge)) throw new BadInput(judge);
  const { output, error } = judge.feed(fileOf(made, cases));
  judge.close();
  if (error) throw new BadInput(error);
  return output;
}

export function withTraits(core: Core, made: SeededCases, cases = made.cases): Case[] {
  const lines = judged(core, made, cases, "traits").split("\n");
  return cases.map((text, at) => ({ text, traits: JSON.parse(lines[at] ?? "{}") }));
}

function draw(core: Core, format: string, seed: number, count: number): SeededCases {
  const made: SeededCases | Diagnostic =
    faultIn("seed", seed) ?? JSON.parse(core.seededCases(format, seed, count));
  if (isDiagnostic(made)) throw new BadInput(made);
  return { ...made, format };
}

function filterFrom({ flags: { only = [], without = [] } }: Arguments, names: string[]) {
  const read = (lists: string[], flag: string) =>
    lists.flatMap((list) => list.split(",")).map((text) => readCondition(text, names, flag));
  const [wanted, unwanted] = [read(only, "--only"), read(without, "--without")];
  return ({ traits }: Case) =>
    wanted.every((condition) => holds(condition, traits)) &&
    !unwanted.some((condition) => holds(condition, traits));
}

/** Those of the seed's cases that the flags let through, then as many more from other seeds as make up the count. */
function narrowed(core: Core, made: SeededCases, args: Arguments): string[] {
  const count = made.cases.length;
  const seed = args.fields.seed ?? 0;
  // Any few cases include a solvable one, which has every trait.
  const fits = filterFrom(args, traitNames(withTraits(core, draw(core, made.format, 0, 4))));
  const seen = new Set<string>();
  let kept: string[] = [];
  for (
    let draws = 0, barren = 0;
    kept.length < count && draws < MOST_DRAWS && barren < MOST_BARREN_DRAWS;
    draws++
  ) {
    const { cases } =
      draws === 0
        ? made
        : draw(core, made.format, seedAfter(seed, draws * SEEDS_APART), Math.max(count, LEAST_TO_DRAW));
    const fresh = cases.filter((text) => !seen.has(text) && seen.add(text));
    const found = withTraits(core, made, fresh).filter(fits);
    kept = kept.concat(found.map(({ text }) => text));
    barren = found.length > 0 ? 0 : barren + 1;
  }
  if (kept.length === 0) throw new BadInput(say.noCaseFits(made.format));
  if (kept.length < count) complain(say.fewCasesFit(kept.length, count));
  return kept.slice(0, count);
}

export function seededCases(core: Core, format: string | undefined, args: Arguments): SeededCases {
  if (!format) throw new BadInput(say.noFormat);
  const made = draw(core, format, args.fields.seed ?? 0, countFrom(args, 100));
  return args.flags.only || args.flags.without ? { ...made, cases: narrowed(core, made, args) } : made;
}
