import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { BoardView } from "../../board/board-view.js";
import type { Navigation } from "../../board/navigation.js";
import type { MarkShape } from "../../model/game.js";
import type { Color, Rect } from "../../model/position.js";
import type { Overlay, Work } from "../../model/work.js";
import { messageOf } from "../state/words.js";

/** What a click on the board puts there in edit mode. */
export type Brush = Color | "erase" | MarkShape | "label";

export const USUAL_OVERLAYS: Overlay[] = ["atari", "pass-alive"];

export const mode = signal<"play" | "edit">("play");
export const brush = signal<Brush>("black");
/** The text that the label brush puts down next. */
export const label = signal("A");
export const overlays = signal(USUAL_OVERLAYS);
/** The points in view, or null for the whole board. */
export const viewed = signal<Rect | null>(null);
/** The line that says what to try. */
export const note = signal<string | null>(null);
/** The exercise that the page shows in place of the workbench. */
export const posed = signal<Work | null>(null);
/** The dialog that is open. */
export const dialog = signal<ComponentChildren>(null);
/** Whether the list of a collection's games is open, in place of any dialog. */
export const choosingGame = signal(false);
/** A message over the foot of the board. One that `stays` does not fade. */
export const notice = signal<{ text: string; stays?: boolean } | null>(null);
/** The board on the page, once it is there. */
export const board = signal<BoardView | null>(null);
/** What pans and zooms it. */
export const navigation = signal<Navigation | null>(null);

export function toggleOverlay(overlay: Overlay): void {
  const shown = overlays.value;
  overlays.value = shown.includes(overlay) ? shown.filter((other) => other !== overlay) : [...shown, overlay];
}

export function pickBrush(picked: Brush): void {
  mode.value = "edit";
  brush.value = picked;
}

/** Tells something in passing. */
export function say(text: string): void {
  notice.value = { text };
}

/** Tells of a failure, until the user dismisses it. */
export function warn(error: unknown): void {
  notice.value = { text: messageOf(error), stays: true };
}

/** Tells a screen reader alone. */
export const announce = (text: string): void => board.peek()?.announce(text);
