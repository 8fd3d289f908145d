import { engineBinary } from "./binary.js";
import { createEngine } from "./create.js";
import type { Engine } from "./types.js";

let loading: Promise<Engine> | undefined;

/** Loads the engine once; every caller gets the same one. It rejects with `unsupported` without WebAssembly SIMD. */
export async function loadEngine(): Promise<Engine> {
  return (loading ??= createEngine(engineBinary()));
}
