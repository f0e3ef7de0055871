// The built product, as its users reach it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { load } from "../../dist/index.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = `${root}dist/cli.cjs`;
export const fewest = await load();

export function cli(args, input = "") {
  const done = spawnSync(process.execPath, [CLI, ...args], { input, maxBuffer: 2 ** 28 });
  return { status: done.status, stdout: done.stdout.toString(), stderr: done.stderr.toString() };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
