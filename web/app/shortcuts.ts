import { h } from "preact";
import { OVERLAYS } from "../model/work.js";
import { ExportDialog } from "./components/dialogs/export.js";
import { HelpDialog } from "./components/dialogs/help.js";
import { redo, undo } from "./store/document.js";
import { SGF } from "./store/exports.js";
import { openTransfer, pickFile } from "./store/files.js";
import { ZOOM_STEP, escape, playOrTry } from "./store/input.js";
import { stepBy, switchVariation } from "./store/moves.js";
import { seekShow, show, step, togglePlaying } from "./store/playback.js";
import { visit } from "./store/tour.js";
import { dialog, mode, navigation, pickBrush, posed, toggleOverlay } from "./store/ui.js";

/** Keys that do one thing in several ways, such as back and forward. */
interface Shortcut {
  keys: string[];
  /** The keys as the help writes them, if not as above. */
  shown?: string;
  about: string;
  /** `which` is the place of the key pressed among `keys`. */
  run: (which: number) => void;
}

/** Steps through a show if there is one, and else through the game. */
const stepper =
  (steps: number) =>
  (which: number): void => {
    const by = which === 0 ? -steps : steps;
    if (show.value) seekShow(step.value + by);
    else stepBy(by);
  };

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Moves: [
    { keys: ["ArrowLeft", "ArrowRight"], shown: "← →", about: "One move", run: stepper(1) },
    { keys: ["PageUp", "PageDown"], shown: "PgUp PgDn", about: "Ten moves", run: stepper(10) },
    { keys: ["Home", "End"], about: "Start, end", run: stepper(Infinity) },
    {
      keys: ["ArrowUp", "ArrowDown"],
      shown: "↑ ↓",
      about: "Another variation",
      run: (which) => switchVariation(which ? 1 : -1),
    },
    { keys: ["P"], about: "Pass", run: () => playOrTry("pass") },
    { keys: ["Space"], about: "Play or pause “Show me”", run: () => show.value && togglePlaying() },
  ],
  Looking: [
    { keys: ["1", "2", "3", "4", "5"], about: "Overlays", run: (which) => toggleOverlay(OVERLAYS[which]) },
    { keys: ["N", "Shift+N"], about: "Next, previous chain", run: (which) => visit(which ? -1 : 1) },
    { keys: ["+", "-"], about: "Zoom", run: (which) => navigation.value?.zoom(which ? 1 / ZOOM_STEP : ZOOM_STEP) },
    { keys: ["0"], about: "Fit the board", run: () => navigation.value?.fit() },
    { keys: ["Escape"], shown: "Esc", about: "Stop or close", run: escape },
    { keys: ["?"], about: "This list", run: () => (dialog.value = h(HelpDialog, {})) },
  ],
  Editing: [
    { keys: ["E"], about: "Play or edit", run: () => (mode.value = mode.value === "play" ? "edit" : "play") },
    {
      keys: ["B", "W", "X"],
      about: "Black, white, erase",
      run: (which) => pickBrush((["black", "white", "erase"] as const)[which]),
    },
    {
      keys: ["Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"],
      shown: "Ctrl+Z Ctrl+Y",
      about: "Undo, redo",
      run: (which) => (which ? redo() : undo()),
    },
    { keys: ["Ctrl+O"], about: "Open a file", run: pickFile },
    { keys: ["Ctrl+S"], about: "Export", run: () => (dialog.value = h(ExportDialog, { first: SGF })) },
  ],
};

/** Command counts as Ctrl. Shift is named only with letters, since other signs need it on some keyboards. */
function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const modifiers = `${ctrlKey || metaKey ? "Ctrl+" : ""}${isLetter && shiftKey ? "Shift+" : ""}`;
  return modifiers + (isLetter ? key.toUpperCase() : key === " " ? "Space" : key);
}

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const TYPING = "dialog, textarea, select, input:not([type=range])";

function onKeyDown(event: KeyboardEvent): void {
  const name = nameOf(event);
  if (event.defaultPrevented || event.altKey || posed.value || isWithin(event, TYPING)) return;
  if (name === "Space" && (!show.value || isWithin(event, "button"))) return;
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => keys.includes(name));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(shortcut.keys.indexOf(name));
}

/** Listens for the keys, and for a board pasted or dropped anywhere on the page. */
export function listenToPage(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("paste", (event) => isWithin(event, TYPING) || openTransfer(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isWithin(event, TYPING) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
}
