// It needs no engine, so that a SCORM package's runtime can carry it.
import type { Dealt } from "./deal.js";
import { rounded } from "./sheet.js";
import type { Judgement } from "./standing.js";

const SHARES: Partial<Record<Judgement["outcome"], number>> = { right: 1, longer: 0.5 };

/** The best attempt's share of the points, or the mean of the turns'. */
export function scoreOf({ ask, attempts, points }: Dealt, outcomes: Judgement["outcome"][]): number {
  const shares = outcomes.map((outcome) => SHARES[outcome] ?? 0);
  const sum = shares.reduce((total, each) => total + each, 0);
  return rounded((ask === "expansions" ? sum / attempts : Math.max(0, ...shares)) * points);
}
