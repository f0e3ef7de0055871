// The formatters, the linters and the type checker. `--fix` rewrites what it can, and skips clang-tidy.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPrerequisites } from "./emscripten.js";
import { wrongIncludes } from "./includes.js";
import { ensurePackages } from "./packages.js";
import { COMPILER, demand, GIT } from "./prerequisites.js";
import { fail, outputOf, root, run, runPackage } from "./shell.js";
import { CLANG, clangTool, cmakeBuild, emscriptenSystemRoot } from "./toolchain.js";

const fix = process.argv.includes("--fix");
if (fix) demand([GIT, CLANG]);
else checkPrerequisites([GIT, CLANG, COMPILER]);
ensurePackages();
const listing = outputOf("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"]);
const cppFiles = listing.trim().split("\n");

const wrong = cppFiles
  .filter((file) => file.startsWith("wasm/"))
  .flatMap((file) => wrongIncludes(file.slice("wasm/".length), readFileSync(join(root, file), "utf8")));
if (wrong.length > 0) fail(`these includes go the wrong way:\n${wrong.join("\n")}`);

run(clangTool("clang-format"), [...(fix ? ["-i"] : ["--dry-run", "--Werror"]), ...cppFiles]);
runPackage("biome", ["check", "--error-on-warnings", ...(fix ? ["--write"] : [])]);
runPackage("tsc", []);
if (!fix) {
  const tidy = ["-quiet", "-clang-tidy-binary", clangTool("clang-tidy")];
  run(clangTool("run-clang-tidy"), [
    ...tidy,
    "-p",
    cmakeBuild("native", ["-DFEWEST_TESTS=ON"]),
    "/(wasm|tests)/",
  ]);
  // The bindings are not in the native build, and need Emscripten's headers.
  const bindings = cppFiles.filter((file) => /\/(tool_)?bindings(\/\w+)?\.cpp$/.test(file));
  const system = emscriptenSystemRoot();
  const headers = ["c++/v1", "compat"].map((folder) => `-isystem${system}/include/${folder}`);
  const target = [
    "-std=c++23",
    "-Iwasm",
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${system}`,
    ...headers,
  ];
  run(clangTool("clang-tidy"), ["-quiet", ...bindings, "--", ...target]);
}
