// Real threads, in the API and the command line. tests/state/crew.test.js has their mishaps.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HARD, HARD_STEPS } from "../support/hard-boards.js";
import { boardText, lettersOf, OPPOSITE, ordered, slide } from "../support/oracles.js";
import { CLI, cli, fewest, jsonLines, root } from "../support/product.js";
import { canReach } from "../support/tile-oracle.js";

const WATCH = 'process.on("worker", () => console.error("helper"));';
const KILL = 'process.on("worker", (worker) => setTimeout(() => worker.terminate(), 300));';

/** Runs Node with a script before the program, and counts the helpers that start. */
function watched(args, input, script = "") {
  const preload = `data:text/javascript,${encodeURIComponent(WATCH + script)}`;
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 };
  const done = spawnSync(process.execPath, ["--import", preload, ...args], options);
  return { ...done, helpers: done.stderr.match(/^helper$/gm)?.length ?? 0 };
}

const GOAL = ordered(16);
const boards = fc
  .sample(fc.shuffledSubarray(GOAL, { minLength: 16 }), { numRuns: 120, seed: 16 })
  .filter((board) => canReach(board, GOAL, 4));
const requests = boards.map((board) => ({ puzzle: "tiles", start: boardText(board, 4), maxSeconds: 600 }));
const optima = requests.map((request) => fewest.solve(request).steps);
const linesOf = (list) =>
  list.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");

test.each([1, 2, 4])("%i threads give the same count and proof, and let the process end", (threads) => {
  const program = `import { load } from ${JSON.stringify(`${root}dist/index.js`)};
    const request = ${JSON.stringify({ ...HARD, threads, maxMegabytes: 1024 })};
    console.log(JSON.stringify(await (await load()).solveAsync(request)));`;
  const { stdout, status, helpers } = watched(["--input-type=module", "-e", program]);
  const { steps, optimal, moves } = JSON.parse(stdout);
  expect({ status, steps, optimal }).toEqual({ status: 0, steps: HARD_STEPS, optimal: true });
  expect(slide(HARD.start.split(/\D/).map(Number), 4, lettersOf(moves))).toEqual(GOAL);
  expect(Math.min(helpers, threads - 1)).toBe(threads - 1);
  expect(helpers > 0).toBe(threads > 1);
});

test.each([0, 65, 1.5, "2"])("threads: %j is refused", (threads) => {
  expect(fewest.solve({ ...HARD, threads }).error).toMatchObject({
    code: "whole-number-range",
    field: "threads",
  });
});

test("the command starts a helper for a hard board, and none for easy ones", () => {
  const hard = watched([CLI, "solve", "tiles", HARD.start, "--threads", "2", "--max-seconds", "600"]);
  expect(hard.stdout).toContain(`${HARD_STEPS} moves, the fewest possible.`);
  expect(hard.helpers).toBeGreaterThan(0);
  const easy = watched(
    [CLI, "solve", "--jsonl", "--threads", "2"],
    linesOf([{ puzzle: "plane", start: "U 3 0" }]),
  );
  expect(easy).toMatchObject({ status: 0, helpers: 0 });
});

test.each([
  [1, "live", ""],
  [2, "live", ""],
  [4, "live", ""],
  [2, "die", KILL],
])("--jsonl keeps its order on %i threads whose helpers %s", (threads, _, script) => {
  const lines = requests.flatMap((request, at) =>
    at % 9 === 4 ? [request, at % 2 ? "{" : { puzzle: "x" }] : [request],
  );
  lines.splice(30, 0, HARD);
  const wanted = lines.map((line) =>
    line === HARD ? HARD_STEPS : (optima[requests.indexOf(line)] ?? "invalid"),
  );
  const done = watched([CLI, "solve", "--jsonl", "--threads", `${threads}`], linesOf(lines), script);
  expect(jsonLines(done.stdout).map(({ optimal, steps, status }) => (optimal ? steps : status))).toEqual(
    wanted,
  );
  const faulty = [...done.stderr.matchAll(/^fewest: line (\d+):/gm)].map(([, number]) => Number(number));
  expect(faulty).toEqual(wanted.flatMap((answer, at) => (answer === "invalid" ? [at + 1] : [])));
  expect(done.status).toBe(2);
  expect(done.helpers > 0).toBe(threads > 1);
});

test("a file of boards keeps its order and its flags", () => {
  const file = boards.map((board) => board.join(" ")).join("\n");
  const done = watched([CLI, "solve", "tiles", "--json", "--threads", "2", "--mover", "tile"], file);
  const results = jsonLines(done.stdout);
  expect(results.map(({ steps }) => steps)).toEqual(optima);
  for (const [at, { moves }] of results.entries())
    expect(
      slide(
        boards[at],
        4,
        lettersOf(moves).map((letter) => OPPOSITE[letter]),
      ),
    ).toEqual(GOAL);
  expect(done.helpers).toBeGreaterThan(0);
});

test("a flood of quick requests gets the same answers from two threads as from one", () => {
  const input = linesOf(Array.from({ length: 40_000 }, (_, x) => ({ puzzle: "plane", start: `U ${x} 7` })));
  const [one, two] = ["1", "2"].map((threads) =>
    watched([CLI, "solve", "--jsonl", "--threads", threads], input),
  );
  const untimed = ({ stdout }) => stdout.replace(/"milliseconds":[^,}]*/g, "");
  expect(untimed(two) === untimed(one)).toBe(true);
  expect([jsonLines(two.stdout).length, two.helpers]).toEqual([40_000, 1]);
});

test("a request that needs most of the budget gets it, wherever it was first tried", () => {
  const hungry = {
    puzzle: "tiles",
    start: boardText(slide(GOAL, 4, [..."LLLUUURRRDDLLURDDRU"]), 4),
    algorithm: "bfs",
  };
  let maxMegabytes = 24;
  while (fewest.solve({ ...hungry, maxMegabytes }).status === "limit")
    maxMegabytes = Math.ceil(1.4 * maxMegabytes);
  const quick = Array(300).fill({ puzzle: "tiles", start: "413726058", algorithm: "bfs" });
  const slow = Array(6).fill({ puzzle: "tiles", start: "867254301", algorithm: "bfs" });
  const flags = ["--threads", "2", "--max-megabytes", `${maxMegabytes}`, "--max-seconds", "600"];
  const { stdout } = cli(
    ["solve", "--jsonl", ...flags],
    linesOf([...slow, ...quick, hungry, hungry, hungry]),
  );
  expect(maxMegabytes).toBeGreaterThan(24);
  expect(new Set(jsonLines(stdout).map(({ status }) => status))).toEqual(new Set(["solved"]));
});

test("a program that waits for its answers gets them, before and after helpers have started", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "--jsonl", "--threads", "2"]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const [from, to] of [
    [0, 1],
    [1, 40],
    [40, 41],
  ]) {
    child.stdin.write(linesOf(requests.slice(from, to)));
    for (const steps of optima.slice(from, to))
      expect(JSON.parse((await answers.next()).value)).toMatchObject({ steps });
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});
