// A question about capture or life, as the module answers it.
import { TwoeyesError } from "../model/error.js";
import {
  opponent,
  pointAt,
  stoneOf,
  type Color,
  type Frame,
  type Point,
  type Position,
  type Size,
} from "../model/position.js";
import type { PlainResult, Search, Solution } from "../model/solution.js";
import { onBoard } from "./checks.js";
import type { Module } from "./module.js";
import { OUTCOMES, firstMovesOf, lineOf, moveAt, startSearch } from "./slices.js";

/** By the values of `Doubt` and `Plain` in wasm/search. */
const DOUBTS = ["budget", "memory", "not-enclosed", "frame-dependent", "frame-too-large"] as const;
const PLAIN_RESULTS: readonly (PlainResult | null)[] = [null, "captured", "no-room", "two-eyes", "escaped", "seki"];

/** More than any machine searches. It only sizes the table. */
const MOST_NODES_PER_MS = 1000;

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
  const [area, escapes, group] = (indices ?? []).map((list): Point[] =>
    Array.from(list.sort(), (i) => pointAt(i, position)),
  );
  const frame: Frame | null = indices && { area, escapes, ...(inquiry.isLife && { group }) };
  const solution: Solution = {
    outcome: OUTCOMES[fate],
    move: move === null ? null : moveAt(move, position),
    line: lineOf(line, toPlay, position),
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
    solution.moves = firstMovesOf(firstMoves, firstFates, position);
  }
  const plain = PLAIN_RESULTS[plainCode];
  if (plain) solution.plain = plain;
  if (isBentFour) solution.shape = "bent-four";
  return solution;
}

export function startInquiry(module: Module, position: Position, inquiry: Inquiry): Search {
  const size = { width: position.width, height: position.height };
  const hasNodeBudget = Number.isFinite(inquiry.nodes);
  const open = (): number =>
    onBoard(
      module.openInquiry,
      position,
      inquiry.target,
      stoneOf(inquiry.toPlay),
      inquiry.ko,
      inquiry.isLife,
      inquiry.suicide,
      inquiry.frame,
      inquiry.allMoves,
      inquiry.memoryMb * 2 ** 20,
      hasNodeBudget ? inquiry.nodes : inquiry.timeMs * MOST_NODES_PER_MS,
      hasNodeBudget,
    );
  return startSearch<Answer>(
    { open, run: module.runInquiry, nodes: module.inquiryNodes, close: module.closeInquiry },
    inquiry,
    (answer, nodes) => solutionOf(answer, size, inquiry, nodes),
  );
}
