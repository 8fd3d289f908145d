import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{unit,browser}/**/*.test.js"],
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
