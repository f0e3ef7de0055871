// Fuzzes the parsers with libFuzzer under ASan and UBSan: `npm run fuzz -- SECONDS`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outputOf, run } from "./shell.js";
import { clangTool, cmakeBuild } from "./toolchain.js";

/** A sound input for each parser, in the order of tests/fuzz/fuzz_parsers.cpp. */
const SEEDS = [
  "3\n[[1,2,3],[4,5,6],[0,7,8]] # top\0r R2\0" + "１,2;3/4\t5 6/7 8 x",
  "U -3 0\0D2",
  "3 8\nX..s#...\n.E..-..O\n.t.h=...\n1,4: toggle 2,5\n3,4: on 2,5 off 3,5\n3,2: split 1,1 3,7\0RRSD",
  "U 0 0\r\nH 1 2\n\0" + "0\n1",
  "3 6\n######\n#X..O#\n######\n0 0\n\0" + "2",
  "12345678.\n123.46758\n\0" + "3",
  "1 2 3 4 5 6 7 x 8\n\0r",
  "283104765\n\0" + "4",
  "1\n12X453786\n12345678X\n\0Case 1: 2\ndd",
  "1\n1 2 3 4\n5 6 7 8\n9 10 11 0\n13 14 15 12\n\0D",
];

// conda-forge's clang is configured for a system root of its own, which has no C++ library.
const machine = `--no-default-config --sysroot=/ --target=${outputOf("c++", ["-dumpmachine"]).trim()}`;
const compiler = [`-DCMAKE_CXX_COMPILER=${clangTool("clang")}`, `-DCMAKE_CXX_FLAGS=${machine}`];
const folder = cmakeBuild("fuzz", ["-DFEWEST_FUZZ=ON", ...compiler]);
const corpus = join(folder, "corpus");
mkdirSync(corpus, { recursive: true });
for (const [choice, seed] of SEEDS.entries())
  writeFileSync(join(corpus, `seed-${choice}`), String.fromCharCode(choice) + seed);
const limits = [`-max_total_time=${process.argv[2] ?? 60}`, "-timeout=10", "-max_len=2048"];
run(join(folder, "fuzz_parsers"), [corpus, `-artifact_prefix=${folder}/`, ...limits]);
