// The element holds the engine's JavaScript twice: as code for the page, and as text for the worker. Minified apart, the
// two get different names and gzip pays for both. This minifies it once and puts the same text in both places, side by
// side and so within gzip's 32 kB window, where the second copy costs next to nothing.
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "./system.mjs";

/** @param {string} file */
const web = (file) => join(ROOT, "web", file);

const ENTRY = web("engine/create.ts");
/** It stays outside, so that `instanceof TwoeyesError` holds for what the engine throws. */
const ERROR = /\/model\/error\.[jt]s$/;
const PLACEHOLDER = "TWIN_ENGINE";

/**
 * @param {import("vite").InlineConfig} config
 * @returns {Promise<string>} A function of CommonJS's `exports` and `require`.
 */
async function minified(config) {
  const lib = { entry: ENTRY, formats: /** @type {["cjs"]} */ (["cjs"]) };
  const built = await build({
    ...config,
    build: { write: false, lib, rolldownOptions: { external: ERROR, output: { generatedCode: { symbols: false } } } },
  });
  const [{ output }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
  return `(function(exports,require){${output[0].code}})`;
}

/**
 * @param {() => Promise<string>} engine
 * @param {string} before Imports that are to come just before the engine.
 * @returns {import("vite").Plugin}
 */
const splice = (engine, before = "") => ({
  name: "twin-engine",
  enforce: "pre",
  load: (id) =>
    id === ENTRY
      ? `${before}
        import { TwoeyesError } from "../model/error.js";
        const engine = {};
        ${PLACEHOLDER}(engine, () => ({ TwoeyesError }));
        export const { createEngine } = engine;`
      : null,
  // This hook comes after the minifier.
  async generateBundle(_, bundle) {
    const code = await engine();
    for (const chunk of Object.values(bundle)) {
      if (chunk.type === "chunk") chunk.code = chunk.code.replace(PLACEHOLDER, () => code);
    }
  },
});

/**
 * @param {import("vite").InlineConfig} config How the engine is to be bundled.
 * @returns {import("vite").InlineConfig} The same, with plugins that put it in the page and the worker.
 */
export function withTwinEngine(config) {
  /** @type {Promise<string> | undefined} */
  let code;
  const engine = () => (code ??= minified(config));
  return {
    ...config,
    plugins: [splice(engine, 'import "./binary.js"; import "./worker.ts?worker&inline";')],
    worker: { plugins: () => [splice(engine)] },
  };
}
