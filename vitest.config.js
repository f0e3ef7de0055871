import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{api,browser}/*.test.js"],
    setupFiles: ["tests/support/seed.js"],
    // These only end a hang; no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
