// Running and finding programs. The set-up scripts use no packages, as they run before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const windows = process.platform === "win32";

/** @param {string} message */
export function fail(message) {
  console.error(`fewest: ${message}`);
  return process.exit(1);
}

/**
 * Runs a program in the project's root, and says whether it succeeded. It prints to standard error unless
 * told otherwise, because `npm pack --json` builds the project and owns standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  const shell = windows && /\.(bat|cmd)$/.test(program);
  const [command = program, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  return spawnSync(command, words, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options }).status === 0;
}

/** @type {(...call: Parameters<typeof attempt>) => void} */
export const run = (program, args, options) => {
  if (!attempt(program, args, options)) fail(`this failed: ${program} ${args.join(" ").slice(0, 200)}`);
};

/**
 * Runs a package's command.
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runPackage(name, args, options) {
  run(join(root, "node_modules", ".bin", windows ? `${name}.cmd` : name), args, options);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args, env = process.env) {
  return spawnSync(program, args, { cwd: root, env, encoding: "utf8" }).stdout ?? "";
}

/**
 * The first of these programs that is on the path.
 * @param {string[]} names
 */
export function which(names, path = process.env.PATH ?? "") {
  const endings = windows ? [".exe", ".bat", ".cmd"] : [""];
  return names
    .flatMap((name) =>
      path.split(delimiter).flatMap((folder) => endings.map((end) => join(folder, name + end))),
    )
    .find(existsSync);
}
