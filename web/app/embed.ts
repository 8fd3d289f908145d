// The board alone, for an iframe. It neither reads nor writes anything that is saved.
import "../element/index.js";
import { readLink } from "../formats/link.js";
import { isSteppedThrough } from "./state/sharing.js";
import { pageAddress } from "./store/links.js";

export const isEmbedded = (): boolean => new URLSearchParams(location.search).has("embed");

function showLink(board: HTMLElement): void {
  board.textContent = location.hash || "#";
  try {
    if (isSteppedThrough(readLink(location.hash))) board.setAttribute("mode", "step");
    else board.removeAttribute("mode");
  } catch {
    // The element meets the same fault, and shows it in place of the board.
  }
}

/** Fills the page with the board that the address holds. */
export function startEmbedded(): void {
  const [main, board] = [document.createElement("main"), document.createElement("twoeyes-board")];
  board.setAttribute("workbench", pageAddress());
  showLink(board);
  addEventListener("hashchange", () => showLink(board));
  main.className = "embedded";
  main.append(board);
  document.body.append(main);
}
