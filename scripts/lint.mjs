// `npm run lint [-- [--fix] TOOL...]`
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { configureNative } from "./engine.mjs";
import { ROOT, SetupError, chosen, filesIn, main, run, runPackage, say } from "./system.mjs";
import { build } from "./targets.mjs";
import { clangTool, emscriptenFlags } from "./toolchain.mjs";

const cppFiles = () => filesIn("wasm", "tests/engine", "scripts/train").filter((file) => /\.(h|cpp)$/.test(file));

/** Checks each file as it is compiled: the bindings for WebAssembly, and the rest natively. */
async function clangTidy() {
  configureNative();
  const tidy = clangTool("clang-tidy");
  const forWasm = ["--", "-std=c++20", "-Iwasm", ...emscriptenFlags()];
  const pending = cppFiles().filter((file) => file.endsWith(".cpp"));
  const check = async () => {
    for (let file = pending.pop(); file; file = pending.pop()) {
      const args = ["--quiet", file, ...(file.includes("/bindings/") ? forWasm : ["-p", "build/native"])];
      await promisify(execFile)(tidy, args, { cwd: ROOT }).catch(({ stdout, stderr }) => {
        console.error(stdout, stderr);
        process.exitCode = 1;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, check));
  if (process.exitCode) throw new SetupError("clang-tidy failed.");
}

/** @type {Record<string, (fix: boolean) => void | Promise<void>>} */
const TOOLS = {
  "clang-format": (fix) => run(clangTool("clang-format"), [...(fix ? ["-i"] : ["-n", "--Werror"]), ...cppFiles()]),
  "clang-tidy": clangTidy,
  eslint: (fix) => runPackage("eslint", ["--max-warnings=0", ...(fix ? ["--fix"] : [])]),
  prettier: (fix) => runPackage("prettier", [fix ? "--write" : "--check", "--log-level=warn", "."]),
  tsc: () => runPackage("tsc", []),
};

await main(async (args) => {
  const fix = args.includes("--fix");
  const names = args.filter((arg) => arg !== "--fix");
  await build(["engine"]);
  for (const [name, tool] of chosen(
    TOOLS,
    fix && names.length === 0 ? ["clang-format", "eslint", "prettier"] : names,
  )) {
    say(`Running ${name}...`);
    await tool(fix);
  }
});
