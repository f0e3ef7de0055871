import type { Invalid, Limit, RequestInput, Stats, Understood, Unsolvable } from "./contract.js";
import { publicResult, type Reports, withUnderstood } from "./reports.js";

export interface RoutesRequest extends RequestInput {
  /** The most routes to list: from 0 to 10,000, and 10 by default. */
  list?: number;
}

export interface Counted extends Understood {
  status: "counted";
  /** The optimum. */
  steps: number;
  /** How many routes have it, exactly, in decimal. It may be far past 2^64. */
  count: string;
  /** The first `list`, in the alphabetical order of their letters when spelled out. */
  routes: string[];
  stats: Stats;
}

export type RoutesResult = Counted | Unsolvable | Limit | Invalid;

export const publicRoutes = (report: Reports["routes"]): RoutesResult =>
  report.status === "counted" ? withUnderstood(report) : (publicResult(report) as RoutesResult);
