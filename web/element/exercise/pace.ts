/** In milliseconds. A reply waits just long enough to be seen as a second move. */
export const REPLY_DELAY = 100;
/** The solver's thinking is mentioned only once it is long enough to notice. */
export const THINKING_DELAY = 300;

const MOVE_TIME = 650;
const SHORTEST_MOVE_TIME = 40;
const LONGEST_LINE_TIME = 6000;

/** Rejects as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
  });
}

/**
 * Shows the moves of a line one by one, the first at once. A long line is quicker, and a very long one skips moves.
 * A reader who wants less motion sees only the end.
 */
export async function playOut<T>(moves: readonly T[], show: (move: T) => void, signal: AbortSignal): Promise<void> {
  const stride = matchMedia("(prefers-reduced-motion: reduce)").matches
    ? moves.length
    : Math.ceil((moves.length * SHORTEST_MOVE_TIME) / LONGEST_LINE_TIME);
  const shown = moves.filter((_, i) => (moves.length - 1 - i) % stride === 0);
  for (const [i, move] of shown.entries()) {
    if (i > 0) await pause(Math.min(MOVE_TIME, LONGEST_LINE_TIME / shown.length), signal);
    show(move);
  }
}
