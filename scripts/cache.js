// The ignored folder that tools are installed into, and installing from conda-forge.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt, root, which } from "./shell.js";

const cache = resolve(root, process.env.FEWEST_CACHE || ".cache");

/**
 * A marker tells a finished install from a broken one.
 * @param {string} name
 */
const markerOf = (name) => join(cache, name, ".installed");

/** @param {string} name */
export const isCached = (name) => existsSync(markerOf(name));

/**
 * A folder in the cache that `install` fills once, or nothing if that fails.
 * @param {string} name
 * @param {(folder: string) => boolean} install
 */
export function cached(name, install) {
  const folder = join(cache, name);
  if (isCached(name)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!install(folder)) {
    rmSync(folder, { recursive: true, force: true });
    return undefined;
  }
  writeFileSync(markerOf(name), "");
  return folder;
}

export const findConda = (platform = process.platform) =>
  which(["micromamba", "mamba", "conda"], undefined, platform);

/**
 * The folder of programs in a conda-forge environment with these packages, or nothing if it cannot be had.
 * @param {string} name
 * @param {string[]} packages
 */
export function fromConda(name, packages, platform = process.platform) {
  const folder = cached(name, (prefix) => {
    const conda = findConda(platform);
    if (!conda) return false;
    console.error(`Installing ${packages.join(", ")} into ${prefix}`);
    return attempt(conda, [
      "create",
      "-qy",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    ]);
  });
  return folder && join(folder, platform === "win32" ? "Library" : "", "bin");
}
