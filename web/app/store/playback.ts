import { computed, effect, signal } from "@preact/signals";
import { isSmall } from "../../engine/analyzer.js";
import { sharedWorker } from "../../engine/client.js";
import type { Timeline } from "../../engine/types.js";
import type { Explanation } from "../../model/analysis.js";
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
import { announce, navigation, say, warn } from "./ui.js";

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

/** The points that a siege may copy, since each of its moves copies the board. */
const SIEGE_POINTS = 2 ** 26;

/** The opponent's moves on a chain's liberties, for as long as the rules allow one. */
function siege(from: Position, { color: owner, liberties }: Explanation): Play[] {
  const color = opponent(owner);
  const plays: Play[] = [];
  let board = from;
  const isRefused = (liberty: number): boolean => {
    const move = pointAt(liberty, board);
    try {
      board = engine.play({ ...board, toPlay: color, ko: null }, move).position;
    } catch {
      return true;
    }
    plays.push({ color, move });
    return false;
  };
  // A move that was suicide may be a capture once the others have been played.
  for (let left = [...liberties], before = Infinity; left.length < before; left = left.filter(isRefused)) {
    before = left.length;
  }
  return plays;
}

export const canBesiege = ({ stones }: Position, { liberties }: Explanation): boolean =>
  stones.length * liberties.length <= SIEGE_POINTS;

/** Shows how the chain at `point` is taken while its owner passes or, if it is pass-alive, how far the opponent gets. */
export function showAttack(from: Position, point: Point, chain: Explanation): void {
  const [owner, attacker] = [SIDE[chain.color], SIDE[opponent(chain.color)]];
  const plays = canBesiege(from, chain) ? siege(from, chain) : [];
  if (plays.length === chain.liberties.length) showLine(`${attacker} captures while ${owner} passes`, from, plays);
  // Other chains must fall first.
  else if (!chain.passAlive) void showCapture(from, chain.color, point);
  else if (plays.length > 0) showLine(`${attacker} fills all the liberties that the rules allow`, from, plays);
  else say(`${attacker} has no way in: a move on any liberty that is left would be suicide.`);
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

/** A slow step is spoken, and a zoomed view follows it. */
function goToStep(to: number, isSlow: boolean): void {
  if (!show.value) return;
  step.value = Math.max(0, Math.min(show.value.length, to));
  if (!isSlow || step.value === 0) return;
  const play = show.value.playAt(step.value - 1);
  announce(moveSentence(play, position.value));
  if (play.move !== "pass") navigation.peek()?.follow(play.move);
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
