// Every test: GoogleTest on a sanitised native build, then Vitest on the real WebAssembly and in Chromium.
// Arguments go to Vitest, and skip the native tests: `npm test -- plane`.
import { join } from "node:path";
import { ensureChromium } from "./chromium.js";
import { checkPrerequisites } from "./emscripten.js";
import { COMPILER } from "./prerequisites.js";
import { run, runPackage } from "./shell.js";
import { cmakeBuild } from "./toolchain.js";

const filters = process.argv.slice(2);
if (filters.length === 0) checkPrerequisites([COMPILER]);
await import("./build.js");
if (filters.length === 0) {
  const folder = cmakeBuild("native", ["-DFEWEST_TESTS=ON"]);
  run(join(folder, "native_tests"), ["--gtest_brief=1"], { stdio: "inherit" });
}
const env = { ...process.env, CHROME_BIN: await ensureChromium() };
runPackage("vitest", ["run", ...filters], { stdio: "inherit", env });
