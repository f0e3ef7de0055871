// A lead and its helpers, each with an engine of its own. They take turns on one thread, so every call can be seen.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createApi } from "../../web/engine/api.ts";
import { instantiate } from "../../web/engine/core.ts";
import { startOnThisThread } from "../../web/worker/channel.ts";
import { Crew } from "../../web/worker/crew.ts";
import { helpingWith } from "../../web/worker/local.ts";
import { HARD, HARD_STEPS } from "../support/hard-boards.js";

const module = new WebAssembly.Module(readFileSync(new URL("../../dist/core.wasm", import.meta.url)));
const PROVEN = { status: "solved", steps: HARD_STEPS, optimal: true };

/** `mishap` may stand in for a helper's reply to a call. */
async function engineWith(cores, mishap = () => undefined) {
  const helpers = [];
  async function start() {
    const helper = { closed: false, finished: 0, stored: [] };
    helper.close = () => {
      helper.closed = true;
    };
    helpers.push(helper);
    helper.core = await instantiate(module);
    const { send } = startOnThisThread(helper.core);
    helper.send = async (call) => {
      const reply = helper.closed ? "lost" : (mishap(helper, call) ?? (await send(call)));
      if (call.method === "work") helper.finished += reply.value?.length ?? 0;
      if (call.method === "store") helper.stored.push(call.args[0]);
      return reply;
    };
    return helper;
  }
  const core = await instantiate(module);
  return { helpers, core, ...createApi(core, helpingWith(core, new Crew(start, cores))) };
}

test("an easy board starts no helper, nor does a synchronous call or a request for one thread", async () => {
  const { helpers, solve, solveAsync } = await engineWith(4);
  expect(await solveAsync({ puzzle: "tiles", start: "867254301" })).toMatchObject({ steps: 31 });
  expect(await solveAsync({ ...HARD, threads: 1 })).toMatchObject(PROVEN);
  expect(solve({ ...HARD, threads: 4 })).toMatchObject(PROVEN);
  expect(helpers).toEqual([]);
});

test("helpers finish chores with copies of the lead's tables, and go when idle", async () => {
  const { helpers, core, solveAsync } = await engineWith(3);
  expect(await solveAsync({ ...HARD, maxMegabytes: 1024 })).toMatchObject(PROVEN);
  expect(helpers).toHaveLength(2);
  for (const { finished, stored } of helpers) {
    expect(finished).toBeGreaterThan(0);
    expect(stored).toEqual([...new Set(stored)]);
    expect(core.tables().split(" ")).toContain(stored.at(-1));
  }
  await expect.poll(() => helpers.every(({ closed }) => closed)).toBe(true);
});

test("the budget limits the helpers", async () => {
  const { helpers, core, solveAsync } = await engineWith(32);
  expect(await solveAsync({ ...HARD, maxMegabytes: 64 })).toMatchObject(PROVEN);
  const bytesIn = (engine) =>
    (engine.tables().match(/\S+/g) ?? []).reduce((sum, name) => sum + engine.tableBytes(name).length, 0);
  const engines = [core, ...helpers.map((helper) => helper.core)];
  expect(engines.reduce((sum, engine) => sum + bytesIn(engine), 0)).toBeLessThan(64 * 2 ** 20);
  expect(helpers.length).toBeGreaterThan(0);
  expect(helpers.length).toBeLessThan(4);
});

test.each([
  ["dies", (helper) => helper.close() ?? "lost"],
  ["falls silent", () => new Promise(() => {})],
])("a helper that %s with chores in hand changes nothing", async (_, end) => {
  let ends = 0;
  const mishap = (helper, { method }) => {
    if (method !== "work" || helper.finished === 0) return undefined;
    ends++;
    return end(helper);
  };
  const { helpers, solveAsync } = await engineWith(2, mishap);
  expect(await solveAsync({ ...HARD, maxMegabytes: 64 })).toMatchObject(PROVEN);
  expect(ends).toBeGreaterThan(0);
  expect(helpers.length).toBeLessThanOrEqual(3);
});

test("aborting lets the helpers go, and the engine goes on", async () => {
  const { helpers, solveAsync } = await engineWith(2);
  const controller = new AbortController();
  const onProgress = () => helpers[0]?.finished && controller.abort("enough");
  const request = { ...HARD, maxMegabytes: 64 };
  await expect(solveAsync(request, { signal: controller.signal, onProgress })).rejects.toBe("enough");
  await expect.poll(() => helpers[0].closed).toBe(true);
  expect(await solveAsync(request)).toMatchObject(PROVEN);
});
