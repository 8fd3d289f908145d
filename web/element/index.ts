// Defines <twoeyes-board>. Only types are exported, since the same file also loads as a classic script.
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
