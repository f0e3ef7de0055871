import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { root } from "./product.js";

export const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", shell: process.platform === "win32" });

/** A project outside the checkout that has installed the packed tarball. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  // It is packed from a copy without `prepare`, which would rebuild dist/ under the other tests.
  const [source, project] = [join(folder, "source"), join(folder, "project")];
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
  for (const name of [...manifest.files, "README.md", "LICENSE"])
    cpSync(join(root, name), join(source, name), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const tarball = npm(source, "pack", "--silent").trim();
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(project, "install", "--offline", "--silent", join(source, tarball));
  return project;
}
