import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Core } from "../../engine/core.js";
import type { Arguments } from "../arguments.js";
import { BadInput, causeOf, EXIT } from "../failure.js";
import { complain, errorsGoToTerminal, print } from "../streams.js";
import { say } from "../words/locale.js";
import { fileOf, judged, seededCases } from "./seeded-cases.js";

const holdsText = (path: string, text: string) =>
  statSync(path).size === Buffer.byteLength(text) && readFileSync(path, "utf8") === text;

/** Writes nothing if one of the names is taken by a file with other contents. */
function writeNewFiles(folder: string, files: { path: string; text: string }[]): void {
  try {
    const other = files.find(({ path, text }) => existsSync(path) && !holdsText(path, text));
    if (other) throw new BadInput(say.fileDiffers(other.path));
    mkdirSync(folder, { recursive: true });
    for (const { path, text } of files) if (!existsSync(path)) writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(say.cannotWriteIn(folder, causeOf(error)));
  }
}

export function casesCommand(core: Core, [format]: string[], args: Arguments): number {
  const folder = args.flags.output;
  if (folder === "") throw new BadInput(say.noOutputFolder);
  const made = seededCases(core, format, args);
  const count = made.cases.length;
  if (folder === undefined) {
    print(fileOf(made, made.cases));
    if (made.singleCase && count > 1 && errorsGoToTerminal()) complain(say.readsOneCase(format));
    return EXIT.answered;
  }
  const files = made.cases.flatMap((text, at) => [
    { path: join(folder, `${at + 1}.in`), text: fileOf(made, [text]) },
    { path: join(folder, `${at + 1}.out`), text: judged(core, made, [text], "answers") },
  ]);
  writeNewFiles(folder, files);
  print(say.wroteCases(count, folder));
  return EXIT.answered;
}
