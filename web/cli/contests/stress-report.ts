import { say } from "../words/locale.js";
import { type Group, groupsOf, meeting } from "./grouping.js";
import { type Case, fileOf, type SeededCases } from "./seeded-cases.js";
import { clauseFor } from "./traits.js";
import type { Failure, LoneFailure } from "./trials.js";

/** A longer input would push the other groups off the screen. */
const MOST_LINES = 60;
const LINES_OF_EXCERPT = 3;
const MOST_NUMBERS = 20;

export interface Findings {
  passed: Case[];
  /** Smallest first. */
  failed: LoneFailure[];
  /** A file of cases that each passed alone. */
  together?: Failure;
}

function inputOf(made: SeededCases, { cases }: Failure): string {
  const input = fileOf(
    made,
    cases.map(({ text }) => text),
  );
  const lines = input.trimEnd().split("\n");
  if (lines.length <= MOST_LINES) return input;
  const numbers = cases.map(({ number }) => number);
  const which = cases.length > MOST_NUMBERS ? say.someCases(cases.length) : say.numberedCases(numbers);
  const excerpt = lines.slice(0, LINES_OF_EXCERPT).join("\n");
  return `${excerpt}\n${say.moreLines(lines.length - LINES_OF_EXCERPT, which, made.format)}\n`;
}

function example(made: SeededCases, failure: Failure): string {
  const errors = failure.errors ? say.errorsEnded(failure.errors) : "";
  return say.failed(failure.detail, inputOf(made, failure), errors);
}

function whatTheyShare({ conditions, members }: Group<LoneFailure>, passed: Case[]): string {
  if (passed.length === 0) return "";
  if (conditions.length === 0) return say.noTrait(members.length);
  return say.shared(
    members.length,
    conditions.map(clauseFor),
    meeting(conditions, passed).length,
    passed.length,
  );
}

/** Each group of failures with its smallest case, and then the tally. */
export function failureReport(made: SeededCases, { passed, failed, together }: Findings): string {
  const kinds = [...new Set(failed.map(({ kind }) => kind))];
  const groups = kinds.flatMap((kind) =>
    groupsOf(
      failed.filter((failure) => failure.kind === kind),
      passed,
    ),
  );
  const parts = groups.map((group) => {
    const [smallest, ...others] = group.members as [LoneFailure, ...LoneFailure[]];
    const heading = say.failedOn(
      say.faults[smallest.kind],
      group.members.length,
      whatTheyShare(group, passed),
    );
    return `${heading}${others.length > 0 ? say.smallest : ""}\n${example(made, smallest)}`;
  });
  if (together) {
    const heading = say.onlyTogether(say.faults[together.kind]);
    parts.push(`${heading}\n${example(made, together)}`);
  }
  const untried = made.cases.length - passed.length - failed.length;
  const rest = untried > 0 ? say.untried(untried) : "";
  const tally = say.tally(made.cases.length, passed.length, !!together, failed.length, rest);
  return [...parts, tally].join("\n");
}
