// What the user points at, and what the board and the panel say about it.
import { computed, effect, signal } from "@preact/signals";
import { isSmall } from "../../engine/analyzer.js";
import { sharedWorker } from "../../engine/client.js";
import type { Explanation } from "../../model/analysis.js";
import { colorAt, indexOf, isOnBoard, sameMove, type Point, type Position } from "../../model/position.js";
import type { Fact } from "../state/facts.js";
import { chainSentence, messageOf, safetySentence, type Preview } from "../state/words.js";
import { analysis, shown } from "./analysis.js";
import { position, rules } from "./document.js";
import { engine } from "./engine.js";
import { show } from "./playback.js";
import { framing } from "./reading.js";
import { announce, mode } from "./ui.js";

/** On a large board the pointer must rest this long before the engine is asked about it. */
const REST_MS = 200;

/** The point under the mouse, the keyboard's cursor or an aiming finger. */
export const hovered = signal<Point | null>(null);
/** The stone that was clicked. */
export const chosen = signal<Point | null>(null);
/** The number in the panel that is pointed at. */
export const pointedFact = signal<Fact | null>(null);
/** The number in the panel whose chains are being visited. */
export const touredFact = signal<Fact | null>(null);

/** The chain in focus, by one of its stones. */
export const explained = signal<{ point: Point; explanation: Explanation } | null>(null);
/** The move under the pointer. */
export const ghost = signal<Preview | null>(null);

const holdsStone = (board: Position, point: Point | null): point is Point =>
  point !== null && isOnBoard(point, board) && colorAt(board, point) !== null;

/** The stone pointed at, or else the one chosen. */
const subject = computed(() => {
  if (show.value) return null;
  const [pointed, picked] = [hovered.value, chosen.value];
  // Where they are one point, the chosen one is given, which is how the others tell that it was chosen.
  const points = pointed && picked && sameMove(pointed, picked) ? [picked] : [pointed, picked];
  return points.find((point) => holdsStone(shown.value, point)) ?? null;
});

/** Hands over an explanation: at once on a small board, and from the worker after `waitMs` on a large one. */
function explainSoon(
  find: () => Position,
  point: Point,
  waitMs: number,
  use: (found: Explanation | null) => void,
): () => void {
  if (isSmall(shown.peek())) {
    use(engine.explain(find(), point, rules.peek()));
    return () => {};
  }
  const request = new AbortController();
  const timer = setTimeout(() => {
    sharedWorker()
      .call("explain", [find(), point, rules.peek()], request)
      .then(use, () => {});
  }, waitMs);
  return () => {
    clearTimeout(timer);
    request.abort();
  };
}

function explainSubject(): (() => void) | undefined {
  const [point, board] = [subject.value, shown.value];
  explained.value = null;
  // The analysis goes first: both share one worker.
  if (!point || !analysis.value) return undefined;
  return explainSoon(
    () => board,
    point,
    point === chosen.peek() ? 0 : REST_MS,
    (explanation) => {
      explained.value = explanation && { point, explanation };
      if (explanation && point === chosen.peek())
        announce(`${chainSentence(explanation)} ${safetySentence(explanation)}`);
    },
  );
}

function previewMove(): (() => void) | undefined {
  const [point, board, rule] = [hovered.value, shown.value, rules.value];
  ghost.value = null;
  if (mode.value !== "play" || show.value || framing.value || !point || !isOnBoard(point, board)) return undefined;
  if (board.stones[indexOf(point, board)] !== 0) return undefined;
  let preview: Preview = { point, color: board.toPlay ?? "black" };
  const after = (): Position => {
    try {
      const played = engine.play(board, point, rule);
      preview = { ...preview, captures: played.captured };
      return played.position;
    } catch (error) {
      preview = { ...preview, warning: "illegal", refusal: messageOf(error) };
      return board;
    }
  };
  ghost.value = preview;
  return explainSoon(after, point, REST_MS, (chain) => {
    ghost.value = chain?.liberties.length === 1 ? { ...preview, warning: "self-atari" } : preview;
  });
}

export function choose(point: Point): void {
  chosen.value = point;
}

export function clearFocus(): void {
  chosen.value = touredFact.value = null;
}

/** Keeps the explanation and the ghost stone up to date. */
export function watchFocus(): void {
  position.subscribe(clearFocus);
  effect(explainSubject);
  effect(previewMove);
}
