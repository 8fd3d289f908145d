// `npm test [-- native|unit|browser]`: sets up, builds and runs the tests.
import { buildNativeTests } from "./engine.mjs";
import { chosen, main, run, runPackage } from "./system.mjs";
import { build } from "./targets.mjs";
import { browsers } from "./toolchain.mjs";

/** @type {Record<string, () => void | Promise<void>>} */
const SUITES = {
  native: () => run(buildNativeTests(), ["--gtest_brief=1"]),
  async unit() {
    await build();
    runPackage("vitest", ["run", "tests/unit"]);
  },
  async browser() {
    await build();
    runPackage("vitest", ["run", "tests/browser"], browsers());
  },
};

await main(async (names) => {
  for (const [, suite] of chosen(SUITES, names)) await suite();
});
