import { computed, effect, signal } from "@preact/signals";
import { sharedWorker } from "../../engine/client.js";
import type { Timeline } from "../../engine/types.js";
import {
  indexOf,
  opponent,
  pointAt,
  stoneOf,
  type Color,
  type Play,
  type Point,
  type Position,
} from "../../model/position.js";
import { SIDE, moveSentence } from "../state/words.js";
import { position, rules } from "./document.js";
import { engine } from "./engine.js";
import { isSmall } from "../../engine/analyzer.js";
import { announce, say, warn } from "./ui.js";

/** Moves that "Show me" plays over the board, without touching the game. */
export interface Show {
  title: string;
  timeline: Timeline;
  /** The moves to play, which may be fewer than the timeline has. */
  length: number;
  playAt(step: number): Play;
  /** Whether the stones carry their move numbers. */
  numbered?: boolean;
}

/** In moves a second. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10_000, 100_000];
/** A show starts at the lowest speed that ends it in this time. */
const SECONDS_AT_MOST = 20;
/** Above this speed a screen reader could not keep up. */
const SPOKEN_SPEED = 1;

export const show = signal<Show | null>(null);
export const step = signal(0);
export const playing = signal(false);
export const speed = signal(1);
/** Set while the worker finds a long capture sequence. */
export const preparing = signal(false);

/** The position that the show has reached. */
export const showPosition = computed(() => show.value && { ...show.value.timeline.seek(step.value) });

let preparation: AbortController | undefined;

function begin(next: Show): void {
  stopShow();
  speed.value = SPEEDS.find((rate) => rate >= 1 && next.length / rate <= SECONDS_AT_MOST) ?? Math.max(...SPEEDS);
  step.value = 0;
  show.value = next;
  playing.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  announce(next.title);
}

export function stopShow(): void {
  preparation?.abort();
  preparing.value = playing.value = false;
  show.value = null;
}

export function showLine(title: string, from: Position, plays: readonly Play[]): void {
  const timeline = engine.lineTimeline(from, plays);
  begin({ title, timeline, length: plays.length, playAt: (at) => plays[at], numbered: true });
}

/** Shows how every stone of `color` that is not pass-alive is taken, or stops once the stone at `until` is. */
export async function showCapture(from: Position, color: Color, until?: Point): Promise<void> {
  stopShow();
  const { signal } = (preparation = new AbortController());
  preparing.value = true;
  try {
    const sequence = isSmall(from)
      ? engine.captureSequence(from, color, rules.value)
      : await sharedWorker().call("captureSequence", [from, color, rules.value], { signal });
    const timeline = engine.captureTimeline(from, color, sequence);
    const length = until
      ? firstStep(timeline, ({ stones }) => stones[indexOf(until, from)] !== stoneOf(color))
      : sequence.length;
    preparing.value = false;
    if (length === 0)
      return say("No move is needed: those stones have no liberty, or lose it with the stones round them.");
    const title = `${SIDE[opponent(color)]} captures while ${SIDE[color]} passes`;
    begin({ title, timeline, length, playAt: (at) => ({ color: opponent(color), move: pointAt(sequence[at], from) }) });
  } catch (error) {
    if (signal.aborted) return;
    preparing.value = false;
    warn(error);
  }
}

/** Shows the opponent filling the liberties of a pass-alive chain until the rules forbid the rest. For small boards. */
export function showSiege(from: Position, point: Point, owner: Color): void {
  const color = opponent(owner);
  const plays: Play[] = [];
  let board = from;
  const fill = (liberty: number): boolean => {
    const move = pointAt(liberty, board);
    try {
      board = engine.play({ ...board, toPlay: color, ko: null }, move).position;
    } catch {
      return false;
    }
    plays.push({ color, move });
    return true;
  };
  // A capture of the owner's other stones can open new liberties, so they are looked up again.
  while (engine.explain(board, point)?.liberties.filter(fill).length);
  if (plays.length === 0) say(`${SIDE[color]} has no way in: a move on any liberty that is left would be suicide.`);
  else showLine(`${SIDE[color]} fills all the liberties that the rules allow`, from, plays);
}

/** The first step at which `holds`, which must hold from then on. */
function firstStep(timeline: Timeline, holds: (position: Position) => boolean): number {
  let [low, high] = [0, timeline.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(timeline.seek(middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

function goToStep(to: number, spoken: boolean): void {
  if (!show.value) return;
  step.value = Math.max(0, Math.min(show.value.length, to));
  if (spoken && step.value > 0) announce(moveSentence(show.value.playAt(step.value - 1), position.value));
}

/** Pauses at a step. */
export function seekShow(to: number): void {
  playing.value = false;
  goToStep(to, true);
}

export function togglePlaying(): void {
  if (!playing.value && step.value === show.value?.length) step.value = 0;
  playing.value = !playing.value;
}

/** Runs the clock of a show, and ends a show when the position under it changes. */
export function watchPlayback(): void {
  position.subscribe(stopShow);
  effect(() => {
    if (!playing.value || !show.value) return;
    const [{ length }, rate, first, began] = [show.value, speed.value, step.peek(), performance.now()];
    let frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      const due = first + Math.floor(((performance.now() - began) * rate) / 1000);
      if (due > step.value) goToStep(due, rate <= SPOKEN_SPEED);
      if (due >= length) playing.value = false;
    });
    return () => cancelAnimationFrame(frame);
  });
}
