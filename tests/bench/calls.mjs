// For memory.mjs: makes every call on the square board in a file, for some rounds, and prints by how many MB the
// engine's heap grew after the first.
import { readFileSync } from "node:fs";
import { loadEngine } from "../../dist/index.js";
import { CALLS } from "./growth.mjs";

// The library keeps its heap to itself, so it is picked up as the module is instantiated.
let heap;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const result = await instantiate(...args);
  heap = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return result;
};

const engine = await loadEngine();
const stones = readFileSync(process.argv[2]);
const side = Math.sqrt(stones.length);
const sizes = Array.from({ length: Number(process.argv[3]) }, () => {
  for (const call of Object.values(CALLS)) call(engine, { width: side, height: side, stones });
  return heap.buffer.byteLength;
});
console.log((sizes.at(-1) - sizes[0]) / 2 ** 20);
