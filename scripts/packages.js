import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, which } from "./shell.js";

/** @param {string} folder */
function manifest(folder) {
  const path = join(root, folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

export const version = manifest(".").version;

/** Installs the npm packages, unless the pinned versions are there already. */
export function ensurePackages() {
  const pinned = Object.entries(manifest(".").devDependencies);
  if (pinned.every(([name, wanted]) => manifest(join("node_modules", name)).version === wanted)) return;
  // Without --ignore-scripts, `prepare` would start a second build inside this one.
  run(which(["npm"]) ?? "npm", ["ci", "--ignore-scripts", "--include=dev"]);
}
