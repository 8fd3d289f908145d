import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** The folders of web/, lowest first. Imports point down this list, never up. */
const LAYERS = ["model", "drawing", "formats", "engine", "exercise", "board", "element", "app", "cli"];

export default defineConfig(
  { ignores: ["build", "dist", "tests/fixtures"] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  LAYERS.slice(0, -1).map((layer, level) => ({
    files: [`web/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `^(\\.\\./)+(${LAYERS.slice(level + 1).join("|")})/`, message: "Imports point down." }] },
      ],
    },
  })),
);
