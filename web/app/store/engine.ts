import { loadEngine } from "../../engine/load.js";
import type { Engine } from "../../engine/types.js";

/** The engine on the main thread. The page is drawn only once `startEngine` has set it. */
export let engine: Engine;

export async function startEngine(): Promise<void> {
  engine = await loadEngine();
}
