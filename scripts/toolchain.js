// Gets Emscripten and the clang tools, into an ignored cache if the machine lacks them.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, outputOf, root, run, which } from "./shell.js";

const EMSCRIPTEN = "4.0.9";
const CLANG_TOOLS = "21";
const cache = process.env.FEWEST_CACHE ?? join(root, ".cache");

/** @param {string[]} folders */
const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/**
 * A folder in the cache that `install` fills once. A marker tells a finished install from a broken one.
 * @param {string} name
 * @param {(folder: string) => boolean} install
 */
function cached(name, install) {
  const folder = join(cache, name);
  const marker = join(folder, ".installed");
  if (existsSync(marker)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!install(folder)) return undefined;
  writeFileSync(marker, "");
  return folder;
}

/**
 * The `bin` folder of a conda-forge environment with these packages.
 * @param {string} name
 * @param {string[]} packages
 */
function fromConda(name, packages) {
  const folder = cached(name, (prefix) => {
    const conda = which(["micromamba", "mamba", "conda"]);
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
  return folder && join(folder, "bin");
}

function emscriptenOnPath() {
  const emcc = which(["emcc"]);
  const [, major, minor, patch] = (emcc && outputOf(emcc, ["--version"]).match(/ (\d+)\.(\d+)\.(\d+)/)) || [];
  const suitable = major === "4" && minor === "0" && Number(patch) >= 9 && which(["cmake"]);
  return suitable ? pathWith() : undefined;
}

function emscriptenFromConda() {
  const bin = fromConda(`emscripten-${EMSCRIPTEN}`, [`emscripten=${EMSCRIPTEN}`, "cmake", "ninja"]);
  return bin && pathWith(bin);
}

function emscriptenFromEmsdk() {
  const folder = cached(`emsdk-${EMSCRIPTEN}`, (into) => {
    const emsdk = join(into, process.platform === "win32" ? "emsdk.bat" : "emsdk");
    const source = "https://github.com/emscripten-core/emsdk.git";
    return (
      which(["cmake"]) !== undefined &&
      attempt("git", ["clone", "--depth=1", `--branch=${EMSCRIPTEN}`, source, into]) &&
      attempt(emsdk, ["install", EMSCRIPTEN]) &&
      attempt(emsdk, ["activate", EMSCRIPTEN])
    );
  });
  return folder && pathWith(join(folder, "upstream", "emscripten"));
}

/** The environment in which to build WebAssembly. It may hold a newer Node, so tests do not run in it. */
function emscriptenEnvironment() {
  const PATH =
    emscriptenOnPath() ??
    emscriptenFromConda() ??
    emscriptenFromEmsdk() ??
    fail(`could not get Emscripten ${EMSCRIPTEN}. Install micromamba; or git, Python and CMake for emsdk.`);
  // conda-forge's Emscripten comes with a Binaryen too old for it to link optimised code.
  return { ...process.env, PATH, EM_BINARYEN_ROOT: join(root, "node_modules", "binaryen") };
}

/** Where Emscripten keeps its headers, which a build puts there. */
export function emscriptenSystemRoot() {
  cmakeBuild("wasm", ["-DCMAKE_BUILD_TYPE=Release"]);
  const env = emscriptenEnvironment();
  return join(outputOf(which(["em-config"], env.PATH) ?? "em-config", ["CACHE"], env).trim(), "sysroot");
}

/** @param {"clang" | "clang-format" | "clang-tidy" | "run-clang-tidy"} name */
export function clangTool(name) {
  const suitable = outputOf("clang-tidy", ["--version"]).includes(`version ${CLANG_TOOLS}.`);
  const path = suitable
    ? pathWith()
    : fromConda(
        `clang-tools-${CLANG_TOOLS}`,
        ["clang", "clang-tools", "compiler-rt"].map((tool) => `${tool}=${CLANG_TOOLS}`),
      );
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
  const ninja = which(["ninja"], PATH);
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
