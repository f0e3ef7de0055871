// Builds, then runs the benchmarks in tests/bench. Names pick some of them: `npm run bench -- seeds`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./chromium.js";
import { root, run } from "./shell.js";

await import("./build.js");
const folder = join(root, "tests", "bench");
const wanted = process.argv.slice(2);
const env = { ...process.env, CHROME_BIN: await ensureChromium() };
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".bench.js"))) {
  if (wanted.length > 0 && !wanted.includes(file.replace(".bench.js", ""))) continue;
  run(process.execPath, [join(folder, file)], { stdio: "inherit", env });
}
