// Finds Emscripten, CMake and Ninja on the machine, or fetches them from conda-forge or with emsdk.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cached, findConda, fromConda, isCached } from "./cache.js";
import { demand, GIT, PYTHON, UNPACKERS } from "./prerequisites.js";
import { atLeast, attempt, fail, outputOf, pathWith, root, versionOf, which } from "./shell.js";

/** @typedef {{ PATH: string } & Record<string, string>} Settings What a route adds to the environment. */

const EMSCRIPTEN = "4.0.9";
const CONDA_FOLDER = `emscripten-${EMSCRIPTEN}`;
const EMSDK_FOLDER = `emsdk-${EMSCRIPTEN}`;
const EMSDK_SOURCE = process.env.FEWEST_EMSDK || "https://github.com/emscripten-core/emsdk.git";
const EMSDK_NEEDS = [GIT, PYTHON, ...UNPACKERS];
// The installer is newer than the compiler that it installs, because only later manifests list these two.
const EMSDK_TAG = "6.0.9";
const EMSDK_TOOLS = { cmake: "cmake-4.2.0-rc3-64bit", ninja: "ninja-1.13.2-64bit" };

// conda-forge's Emscripten comes with a Binaryen too old for it to link optimised code, so npm's stands in.
// That is made of scripts, and on Windows Emscripten accepts only wasm-opt.exe, so conda cannot serve there.
const LEAST_BINARYEN = "123";
const NPM_BINARYEN = { EM_BINARYEN_ROOT: join(root, "node_modules", "binaryen") };

/**
 * Which of CMake and a program for it to drive the machine lacks.
 * @param {NodeJS.Platform} platform
 */
function lackingTools(platform) {
  const drivers = platform === "win32" ? ["ninja"] : ["ninja", "make"];
  const found = {
    cmake: atLeast(versionOf(which(["cmake"], undefined, platform)), "3.24"),
    ninja: which(drivers, undefined, platform),
  };
  return /** @type {const} */ (["cmake", "ninja"]).filter((tool) => !found[tool]);
}

/** @type {(platform: NodeJS.Platform) => Settings | undefined} */
function onPath(platform) {
  const [emcc, config] = ["emcc", "em-config"].map((name) => which([name], undefined, platform));
  const version = versionOf(emcc);
  const suitable = version.startsWith("4.0.") && atLeast(version, EMSCRIPTEN);
  if (!suitable || !config || lackingTools(platform).length > 0) return undefined;
  const binaryen = join(outputOf(config, ["BINARYEN_ROOT"]).trim(), "bin");
  if (atLeast(versionOf(which(["wasm-opt"], binaryen, platform)), LEAST_BINARYEN))
    return { PATH: pathWith() };
  return platform === "win32" ? undefined : { PATH: pathWith(), ...NPM_BINARYEN };
}

/** @param {NodeJS.Platform} platform */
const condaMayServe = (platform) => platform !== "win32" && (isCached(CONDA_FOLDER) || findConda(platform));

/** @type {(platform: NodeJS.Platform) => Settings | undefined} */
function withConda(platform) {
  // Once emsdk has made up for a conda that failed, conda is not tried at every build.
  if (!condaMayServe(platform) || (isCached(EMSDK_FOLDER) && !isCached(CONDA_FOLDER))) return undefined;
  const bin = fromConda(CONDA_FOLDER, [`emscripten=${EMSCRIPTEN}`, "cmake", "ninja"], platform);
  if (bin && which(["emcmake"], bin, platform)) return { PATH: pathWith(bin), ...NPM_BINARYEN };
  console.error("conda-forge did not supply Emscripten, so emsdk will.");
  return undefined;
}

/**
 * The folder of a program that emsdk has unpacked. How deep it lies depends on the system.
 * @param {string} sdk
 * @param {string} tool
 */
function unpackedFolder(sdk, tool) {
  const top = join(sdk, tool);
  const program = (existsSync(top) ? readdirSync(top, { recursive: true, encoding: "utf8" }) : [])
    .map((path) => join(top, path))
    // CMake also ships a folder and a completion script of its own name.
    .filter((path) => basename(path, ".exe") === tool && statSync(path).isFile())
    .find((path) => tool !== "cmake" || basename(dirname(path)) === "bin");
  return program && dirname(program);
}

/** @type {(platform: NodeJS.Platform) => Settings} */
function withEmsdk(platform) {
  /** @type {(folder: string, ...args: string[]) => boolean} */
  const emsdk = (folder, ...args) =>
    attempt(join(folder, platform === "win32" ? "emsdk.bat" : "emsdk"), args);
  /** @param {string} what */
  const giveUp = (what) =>
    fail(`emsdk could not get ${what}. See the messages above, and docs/development.md.`);

  const sdk =
    cached(EMSDK_FOLDER, (into) => {
      demand(EMSDK_NEEDS, platform);
      console.error(`Installing Emscripten ${EMSCRIPTEN} into ${into}`);
      const clone = ["clone", "--quiet", "--depth=1", `--branch=${EMSDK_TAG}`, EMSDK_SOURCE, into];
      return (
        attempt(which(["git"], undefined, platform) ?? "git", [
          "-c",
          "advice.detachedHead=false",
          ...clone,
        ]) &&
        emsdk(into, "install", EMSCRIPTEN) &&
        emsdk(into, "activate", EMSCRIPTEN)
      );
    }) ?? giveUp(`Emscripten ${EMSCRIPTEN}`);
  const tools = lackingTools(platform).map((tool) => {
    if (!unpackedFolder(sdk, tool)) emsdk(sdk, "install", EMSDK_TOOLS[tool]);
    return unpackedFolder(sdk, tool) ?? giveUp(`${tool}, so install it yourself`);
  });
  // emsdk's configuration names its own Binaryen.
  return {
    PATH: pathWith(join(sdk, "upstream", "emscripten"), ...tools),
    EM_CONFIG: join(sdk, ".emscripten"),
  };
}

/**
 * Stops before anything is downloaded if the machine lacks one of these, or what it takes to fetch Emscripten.
 * @param {import("./prerequisites.js").Prerequisite[]} others
 */
export function checkPrerequisites(others = [], platform = process.platform) {
  const provided = condaMayServe(platform) || isCached(EMSDK_FOLDER) || onPath(platform);
  demand([...(provided ? [] : EMSDK_NEEDS), ...others], platform);
}

/** The environment in which to build WebAssembly. It may hold a newer Node, so tests do not run in it. */
export function emscriptenEnvironment(platform = process.platform) {
  return { ...process.env, ...(onPath(platform) ?? withConda(platform) ?? withEmsdk(platform)) };
}
