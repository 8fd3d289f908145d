// What a click or a drag on the board does, which depends on the mode.
import { computed } from "@preact/signals";
import type { InputMode, Stroke } from "../../board/options.js";
import { colorAt, type Move, type Point } from "../../model/position.js";
import { paintFrame } from "../state/frame.js";
import { shown } from "./analysis.js";
import { paintStroke, toggleMark } from "./editing.js";
import { choose, clearFocus } from "./focus.js";
import { play } from "./moves.js";
import { show, stopShow } from "./playback.js";
import { asked, attempts, closeReading, framing, tryMove } from "./reading.js";
import { brush, mode, say } from "./ui.js";

export const ZOOM_STEP = 2;

export const input = computed((): InputMode => {
  if (show.value) return "click";
  const paints = mode.value === "edit" && ["black", "white", "erase"].includes(brush.value);
  return framing.value || paints ? "paint" : "click";
});

/** While a question is open a move is an attempt at it, and otherwise a move of the game. */
export const playOrTry = (move: Move): void => (asked.value ? tryMove(move) : play(move));

export function activate(point: Point): void {
  if (show.value) stopShow();
  else if (mode.value === "edit") toggleMark(point);
  else if (!colorAt(shown.value, point)) playOrTry(point);
  else if (attempts.value.length > 0) say("There is a stone there. Close the question to choose another chain.");
  else {
    closeReading();
    choose(point);
  }
}

export function stroke(piece: Stroke): void {
  const drawn = framing.value;
  if (drawn) framing.value = { ...drawn, frame: paintFrame(drawn.frame, piece.points, drawn.brush) };
  else paintStroke(piece);
}

/** Ends the innermost thing that is going on. */
export function escape(): void {
  if (show.value) stopShow();
  else if (framing.value) framing.value = null;
  else if (asked.value) closeReading();
  else clearFocus();
}
