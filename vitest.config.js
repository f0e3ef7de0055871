import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "built/glue": fileURLToPath(new URL("build/wasm/core.mjs", import.meta.url)) } },
  define: { WITH_TOOLS: "true" },
  test: {
    include: ["tests/{api,browser,state}/*.test.js"],
    setupFiles: ["tests/support/seed.js", "tests/support/locale.js"],
    // These only end a hang; no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    server: { deps: { external: [/\/(dist|build)\//] } },
  },
});
