// The files that `fewest worksheet` reads and writes.

import { readdirSync, type Stats, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BadInput, causeOf } from "./failure.js";
import { say } from "./words/locale.js";

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading or writing it will say why.
    return undefined;
  }
}

/** Under any of its names. */
export function isSameFile(first: string, second: string): boolean {
  const [one, other] = [statOf(first), statOf(second)];
  return !!one && !!other && one.dev === other.dev && one.ino === other.ino;
}

/** The file; or all under the folder, with 9 before 10. A link to a folder is not followed, as it may lead back. */
export function filesAt(path: string, isClutter: (name: string) => boolean): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  try {
    const { compare } = new Intl.Collator("en", { numeric: true });
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !isClutter(name))
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) =>
        entry.isDirectory() ? filesAt(join(path, entry.name), isClutter) : join(path, entry.name),
      );
  } catch {
    return [path];
  }
}

/** Asked before the work, which may take a while. */
export function refuseToOverwrite(output: string, inputs: string[]): void {
  if (output === "") throw new BadInput(say.noOutputFile);
  const input = inputs.find((path) => isSameFile(path, output));
  if (input) throw new BadInput(say.wouldOverwrite(input));
}

export function save(path: string, contents: string | Uint8Array): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    const isNoFolder = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new BadInput(say.cannotWrite(path, isNoFolder ? say.noFolder : causeOf(error)));
  }
}
