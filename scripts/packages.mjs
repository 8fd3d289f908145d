// Installs the npm packages, unless those of the lock file are there already.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, say } from "./system.mjs";

/**
 * @param {string} path A lock file.
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")).packages : {};
}

export function ensurePackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isMissing = Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
  );
  if (!isMissing) return;
  say("Installing the npm packages...");
  // Without --ignore-scripts, npm would run `prepare` and so start this build a second time.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { quiet: true });
}
