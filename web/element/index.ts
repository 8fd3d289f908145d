// Defines <twoeyes-board>. Only types are exported, since the same file also loads as a classic script.

// First and in this order, which puts the worker's copy of the engine's JavaScript right after the page's.
// gzip then finds the second in the first, and the file is 5 kB smaller.
import "../engine/load.js";
import "../engine/client.js";
import { TwoeyesBoard } from "./element.js";
import type { TwoeyesEventMap } from "./events.js";

export type { TwoeyesBoard };
export type { MoveDetail } from "./events.js";
export type { Words } from "./words.js";

declare global {
  interface HTMLElementTagNameMap {
    "twoeyes-board": TwoeyesBoard;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends TwoeyesEventMap {}
}

// A page may hold the script twice, once with each snippet that its author pasted.
if (globalThis.customElements && !customElements.get("twoeyes-board"))
  customElements.define("twoeyes-board", TwoeyesBoard);
