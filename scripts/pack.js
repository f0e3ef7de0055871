// The release files, made from what is in dist/.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { version } from "./packages.js";
import { root, run, which } from "./shell.js";

/**
 * Writes the npm tarball into a folder, and returns its path. It is packed from a copy whose manifest has no
 * scripts, so packing does not build again, and npm has no `prepare` to warn of when it installs.
 * @param {string} folder
 */
export function packTarball(folder) {
  const copy = mkdtempSync(join(tmpdir(), "fewest-"));
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const name of [...manifest.files, "README.md", "LICENSE"]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const quiet = /** @type {import("node:child_process").StdioOptions} */ (["ignore", "ignore", 2]);
  run(which(["npm"]) ?? "npm", ["pack", "--loglevel=error", "--pack-destination", folder], {
    cwd: copy,
    stdio: quiet,
  });
  rmSync(copy, { recursive: true });
  return join(folder, `fewest-${version}.tgz`);
}

/**
 * Writes a zip of the site into a folder, and returns its path. The site is what a browser can load from dist/.
 * @param {string} folder
 */
export function packSite(folder) {
  const dist = join(root, "dist");
  const files = readdirSync(dist)
    .filter((name) => /\.(html|js|css)$/.test(name))
    .map((name) => [name, readFileSync(join(dist, name))]);
  const path = join(folder, `fewest-${version}-site.zip`);
  writeFileSync(
    path,
    zipSync({ ...Object.fromEntries(files), LICENSE: readFileSync(join(root, "LICENSE")) }),
  );
  return path;
}
