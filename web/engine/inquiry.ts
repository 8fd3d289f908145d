// A question about capture or life, as the module answers it.
import { TwoeyesError } from "../model/error.js";
import {
  opponent,
  pointAt,
  type Color,
  type Frame,
  type Move,
  type Point,
  type Position,
  type Size,
} from "../model/position.js";
import type { Outcome, PlainResult, Search, Solution } from "../model/solution.js";
import { NO_POINT, onBoard } from "./checks.js";
import type { Module } from "./module.js";

/** By the values of `Fate`, `Doubt` and `Plain` in wasm/search. */
const OUTCOMES: readonly Outcome[] = ["dies", "lives", "ko", "unknown"];
const DOUBTS = ["budget", "memory", "not-enclosed", "frame-dependent", "frame-too-large"] as const;
const PLAIN_RESULTS: readonly (PlainResult | null)[] = [null, "captured", "no-room", "two-eyes", "escaped", "seki"];

/** The nodes between two looks at the clock: well under a millisecond's worth. */
const NODES_PER_LOOK = 100;

type Indices = [area: Int32Array, escapes: Int32Array, group: Int32Array];

/** A question whose parts have been checked. Points are indices, and a budget that is not set is `Infinity`. */
export interface Inquiry {
  isLife: boolean;
  target: number;
  defender: Color;
  toPlay: Color;
  ko: number;
  suicide: boolean;
  frame: Indices | null;
  allMoves: boolean;
  timeMs: number;
  nodes: number;
  memoryMb: number;
}

type Answer = [
  fate: number,
  doubt: number,
  move: number | null,
  line: Int32Array,
  frame: Indices | null,
  plain: number,
  seki: boolean,
  isBentFour: boolean,
  koTaker: number,
  firstMoves: Int32Array,
  firstFates: Int32Array,
];

export const frameTooLargeError = (): TwoeyesError =>
  new TwoeyesError("too-large", "A frame must fit in 16x16 points, together with the target and the points beside it.");

function solutionOf(answer: Answer, position: Size, inquiry: Inquiry, nodes: number): Solution {
  const [fate, doubtCode, move, line, indices, plainCode, seki, isBentFour, koTaker, firstMoves, firstFates] = answer;
  const { toPlay, defender } = inquiry;
  const moveAt = (index: number): Move => (index === NO_POINT ? "pass" : pointAt(index, position));
  const [area, escapes, group] = (indices ?? []).map((list): Point[] => Array.from(list, (i) => pointAt(i, position)));
  const frame: Frame | null = indices && { area, escapes, ...(inquiry.isLife && { group }) };
  const solution: Solution = {
    outcome: OUTCOMES[fate],
    move: move === null ? null : moveAt(move),
    line: Array.from(line, (index, turn) => ({ color: turn % 2 ? opponent(toPlay) : toPlay, move: moveAt(index) })),
    frame,
    nodes,
    seki,
    koTaker: [opponent(defender), defender][koTaker] ?? null,
  };

  if (solution.outcome === "unknown") {
    const doubt = DOUBTS[doubtCode];
    if (doubt === "frame-too-large") throw frameTooLargeError();
    solution.reason = doubt !== "budget" ? doubt : nodes >= inquiry.nodes ? "nodes" : "time";
  } else if (inquiry.allMoves) {
    solution.moves = Array.from(firstMoves, (index, i) => ({ move: moveAt(index), outcome: OUTCOMES[firstFates[i]] }));
  }
  const plain = PLAIN_RESULTS[plainCode];
  if (plain) solution.plain = plain;
  if (isBentFour) solution.shape = "bent-four";
  return solution;
}

/** Starts to search. Only the time spent here and in `step` counts against the budget. */
export function startInquiry(module: Module, position: Position, inquiry: Inquiry): Search {
  const began = performance.now();
  const handle: number = onBoard(
    module.openInquiry,
    position,
    inquiry.target,
    inquiry.toPlay === "black" ? 1 : 2,
    inquiry.ko,
    inquiry.isLife,
    inquiry.suicide,
    inquiry.frame,
    inquiry.allMoves,
    inquiry.memoryMb * 2 ** 20,
    Number.isFinite(inquiry.nodes) ? inquiry.nodes : 0,
  );
  if (handle < 0) {
    throw new TwoeyesError("illegal-position", "A chain has no liberty. Take it off the board before solving.");
  }
  const size = { width: position.width, height: position.height };
  let leftMs = inquiry.timeMs - (performance.now() - began);
  let nodes = 0;
  let isOpen = true;
  let solution: Solution | null = null;

  function close(): Answer {
    isOpen = false;
    return module.closeInquiry(handle) as Answer;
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
        isDone = module.runInquiry(handle, Math.min(nodes + NODES_PER_LOOK, inquiry.nodes));
        nodes = module.inquiryNodes(handle);
        spentMs = performance.now() - start;
        isDone ||= nodes >= inquiry.nodes || spentMs >= leftMs;
      } while (!isDone && spentMs < ms);
      leftMs -= spentMs;
      if (isDone) solution = solutionOf(close(), size, inquiry, nodes);
      return solution;
    },
    cancel() {
      if (isOpen) close();
    },
  };
}
