// What every kind of search shares: it is open in the module, runs in slices, and keeps to its budget.
import { TwoeyesError } from "../model/error.js";
import { opponent, pointAt, type Color, type Move, type Play, type Size } from "../model/position.js";
import type { Outcome, Search, Solution } from "../model/solution.js";
import { NO_POINT } from "./checks.js";

/** By the values of `Fate` in wasm/search/fate.h. */
export const OUTCOMES: readonly Outcome[] = ["dies", "lives", "ko", "unknown"];

/** The nodes between two looks at the clock: well under a millisecond's worth. */
const NODES_PER_LOOK = 100;

export const moveAt = (index: number, size: Size): Move => (index === NO_POINT ? "pass" : pointAt(index, size));

export const lineOf = (line: Int32Array, first: Color, size: Size): Play[] =>
  Array.from(line, (index, turn) => ({ color: turn % 2 ? opponent(first) : first, move: moveAt(index, size) }));

export const firstMovesOf = (moves: Int32Array, fates: Int32Array, size: Size): Solution["moves"] =>
  Array.from(moves, (index, i) => ({ move: moveAt(index, size), outcome: OUTCOMES[fates[i]] }));

/** The module's four calls for one kind of search. */
export interface Searcher<Answer> {
  /** Gives a handle, or a negative number if a chain has no liberty. */
  open(): number;
  run(handle: number, nodeLimit: number): boolean;
  nodes(handle: number): number;
  close(handle: number): Answer;
}

/** Starts to search. Only the time spent here and in `step` counts against the budget. */
export function startSearch<Answer>(
  searcher: Searcher<Answer>,
  budget: { timeMs: number; nodes: number },
  solutionOf: (answer: Answer, nodes: number) => Solution,
): Search {
  const began = performance.now();
  const handle = searcher.open();
  if (handle < 0) {
    throw new TwoeyesError("illegal-position", "A chain has no liberty. Take it off the board before solving.");
  }
  let leftMs = budget.timeMs - (performance.now() - began);
  let nodes = 0;
  let isOpen = true;
  let solution: Solution | null = null;

  function close(): Answer {
    isOpen = false;
    return searcher.close(handle);
  }

  return {
    get nodes() {
      return nodes;
    },
    step(ms) {
      if (!isOpen) return solution;
      const start = performance.now();
      let isDone: boolean;
      let spentMs: number;
      do {
        isDone = searcher.run(handle, Math.min(nodes + NODES_PER_LOOK, budget.nodes));
        nodes = searcher.nodes(handle);
        spentMs = performance.now() - start;
        isDone ||= nodes >= budget.nodes || spentMs >= leftMs;
      } while (!isDone && spentMs < ms);
      leftMs -= spentMs;
      if (isDone) solution = solutionOf(close(), nodes);
      return solution;
    },
    cancel() {
      if (isOpen) close();
    },
  };
}
