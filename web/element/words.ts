import { BOARD_WORDS, fill } from "../board/words.js";
import { pointName } from "../model/coordinates.js";
import type { Play, Size } from "../model/position.js";

/** All that the element says to a reader. A name in braces is filled in. */
export const WORDS = {
  ...BOARD_WORDS,

  black: "Black",
  white: "White",
  toPlay: "{color} to play.",
  played: "{color} plays {point}.",
  passed: "{color} passes.",
  captured: "Stones captured: {count}.",
  prisoners: "Captures: Black {black}, White {white}.",
  occupied: "There is already a stone on {point}.",
  suicide: "A stone on {point} would have no liberty.",
  ko: "{point} would retake the ko at once. Play elsewhere first.",
  moveOf: "Move {move} of {total}.",
  branches: "Choose a lettered point to follow a variation.",

  pass: "Pass",
  undo: "Undo",
  reset: "Reset",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  slider: "Move",
  workbench: "Open in the workbench",
  cannotShow: "This board cannot be shown.",
};

export type Words = typeof WORDS;

/** Joins sentences, and leaves out those that are not there. */
export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

/** "Black plays D4. Stones captured: 2." */
export function playSentence({ color, move }: Play, size: Size, words: Words, captured = 0): string {
  if (move === "pass") return fill(words.passed, { color: words[color] });
  const played = fill(words.played, { color: words[color], point: pointName(move, size) });
  return sentences(played, captured > 0 && fill(words.captured, { count: captured }));
}
