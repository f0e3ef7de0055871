import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packTarball } from "../../scripts/pack.js";
import { scratch } from "./scratch.js";

export const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", shell: process.platform === "win32" });

/** A project outside the checkout that has installed the release's tarball. */
export function installPackage() {
  const { folder } = scratch();
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(project, "install", "--offline", "--silent", packTarball(folder));
  return project;
}
