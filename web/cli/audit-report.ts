// An audit in words, with the two verdicts first.

import type { Audited, Effort, Misestimate, Rival } from "../engine/contract.js";
import { goalLine } from "./describe.js";
import { asLines } from "./results.js";
import { say } from "./words/locale.js";

const number = (value: number, digits = 3) =>
  value.toLocaleString("en-US", { maximumFractionDigits: digits });

const place = ({ position, path }: Pick<Misestimate, "position" | "path">) =>
  path ? say.after(position, path) : position;

const misestimate = (example: Misestimate, label = say.nearest) =>
  say.misestimate(
    label,
    place(example),
    number(example.estimate, 9),
    example.distance === 0 ? say.isGoal : say.solvedBy(example.moves, example.distance),
  );

function admissibility({ admissible, overestimates, overestimate }: Audited): string[] {
  if (overestimate) return [say.notAdmissible(number(overestimates)), misestimate(overestimate)];
  return [admissible ? say.admissible : say.noOverestimate];
}

function consistency({ consistent, inconsistencies, inconsistency: drop }: Audited): string[] {
  if (!drop) return [consistent ? say.consistent : say.noInconsistency];
  return [
    say.notConsistent(number(inconsistencies)),
    say.drop(place(drop), number(drop.estimate, 9), drop.move, drop.next, number(drop.nextEstimate, 9)),
  ];
}

function scopeLine({ scope, states, window, deadEnds }: Audited): string {
  if (scope === "window") return say.triedWindow(number(states), window);
  if (scope === "sample") return say.triedSample(number(states));
  return say.triedAll(number(states), deadEnds > 0 ? say.deadEnds(number(deadEnds)) : "");
}

const rivalLine = ({ heuristic, higher, lower, meanEstimate }: Rival) =>
  say.rival(heuristic, number(meanEstimate, 2), higher, lower);

function effortLine({ steps, boards, yours, ours, longer }: Effort): string {
  const mean = (expanded?: number) => (expanded === undefined ? say.tooMany : number(expanded, 1));
  const spoilt = longer > 0 ? say.spoilt(longer) : "";
  return say.effortAt(steps, boards, mean(yours), mean(ours), spoilt);
}

export function describeAudit(audit: Audited): string {
  const { exact, underestimate, meanEstimate, meanDistance, rivals, effort = [] } = audit;
  const lines = [
    ...admissibility(audit),
    ...consistency(audit),
    scopeLine(audit),
    say.exactOn(exact, number(meanEstimate, 2), number(meanDistance, 2)),
    underestimate && audit.scope === "window" && misestimate(underestimate, say.nearestLow),
    say.besideOurs,
    ...rivals.map(rivalLine),
    effort.length > 0 && say.effortHeading(rivals[0]?.heuristic),
    ...effort.map(effortLine),
    audit.understood,
    goalLine(audit),
  ];
  return asLines(lines);
}
