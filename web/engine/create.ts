import { analysisCalls } from "./analysis.js";
import { instantiate } from "./module.js";
import { play } from "./play.js";
import { replayCalls } from "./replay.js";
import { solveCalls } from "./solve.js";
import type { Engine } from "./types.js";

/** An engine of its own, from the WebAssembly binary. */
export async function createEngine(wasm: Uint8Array): Promise<Engine> {
  const module = await instantiate(wasm);
  return {
    ...analysisCalls(module),
    ...replayCalls(module),
    ...solveCalls(module),
    play: (position, move, rules) => play(module, position, move, rules),
  };
}
