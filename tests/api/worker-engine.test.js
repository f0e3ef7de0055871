import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { reactive } from "vue";
import { loadWorker } from "../../dist/index.js";
import { ENDLESS, HARD, HARD_STEPS } from "../support/hard-boards.js";
import { fewest, root } from "../support/product.js";

const worker = await loadWorker();
afterAll(() => worker.close());

const EASY = { puzzle: "tiles", start: "123405786" };
const SLOW = { ...ENDLESS, threads: 1 };
const sheet = { fewest: 1, title: "One", questions: [{ ask: "count", puzzle: "plane", start: "U -3 0" }] };
const CALLS = {
  solve: [EASY],
  hint: [{ ...EASY, moves: "R" }],
  check: [{ ...EASY, moves: ["R", "D"] }],
  generate: [{ puzzle: "level", steps: 9 }],
  scramble: [{ puzzle: "tiles", size: "5x7", seed: 3 }],
  grade: [{ format: "acwing845", input: "1 2 3 4 5 6 7 x 8", output: "2" }],
  trace: [EASY],
  routes: [EASY],
  audit: [{ puzzle: "tiles", size: "2x3", heuristic: "manhattan" }],
  compare: [{ puzzle: "plane", depths: [3], sample: 2 }],
  positionAfter: [{ ...EASY, moves: "RD" }, 1],
  draw: [{ ...EASY, figure: "strip" }],
  deal: [sheet, "Ada"],
  mark: [sheet, [{ fewest: 1, student: "Ada", attempts: [["2"]] }]],
};

const timeless = ({ stats, ...rest }) => rest;

test("it has every method of the engine, under both names", () => {
  const names = Object.keys(CALLS).flatMap((name) => [name, `${name}Async`]);
  expect(Object.keys(fewest).sort()).toEqual(names.sort());
  expect(Object.keys(worker).sort()).toEqual([...names, "close"].sort());
});

test.each(Object.entries(CALLS))("%s answers as on this thread, and heeds a signal", async (name, args) => {
  const wanted = fewest[name](...args);
  expect(wanted.error).toBeUndefined();
  expect(timeless(await worker[name](...args))).toEqual(timeless(wanted));
  expect(await worker[name]()).toEqual(fewest[name]());
  expect(timeless(await fewest[`${name}Async`](...args, null))).toEqual(timeless(wanted));
  await expect(worker[name](...args, { signal: AbortSignal.abort("no") })).rejects.toBe("no");
});

test("a short call overtakes a long one, which reports progress until it is aborted", async () => {
  const controller = new AbortController();
  const heard = [];
  const slow = worker.solve(SLOW, { signal: controller.signal, onProgress: (each) => heard.push(each) });
  await expect.poll(() => heard.at(-1)?.lowerBound).toBeGreaterThan(0);
  expect((await worker.solve(EASY)).moves).toBe("RD");
  controller.abort("enough");
  await expect(slow).rejects.toBe("enough");
});

test("an error in onProgress rejects that call alone", async () => {
  const onProgress = () => {
    throw new Error("mine");
  };
  await expect(worker.solve(SLOW, { onProgress })).rejects.toThrow("mine");
  expect((await worker.solve(EASY)).moves).toBe("RD");
});

test("reactive state and fields of the caller's own can cross, and a heuristic function cannot", async () => {
  const game = reactive({ puzzle: "tiles", start: [1, 2, 3, 4, 0, 5, 7, 8, 6], redraw() {} });
  game.self = game;
  expect((await worker.solve(game)).moves).toBe("RD");
  const heuristic = () => 0;
  expect((await worker.solve({ ...EASY, heuristic })).error.code).toBe("function-in-worker");
  const compared = await worker.compare({ puzzle: "tiles", entrants: [{ heuristic }] });
  expect(compared.error.code).toBe("function-in-worker");
});

test("closing rejects the calls under way, and later ones", async () => {
  const own = await loadWorker();
  const slow = own.solve(SLOW);
  own.close();
  await expect(slow).rejects.toMatchObject({ name: "AbortError" });
  await expect(own.solve(EASY)).rejects.toMatchObject({ name: "AbortError" });
});

function run(script) {
  const program = `import { loadWorker } from ${JSON.stringify(`${root}dist/index.js`)}; ${script}`;
  const { status, stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program]);
  return [status, String(stdout)];
}

test("a process waits for a proof on two threads, and then ends with no close()", () => {
  const request = JSON.stringify({ ...HARD, threads: 2 });
  const script = `loadWorker().then((fewest) => fewest.solve(${request})).then(({ steps }) => console.log(steps));`;
  expect(run(script)).toEqual([0, `${HARD_STEPS}\n`]);
});

test("a worker that dies fails its calls, and the next call gets a new one", () => {
  const script = `let thread;
    process.on("worker", (started) => { thread = started; });
    const fewest = await loadWorker();
    await fewest.solve(${JSON.stringify(SLOW)}, { onProgress: () => thread.terminate() }).catch(({ message }) => console.log(message));
    console.log((await fewest.solve(${JSON.stringify(EASY)})).moves);`;
  expect(run(script)).toEqual([0, expect.stringMatching(/worker failed.*\nRD\n/)]);
});

test("a worker that is silent for 20 seconds is given up, and one that is only busy is not", async () => {
  const [own, [thread]] = await Promise.all([loadWorker(), once(process, "worker")]);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => {
    own.close();
    vi.useRealTimers();
  });
  const failed = vi.fn();
  const slow = own.solve({ ...SLOW, maxSeconds: 600 }).catch(failed);
  for (let signs = 0; signs < 2; signs++) {
    // No message can arrive while the timers advance.
    vi.advanceTimersByTime(20_000);
    await once(thread, "message");
  }
  expect(failed).not.toHaveBeenCalled();
  vi.advanceTimersByTime(21_000);
  await slow;
  expect(failed.mock.calls[0][0].message).toBe("Fewest's worker failed: it stopped answering.");
  expect((await own.solve(EASY)).moves).toBe("RD");
});

test("the module carries the binary once", () => {
  const binary = readFileSync(`${root}dist/core.wasm`).toString("base64");
  expect(readFileSync(`${root}dist/index.js`, "utf8").split(binary.slice(0, 200))).toHaveLength(2);
});
