import type { Counted } from "../engine/contract.js";
import { goalLine } from "./describe.js";
import { asLines } from "./results.js";
import { say } from "./words/locale.js";

/** The count is in plain digits and comes first, where a script looks for it. */
export function describeRoutes(result: Counted, letters?: string): string {
  const { count, steps, routes, understood } = result;
  const listed = routes.filter(Boolean);
  const lines = [
    say.routes(count, steps),
    ...listed,
    count !== String(routes.length) && listed.length > 0 && say.firstRoutes(listed.length),
    listed.length > 0 && letters,
    understood,
    goalLine(result),
  ];
  return asLines(lines);
}
