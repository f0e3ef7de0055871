import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { ENDLESS } from "../support/hard-boards.js";
import { hostSite } from "../support/host-site.js";
import { installPackage } from "../support/package.js";

const project = installPackage();
writeFileSync(
  join(project, "game.js"),
  'import { loadWorker } from "fewest"; globalThis.loading = loadWorker().catch(String);',
);
await build({
  root: project,
  configFile: false,
  logLevel: "silent",
  build: { rolldownOptions: { input: join(project, "game.js"), output: { entryFileNames: "game.js" } } },
});
const { host } = await hostSite(join(project, "dist"));
const GAME = '<script type="module" src="/game.js"></script>';

test("a bundled game gets hints from a worker, which has helpers, and ends them all", async () => {
  const page = await host(GAME);
  const left = await page.evaluate(async () => {
    const fewest = await loading;
    const game = await fewest.scramble({ puzzle: "tiles", seed: 1 });
    const { moves } = await fewest.hint({ ...game, moves: "" });
    return (await fewest.positionAfter({ ...game, moves })).cells.flat();
  });
  expect(left).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  const request = { ...ENDLESS, threads: 2, maxMegabytes: 1024 };
  const slow = page.evaluate(
    async (request) => (await loading).solve(request).catch(({ name }) => name),
    request,
  );
  await expect.poll(() => page.workers().length, { timeout: 90_000 }).toBe(2);
  await page.evaluate(async () => (await loading).close());
  expect(await slow).toBe("AbortError");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("where a page bans workers, it says what to allow", async () => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'";
  const page = await host(GAME, { policy, tolerate: /Content.Security.Policy/ });
  expect(await page.evaluate(() => loading)).toContain("worker-src blob:");
});
