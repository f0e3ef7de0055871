import fc from "fast-check";
import { OPPOSITE } from "./oracles.js";

/** So many random rolls on the plane and then back again, which deflate poorly. */
export function detour(rolls, seed) {
  const out = fc.sample(fc.noBias(fc.constantFrom(..."UDLR")), { numRuns: rolls, seed });
  return [...out, ...out.toReversed().map((letter) => OPPOSITE[letter])].join("");
}
