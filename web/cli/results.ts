import type { Invalid } from "../engine/contract.js";
import type { Arguments } from "./arguments.js";
import { BadInput } from "./failure.js";
import { print } from "./streams.js";

/** Those that there are, a line each. */
export const asLines = (lines: (string | false | undefined)[]) => `${lines.filter(Boolean).join("\n")}\n`;

export const asJson = (result: object) => `${JSON.stringify(result)}\n`;

/** Stops at a result that is `invalid`, which `--json` prints all the same. */
export function valid<Result extends object>(result: Result, { flags }: Arguments): Exclude<Result, Invalid> {
  if (!("error" in result)) return result as Exclude<Result, Invalid>;
  if (flags.json) print(asJson(result));
  throw new BadInput((result.error as Invalid["error"]).message);
}
