import type { Counted } from "../engine/contract.js";
import { count as counted } from "../messages/numbers.js";
import { goalLine } from "./describe.js";

/** The count is in plain digits and comes first, where a script looks for it. */
export function describeRoutes(result: Counted, letters?: string): string {
  const { count, steps, routes, understood } = result;
  const listed = routes.filter(Boolean);
  const lines = [
    `${count} shortest ${count === "1" ? "route" : "routes"}, of ${counted(steps, "move")}.`,
    ...listed,
    count !== String(routes.length) &&
      listed.length > 0 &&
      `${listed.length === 1 ? "This is the first" : `These are the first ${listed.length}`}; --list shows more.`,
    listed.length > 0 && letters,
    understood,
    goalLine(result),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
