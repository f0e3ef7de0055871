// The set-up scripts, on stand-in machines. Windows and macOS are only names here: this tests what is chosen
// for them, and not that the real tools work there.
import { describe, expect, test } from "vitest";
import { invocation } from "../../scripts/shell.js";
import { machine, REAL_GIT } from "../support/machine.js";

const PYTHON = "echo Python 3.12.1";
const LINUX = { git: REAL_GIT, python3: PYTHON, tar: "", xz: "" };
const MACOS = { git: REAL_GIT, python3: PYTHON };
const WINDOWS = { "git.exe": REAL_GIT, "python.exe": PYTHON };
const CONDA = 'put "$4/bin/emcmake"';
const CMAKE = "echo cmake version 3.24.0";
const SDK = "~/.cache/emsdk-4.0.9";
const NPM_BINARYEN = "~/node_modules/binaryen";

const emsdkCalls = (calls) => calls.filter((call) => call.startsWith("emsdk"));
const listed = (stderr) => stderr.match(/(?<=^ {2}- ).*/gm);

describe("missing prerequisites", () => {
  test.each([
    ["linux", { "apt-get": "" }, "sudo apt-get install git python3 tar xz-utils"],
    ["linux", { dnf: "", tar: "" }, "sudo dnf install git python3 xz"],
    ["linux", { ...LINUX, pacman: "", python3: "echo Python 3.9.18" }, "sudo pacman -S python"],
    ["darwin", { git: "exit 1", python3: "exit 1" }, "brew install git python"],
    ["win32", { "python.exe": "exit 1", "conda.bat": "" }, "winget install Git.Git Python.Python.3.13"],
  ])("on %s get one command (%#)", (platform, programs, command) => {
    const { status, stderr, calls } = machine(platform, programs).check();
    expect([status, calls]).toEqual([1, []]);
    expect(stderr).toContain(`\n  ${command}\n`);
  });

  test.each([
    ["start", [/Python 3.10/, /xz/]],
    ["release", [/Python 3.10/, /xz/]],
    ["test", [/Python 3.10/, /xz/, /C\+\+23/]],
    ["lint", [/Python 3.10/, /xz/, /clang-tidy/, /C\+\+23/]],
  ])("are all named by `%s` before it downloads anything", (script, names) => {
    const bare = machine("linux", { git: REAL_GIT, npm: "", tar: "" });
    const { status, stderr, calls } = bare.node([`scripts/${script}.js`]);
    const expected = process.platform === "linux" ? names : names.filter((name) => !name.test("xz"));
    expect(listed(stderr)).toEqual(expected.map((name) => expect.stringMatching(name)));
    expect([status, calls, bare.has(".cache")]).toEqual([1, [], false]);
  });

  test("do not include emsdk's where there is a conda", () => {
    expect(machine("linux", { micromamba: CONDA }).check().status).toBe(0);
  });
});

describe("emsdk", () => {
  test.each([
    ["linux", LINUX, "emsdk", "cmake/4/bin"],
    ["darwin", MACOS, "emsdk", "cmake/4/CMake.app/Contents/bin"],
    ["win32", { ...WINDOWS, "conda.bat": CONDA }, "emsdk.bat", "cmake/4/bin"],
  ])(
    "on %s brings Emscripten with its own Binaryen, CMake and Ninja, once",
    (platform, programs, emsdk, cmake) => {
      const { setUp } = machine(platform, programs);
      const { value, calls } = setUp();
      expect(calls).toEqual([
        expect.stringMatching(/^git.* clone /),
        `${emsdk} install 4.0.9`,
        `${emsdk} activate 4.0.9`,
        `${emsdk} install cmake-4.2.0-rc3-64bit`,
        `${emsdk} install ninja-1.13.2-64bit`,
      ]);
      expect(value.PATH).toBe(`${SDK}/upstream/emscripten:${SDK}/${cmake}:${SDK}/ninja/1:~/bin`);
      expect([value.EM_CONFIG, value.EM_BINARYEN_ROOT]).toEqual([`${SDK}/.emscripten`, undefined]);
      expect(setUp()).toMatchObject({ value, calls: [] });
    },
  );

  test.each([
    [{ cmake: CMAKE, make: "" }, []],
    [{ cmake: "echo cmake version 3.9.6", ninja: "" }, ["emsdk install cmake-4.2.0-rc3-64bit"]],
    [{ cmake: CMAKE }, ["emsdk install ninja-1.13.2-64bit"]],
  ])("fetches only the tools that the machine lacks (%#)", (programs, fetched) => {
    expect(emsdkCalls(machine("linux", { ...LINUX, ...programs }).setUp().calls).slice(2)).toEqual(fetched);
  });

  test("supplies the programs that the build runs", () => {
    const { calls } = machine("linux", LINUX).call("toolchain", "cmakeBuild", ["wasm", []]);
    const [configure, build] = calls.slice(-2);
    expect(configure).toContain(`emcmake ${SDK}/cmake/4/bin/cmake -S`);
    expect(configure).toContain(`-GNinja -DCMAKE_MAKE_PROGRAM=${SDK}/ninja/1/ninja`);
    expect(build).toMatch(/^cmake --build ~\/build\/wasm /);
  });

  test("says what it failed to get, and the next try goes on from what is whole", () => {
    const { setUp, has } = machine("linux", LINUX);
    expect(setUp({ UNAVAILABLE: "4.0.9" }).stderr).toContain("could not get Emscripten 4.0.9");
    expect(has(".cache/emsdk-4.0.9")).toBe(false);
    expect(setUp({ UNAVAILABLE: "ninja-1.13.2-64bit" }).stderr).toContain("could not get ninja");
    expect(setUp()).toMatchObject({ status: 0, calls: ["emsdk install ninja-1.13.2-64bit"] });
  });
});

describe("conda", () => {
  test("is preferred to emsdk, and is given npm's Binaryen", () => {
    const { setUp } = machine("linux", { ...LINUX, micromamba: CONDA });
    const { value, calls } = setUp();
    expect(calls).toEqual([
      "micromamba create -qy -p ~/.cache/emscripten-4.0.9 --override-channels -c conda-forge emscripten=4.0.9 cmake ninja",
    ]);
    expect(value).toMatchObject({
      PATH: "~/.cache/emscripten-4.0.9/bin:~/bin",
      EM_BINARYEN_ROOT: NPM_BINARYEN,
    });
    expect(setUp()).toMatchObject({ value, calls: [] });
  });

  test.each([
    ["fails", 'mkdir -p "$4"; exit 1'],
    ["installs no compiler", 'mkdir -p "$4"'],
  ])("gives way to emsdk when it %s, and is not tried again", (_, conda) => {
    const { setUp } = machine("linux", { ...LINUX, conda });
    expect(setUp().value.PATH).toContain(`${SDK}/upstream/emscripten`);
    expect(setUp()).toMatchObject({ status: 0, calls: [] });
  });

  test("that fails is followed by all that emsdk lacks", () => {
    const { stderr } = machine("linux", { conda: "exit 1", tar: "", xz: "" }).setUp();
    expect(listed(stderr)).toEqual(["git", "Python 3.10 or later"]);
  });

  test("keeps its programs in Library\\bin on Windows", () => {
    const { call } = machine("win32", { "conda.bat": 'mkdir -p "$4"' });
    expect(call("cache", "fromConda", ["tools", ["clang"], "win32"]).value).toBe(
      "~/.cache/tools/Library/bin",
    );
  });
});

describe("an Emscripten on the path", () => {
  const programs = (platform, emscripten, binaryen) => {
    const [bat, exe] = platform === "win32" ? [".bat", ".exe"] : ["", ""];
    return {
      ...(platform === "win32" ? WINDOWS : LINUX),
      [`emcc${bat}`]: `echo "emcc (Emscripten gcc/clang-like replacement + linker emulating GNU ld) ${emscripten}"`,
      [`em-config${bat}`]: 'dirname "$LOG"',
      [`wasm-opt${exe}`]: `echo "wasm-opt version ${binaryen} (version_${binaryen})"`,
      [`cmake${exe}`]: CMAKE,
      [`ninja${exe}`]: "",
    };
  };

  test.each([
    ["linux", "4.0.10", 123, undefined],
    ["linux", "4.0.9", 117, NPM_BINARYEN],
    ["win32", "4.0.9", 123, undefined],
  ])("is used on %s at %s with Binaryen %i", (platform, emscripten, binaryen, replacement) => {
    const { value } = machine(platform, programs(platform, emscripten, binaryen)).setUp();
    expect([value.PATH, value.EM_BINARYEN_ROOT]).toEqual(["~/bin", replacement]);
  });

  test.each([
    ["linux", "4.0.8", 123],
    ["linux", "5.0.0", 125],
    ["win32", "4.0.9", 117],
  ])("is passed over on %s at %s with Binaryen %i", (platform, emscripten, binaryen) => {
    const { value } = machine(platform, programs(platform, emscripten, binaryen)).setUp();
    expect(value.PATH).toBe(`${SDK}/upstream/emscripten:~/bin`);
  });
});

test("a batch file is started through a shell, with its words quoted", () => {
  expect(invocation("C:\\My Tools\\emcc.bat", ["--version"])).toEqual({
    command: '"C:\\My Tools\\emcc.bat" "--version"',
    args: [],
    shell: true,
  });
  expect(invocation("cmake.exe", ["a b"])).toEqual({ command: "cmake.exe", args: ["a b"], shell: false });
});
