// Fuzzes the parsers with libFuzzer under ASan and UBSan: `npm run fuzz -- SECONDS`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPrerequisites } from "./emscripten.js";
import { COMPILER } from "./prerequisites.js";
import { outputOf, run } from "./shell.js";
import { CLANG, clangTool, cmakeBuild } from "./toolchain.js";

checkPrerequisites([CLANG, COMPILER]);
const { SEEDS } = await import(new URL("../tests/fuzz/seeds.js", import.meta.url).href);

// conda-forge's clang is configured for a system root of its own, which has no C++ library.
const machine = `--no-default-config --sysroot=/ --target=${outputOf("c++", ["-dumpmachine"]).trim()}`;
const compiler = [`-DCMAKE_CXX_COMPILER=${clangTool("clang")}`, `-DCMAKE_CXX_FLAGS=${machine}`];
const folder = cmakeBuild("fuzz", ["-DFEWEST_FUZZ=ON", ...compiler]);
const corpus = join(folder, "corpus");
mkdirSync(corpus, { recursive: true });
for (const [index, seed] of SEEDS.entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
const limits = [`-max_total_time=${process.argv[2] ?? 60}`, "-timeout=10", "-max_len=2048"];
run(join(folder, "fuzz_parsers"), [corpus, `-artifact_prefix=${folder}/`, ...limits]);
