// Builds with CMake, and gets the clang tools.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { findConda, fromConda, isCached } from "./cache.js";
import { emscriptenEnvironment } from "./emscripten.js";
import { fail, outputOf, pathWith, root, run, which } from "./shell.js";

const CLANG_TOOLS = "21";
const CLANG_FOLDER = `clang-tools-${CLANG_TOOLS}`;

const clangOnPath = () => outputOf("clang-tidy", ["--version"]).includes(`version ${CLANG_TOOLS}.`);

/** @type {import("./prerequisites.js").Prerequisite} */
export const CLANG = {
  name: `clang-tidy ${CLANG_TOOLS}, or micromamba to fetch it (https://mamba.readthedocs.io)`,
  isMet: (platform) => isCached(CLANG_FOLDER) || findConda(platform) !== undefined || clangOnPath(),
  packages: { brew: "micromamba" },
};

/** Where Emscripten keeps its headers, which a build puts there. */
export function emscriptenSystemRoot() {
  cmakeBuild("wasm", ["-DCMAKE_BUILD_TYPE=Release"]);
  const env = emscriptenEnvironment();
  return join(outputOf(which(["em-config"], env.PATH) ?? "em-config", ["CACHE"], env).trim(), "sysroot");
}

/** @param {"clang" | "clang-format" | "clang-tidy" | "run-clang-tidy"} name */
export function clangTool(name) {
  const packages = ["clang", "clang-tools", "compiler-rt"].map((tool) => `${tool}=${CLANG_TOOLS}`);
  const path = clangOnPath() ? pathWith() : fromConda(CLANG_FOLDER, packages);
  return (
    which([name], path ?? "") ?? fail(`could not get ${name} ${CLANG_TOOLS}. Install it, or micromamba.`)
  );
}

/**
 * Configures and builds a folder under build/ with CMake, and returns the folder.
 * @param {"wasm" | string} name `wasm` is built by Emscripten, any other by the machine's own compiler.
 * @param {string[]} settings
 * @param {string[]} [targets]
 */
export function cmakeBuild(name, settings, targets = []) {
  const folder = join(root, "build", name);
  const { PATH, ...rest } = emscriptenEnvironment();
  /** @param {string} tool */
  const find = (tool) => which([tool], PATH) ?? fail(`${tool} is missing from the toolchain`);
  const ninja = which(["ninja"], PATH)?.replaceAll(sep, "/"); // CMake reads a backslash as an escape.
  const generator = ninja ? ["-GNinja", `-DCMAKE_MAKE_PROGRAM=${ninja}`] : [];
  const configure = ["-S", root, "-B", folder, "--log-level=WARNING", ...generator, ...settings];
  const env = name === "wasm" ? { ...rest, PATH } : process.env;
  if (!existsSync(join(folder, "compile_commands.json"))) {
    if (name === "wasm") run(find("emcmake"), [find("cmake"), ...configure], { env });
    else run(find("cmake"), configure, { env });
  }
  const chosen = targets.length > 0 ? ["--target", ...targets] : [];
  run(find("cmake"), ["--build", folder, "--parallel", String(availableParallelism()), ...chosen], { env });
  return folder;
}
