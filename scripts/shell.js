// Running and finding programs. The set-up scripts use no packages, as they run before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message */
export function fail(message) {
  console.error(`fewest: ${message}`);
  return process.exit(1);
}

/**
 * How to start a program. Node starts a batch file only through a shell, which takes one quoted line.
 * @param {string} program
 * @param {string[]} args
 */
export function invocation(program, args) {
  if (!/\.(bat|cmd)$/i.test(program)) return { command: program, args, shell: false };
  return { command: [program, ...args].map((word) => `"${word}"`).join(" "), args: [], shell: true };
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(program, words, options) {
  const { command, args, shell } = invocation(program, words);
  return spawnSync(command, args, { cwd: root, shell, ...options });
}

/**
 * Runs a program in the project's root, and says whether it succeeded. It prints to standard error unless
 * told otherwise, because `npm pack --json` builds the project and owns standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  return spawn(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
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
  run(join(root, "node_modules", ".bin", process.platform === "win32" ? `${name}.cmd` : name), args, options);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args, env = process.env) {
  return String(spawn(program, args, { env }).stdout ?? "");
}

/**
 * The version that a program gives for itself, or "" if it does not run.
 * @param {string | undefined} program
 */
export const versionOf = (program) =>
  (program && outputOf(program, ["--version"]).match(/ (\d+(\.\d+)*)/)?.[1]) || "";

/**
 * @param {string} version
 * @param {string} least
 */
export const atLeast = (version, least) => version.localeCompare(least, "en", { numeric: true }) >= 0;

/**
 * The path, with these folders in front.
 * @param {string[]} folders
 */
export const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/**
 * The first of these programs that is on the path.
 * @param {string[]} names
 */
export function which(names, path = process.env.PATH ?? "", platform = process.platform) {
  const endings = platform === "win32" ? [".exe", ".bat", ".cmd"] : [""];
  return names
    .flatMap((name) =>
      path.split(delimiter).flatMap((folder) => endings.map((end) => join(folder, name + end))),
    )
    .find(existsSync);
}
