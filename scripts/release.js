// Builds, then writes the npm tarball and a zip of the site into release/.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

await import("./build.js");
const { packSite, packTarball } = await import("./pack.js");
const folder = join(root, "release");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
console.log(packTarball(folder));
console.log(packSite(folder));
