// Compiles the C++ engine: to WebAssembly in build/engine, and natively with its tests in build/native.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { unlessFresh } from "./fresh.mjs";
import { ROOT, run, say } from "./system.mjs";
import { emscripten, nativeCompiler } from "./toolchain.mjs";

/**
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
function compile(folder, env) {
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], { env, quiet: true });
}

export async function buildEngine() {
  const inputs = ["wasm", "CMakeLists.txt", "scripts/engine.mjs"];
  await unlessFresh({ name: "engine", inputs, output: "build/engine/binary.mjs" }, () => {
    const env = emscripten();
    // Emscripten looks on PATH for the tsc that writes the module's types.
    env.PATH = `${env.PATH ?? process.env.PATH}:${join(ROOT, "node_modules", ".bin")}`;
    const isFirst = !existsSync(join(ROOT, "build/wasm/CMakeCache.txt"));
    say(`Compiling the engine to WebAssembly${isFirst ? " (the first time takes a minute or two)" : ""}...`);
    run("emcmake", ["cmake", "-S", ".", "-B", "build/wasm"], { env, quiet: true });
    compile("build/wasm", env);

    /** @param {string} name */
    const built = (name) => readFileSync(join(ROOT, "build/wasm", name));
    /** @type {(name: string, content: string | Buffer) => void} */
    const write = (name, content) => writeFileSync(join(ROOT, "build/engine", name), content);
    mkdirSync(join(ROOT, "build/engine"), { recursive: true });
    for (const name of ["twoeyes.mjs", "twoeyes.d.mts"]) write(name, built(name));
    // Deflated before base64: a server's gzip does a third worse on the base64 of the plain binary.
    const binary = deflateRawSync(built("twoeyes.wasm"), { level: 9 }).toString("base64");
    write("binary.d.mts", "declare const deflatedBase64: string;\nexport default deflatedBase64;\n");
    write("binary.mjs", `export default "${binary}";\n`);
  });
}

/** @returns {NodeJS.ProcessEnv} The environment for building in build/native. */
export function configureNative() {
  const env = nativeCompiler();
  run("cmake", ["-S", ".", "-B", "build/native"], { env, quiet: true });
  return env;
}

/** @returns {string} The test program, built with AddressSanitizer and UBSan. */
export function buildNativeTests() {
  const env = configureNative();
  say("Compiling the engine's native tests...");
  compile("build/native", env);
  return join(ROOT, "build/native/engine_tests");
}
