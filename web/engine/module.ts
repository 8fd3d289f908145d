import createModule, { type MainModule } from "../../build/engine/twoeyes.mjs";

/** The compiled engine as Embind exposes it. Its functions trust their arguments, so only this folder calls them. */
export type Module = MainModule;

export const instantiate = (wasm: Uint8Array): Promise<Module> => createModule({ wasm });
