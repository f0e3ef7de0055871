// A stand-in for someone else's machine: a copy of the set-up scripts, a path of fake programs that log their
// calls, and a local git repository in place of emsdk. Its git refuses every address but a local file.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { which } from "../../scripts/shell.js";
import { root } from "./product.js";
import { scratch } from "./scratch.js";

const { folder } = scratch();
const git = which(["git"]);

function writeProgram(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  // `put` makes another program that logs its calls.
  const put = String.raw`put() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\necho "%s $*" >> "$LOG"\n' "$(basename "$1")" > "$1"; chmod +x "$1"; }`;
  const log = 'echo "$(basename "$0") $*" >> "$LOG"';
  writeFileSync(path, `#!/bin/sh\nPATH='${process.env.PATH}'\n${put}\n${log}\n${body}\n`, { mode: 0o755 });
}

const EMSDK = `
cd "$(dirname "$0")"
[ "$2" = "$UNAVAILABLE" ] && exit 1
case "$1 $2 $SYSTEM" in
  "install 4.0.9 "*) put upstream/emscripten/emcmake; put upstream/emscripten/emcmake.bat;;
  "activate 4.0.9 "*) : > .emscripten;;
  "install cmake-"*linux) put cmake/4/a/completions/cmake; put cmake/4/bin/cmake; mkdir -p cmake/4/doc/cmake;;
  "install cmake-"*darwin) put cmake/4/CMake.app/Contents/bin/cmake;;
  "install cmake-"*win32) put cmake/4/bin/cmake.exe;;
  "install ninja-"*win32) put ninja/1/ninja.exe;;
  "install ninja-"*) put ninja/1/ninja;;
  *) exit 1;;
esac`;

const emsdk = join(folder, "emsdk");
for (const name of ["emsdk", "emsdk.bat"]) writeProgram(join(emsdk, name), EMSDK);
for (const command of ["init -q", "add .", "commit -qm emsdk", "tag 6.0.9"]) {
  const args = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...command.split(" ")];
  execFileSync(git, args, { cwd: emsdk, env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" } });
}

export const REAL_GIT = `exec '${git}' "$@"`;

/** @param programs The shell text of each program on the machine's path, by its name. */
export function machine(platform, programs) {
  const home = mkdtempSync(join(folder, "some one-"));
  const log = join(home, "log");
  for (const name of ["scripts", "package.json"])
    cpSync(join(root, name), join(home, name), { recursive: true });
  for (const [name, body] of Object.entries(programs)) writeProgram(join(home, "bin", name), body);
  const settings = {
    PATH: join(home, "bin"),
    LOG: log,
    SYSTEM: platform,
    FEWEST_EMSDK: pathToFileURL(emsdk).href,
    GIT_ALLOW_PROTOCOL: "file",
  };

  /** Runs Node there. `calls` are the programs that it ran, other than to ask their versions. */
  function node(args, env = {}) {
    writeFileSync(log, "");
    const options = { cwd: home, env: { ...settings, ...env }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    const lines = readFileSync(log, "utf8").replaceAll(home, "~").split("\n");
    const calls = lines.filter((line) => line && !line.endsWith("--version"));
    return { status, stderr, calls, stdout: stdout.replaceAll(home, "~") };
  }

  /** Calls a function of one of the scripts there. */
  function call(script, name, args, env) {
    const code = `import { ${name} as f } from "./scripts/${script}.js";
      console.log(JSON.stringify(f(...${JSON.stringify(args)}) ?? null));`;
    const result = node(["--input-type=module", "-e", code], env);
    return { ...result, value: result.status === 0 ? JSON.parse(result.stdout) : undefined };
  }

  return {
    node,
    call,
    has: (path) => existsSync(join(home, path)),
    check: () => call("emscripten", "checkPrerequisites", [[], platform]),
    setUp: (env) => call("emscripten", "emscriptenEnvironment", [platform], env),
  };
}
