import { readFileSync } from "node:fs";
import { join } from "node:path";
import createCore from "../../build/wasm/core.mjs";
import { cmakeBuild } from "../../scripts/toolchain.js";
import { boardText, ordered } from "../support/oracles.js";
import { fewest, jsonLines, root } from "../support/product.js";
import { lines, measure, measureProgram, report, shuffled } from "./measure.js";

const request = (start, maxSeconds) => ({ puzzle: "tiles", start, goal: "blank-first", maxSeconds });

function randomBoard(side) {
  const start = boardText(shuffled(ordered(side * side)), side);
  return fewest.solve(request(start, 1e-9)).status === "unsolvable" ? randomBoard(side) : start;
}

const native = join(
  cmakeBuild("release", ["-DCMAKE_BUILD_TYPE=Release"], ["native_solver"]),
  "native_solver",
);
const random = Array.from({ length: 1000 }, () => randomBoard(4));
const TRANSPOSED = "0 4 8 12/1 5 9 13/2 6 10 14/3 7 11 15";
// A random board, and one of the easier sort.
const TWENTY_FOUR = "11 22 18 3 13/4 19 21 7 8/16 6 9 23 0/12 15 5 10 20/24 1 17 2 14";

const rows = {};
for (const [name, boards, rounds] of [
  ["1 15-puzzle", random.slice(0, 1), 3],
  ["100 15-puzzles", random.slice(0, 100), 3],
  ["1,000 15-puzzles", random, 3],
  ["Transposed", [TRANSPOSED], 1],
  ["A 24-puzzle", [TWENTY_FOUR], 1],
]) {
  const input = lines(boards.length, (index) => JSON.stringify(request(boards[index], 600)));
  const runs = {
    native: measureProgram(native, [], boards.join("\n"), rounds),
    "1 thread": measure(["solve", "--jsonl", "--threads", "1"], input, rounds),
    "2 threads": measure(["solve", "--jsonl", "--threads", "2"], input, rounds),
  };
  for (const [build, run] of Object.entries(runs)) {
    const nodes = jsonLines(run.output).reduce((sum, result) => sum + result.stats.expanded, 0);
    const gain = runs["1 thread"].seconds / run.seconds;
    rows[`${name}, ${build}`] = { ...run, nodes, "million a second": nodes / run.seconds / 1e6, gain };
  }
}
report("Proven optimal, as whole processes", rows);

const core = await createCore({
  locateFile: () => "",
  instantiateWasm: (imports, receive) =>
    WebAssembly.instantiate(readFileSync(join(root, "dist/core.wasm")), imports).then(({ instance }) =>
      receive(instance),
    ),
});

/** Those of each tier, as a search comes to want them. A long batch makes that soon. */
function tablesFor(start) {
  const blank = Object.fromEntries(
    "mover algorithm heuristic order ties moves size".split(" ").map((field) => [field, ""]),
  );
  const numbers = { estimator: 0, count: 1, weight: 1, steps: 0, seed: 0, maxMegabytes: 256, ahead: 1e9 };
  const job = new core.Job("solve", { ...blank, ...numbers, ...request(start) });
  const small = job.tablesUsed();
  while (job.tablesUsed() === small) job.step(1000);
  const large = job.tablesUsed();
  job.delete();
  return Object.entries({ small, large }).flatMap(([tier, names]) =>
    names.split(" ").map((name) => [tier, name]),
  );
}

const builds = {};
for (const [size, start] of [
  ["4×4", TRANSPOSED],
  ["5×5", TWENTY_FOUR],
]) {
  for (const [tier, name] of tablesFor(start)) {
    core.keepTables("");
    const began = performance.now();
    const chore = new core.Chore(`table ${name}`);
    while (chore.step(2048));
    const WASM = (performance.now() - began) / 1000;
    chore.delete();
    const megabytes = core.tableBytes(name).length / 2 ** 20;
    builds[`${size}, ${tier}, ${name}`] = {
      megabytes,
      WASM,
      native: Number(measureProgram(native, [name], "", 1).output),
    };
  }
}
report("Seconds to build each table", builds);

const big = {};
for (const [side, count, seconds] of [
  [5, 5, 2],
  [10, 3, 5],
  [30, 1, 5],
  [100, 1, 5],
]) {
  const run = measure(
    ["solve", "--jsonl"],
    lines(count, () => JSON.stringify(request(randomBoard(side), seconds))),
    1,
  );
  const mean = (field) =>
    Math.round(jsonLines(run.output).reduce((sum, result) => sum + result[field], 0) / count);
  big[`${side}×${side}, ${seconds} s`] = {
    steps: mean("steps"),
    lowerBound: mean("lowerBound"),
    megabytes: run.megabytes,
  };
}
report("Random large boards, means", big);
