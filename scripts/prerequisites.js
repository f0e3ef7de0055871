// What the set-up cannot fetch for itself, and how to install it on each system.
import { atLeast, fail, versionOf, which } from "./shell.js";

/**
 * @typedef {object} Prerequisite
 * @property {string} name
 * @property {(platform: NodeJS.Platform) => boolean} isMet
 * @property {Partial<Record<keyof typeof INSTALLERS, string>>} packages
 */

const INSTALLERS = {
  "apt-get": "sudo apt-get install",
  dnf: "sudo dnf install",
  pacman: "sudo pacman -S",
  brew: "brew install",
  winget: "winget install",
};

/**
 * Running a program tells it from the stubs that Windows and macOS put on the path.
 * @param {string} name
 * @param {NodeJS.Platform} platform
 */
const installedVersion = (name, platform) => versionOf(which([name], undefined, platform) ?? name);

/** @type {Prerequisite} */
const NODE = {
  name: "Node 20.19 or later (https://nodejs.org)",
  isMet: () => atLeast(process.versions.node, "20.19"),
  packages: { brew: "node", winget: "OpenJS.NodeJS.LTS" },
};

/** @type {Prerequisite} */
export const GIT = {
  name: "git",
  isMet: (platform) => installedVersion("git", platform) !== "",
  packages: { "apt-get": "git", dnf: "git", pacman: "git", brew: "git", winget: "Git.Git" },
};

/** @type {Prerequisite} */
export const PYTHON = {
  name: "Python 3.10 or later",
  isMet(platform) {
    const chosen = platform !== "win32" && process.env.EMSDK_PYTHON;
    const usual = platform === "win32" ? "python" : "python3";
    return atLeast(chosen ? versionOf(chosen) : installedVersion(usual, platform), "3.10");
  },
  packages: {
    "apt-get": "python3",
    dnf: "python3",
    pacman: "python",
    brew: "python",
    winget: "Python.Python.3.13",
  },
};

/**
 * emsdk unpacks with these on Linux. macOS has a tar that needs no xz, and Windows is sent zip files.
 * @type {Prerequisite[]}
 */
export const UNPACKERS = [
  { name: "tar", packages: { "apt-get": "tar", dnf: "tar", pacman: "tar" } },
  { name: "xz", packages: { "apt-get": "xz-utils", dnf: "xz", pacman: "xz" } },
].map((tool) => ({ ...tool, isMet: (platform) => platform !== "linux" || which([tool.name]) !== undefined }));

/** @type {Prerequisite} */
export const COMPILER = {
  name: "a C++23 compiler for the native build (g++, or on macOS `xcode-select --install`)",
  isMet: (platform) =>
    Boolean(process.env.CXX) || ["c++", "g++", "clang++"].some((name) => installedVersion(name, platform)),
  packages: { "apt-get": "g++", dnf: "gcc-c++ libasan libubsan", pacman: "gcc" },
};

/** @param {NodeJS.Platform} platform */
function packageManager(platform) {
  if (platform === "win32") return "winget";
  if (platform === "darwin") return "brew";
  return /** @type {const} */ (["apt-get", "dnf", "pacman"]).find((name) => which([name]));
}

/**
 * Stops if any of these is missing, and names them all, with one command that installs them.
 * @param {Prerequisite[]} prerequisites
 */
export function demand(prerequisites, platform = process.platform) {
  const missing = [...new Set([NODE, ...prerequisites])].filter(({ isMet }) => !isMet(platform));
  if (missing.length === 0) return;
  const manager = packageManager(platform);
  const packages = missing.flatMap((each) => (manager && each.packages[manager]) ?? []);
  const advice =
    manager && packages.length > 0
      ? ["On this system:", `  ${INSTALLERS[manager]} ${packages.join(" ")}`]
      : [];
  fail(
    [
      "install these, then try again in a new terminal:",
      ...missing.map(({ name }) => `  - ${name}`),
      ...advice,
      "docs/development.md has other ways to set up. The release files need no build.",
    ].join("\n"),
  );
}
