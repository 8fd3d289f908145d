// Checks a question and hands it to the reader that answers it.
import { TwoeyesError } from "../model/error.js";
import { WHITE, colorOf, type Frame, type Point, type Position } from "../model/position.js";
import { QUESTIONS, type Search, type Solution, type SolveOptions } from "../model/solution.js";
import {
  badStoneError,
  checkShape,
  checkedColor,
  checkedIndex,
  checkedKo,
  checkedSuicide,
  nameAt,
  shown,
} from "./checks.js";
import { startCapture } from "./capture.js";
import { frameTooLargeError, startInquiry, type Inquiry } from "./inquiry.js";
import { startLadder } from "./ladder.js";
import type { Module } from "./module.js";
import type { Engine } from "./types.js";

const DEFAULT_TIME_MS = 10_000;
const DEFAULT_MEMORY_MB = 64;
const MEMORY_RANGE_MB = [1, 1024] as const;
/** No point of a frame for life can be further from the target than this, along either axis. */
const FRAME_REACH = 15;

const STARTERS = { ladder: startLadder, capture: startCapture, life: startInquiry };

const badArgument = (message: string): TwoeyesError => new TwoeyesError("bad-argument", message);

function checkedNumber(value: number | undefined, name: string, least: number, most = Infinity): number | undefined {
  if (value === undefined || (typeof value === "number" && value >= least && value <= most)) return value;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw badArgument(`${name} must be a number ${range}, not ${shown(value)}.`);
}

function checkedFrame(frame: Frame, position: Position, { question, target }: SolveOptions): Inquiry["frame"] {
  const indices = (points: Point[]): Int32Array => {
    if (!Array.isArray(points)) throw badArgument("A frame is { area, escapes }, each a list of [x, y].");
    return Int32Array.from(points, (point) => checkedIndex(point, position, "The frame's point"));
  };
  const lists: Inquiry["frame"] = [indices(frame.area), indices(frame.escapes ?? []), indices(frame.group ?? [])];
  const isFar = (point: Point): boolean => point.some((value, axis) => Math.abs(value - target[axis]) > FRAME_REACH);
  if (question === "life" && frame.area.some(isFar)) throw frameTooLargeError();
  return lists;
}

function checkedInquiry(position: Position, options: SolveOptions): Inquiry {
  checkShape(position);
  if (typeof options !== "object" || options === null) {
    throw badArgument(`The options are { question, target }, not ${shown(options)}.`);
  }
  if (!QUESTIONS.includes(options.question)) {
    throw badArgument(`The question must be "ladder", "capture" or "life", not ${shown(options.question)}.`);
  }
  const { toPlay = "black" } = position;
  checkedColor(position.toPlay, "The position's toPlay");
  const target = checkedIndex(options.target, position, "The target");
  if (position.stones[target] > WHITE) throw badStoneError(position);
  const defender = colorOf(position.stones[target]);
  if (!defender) throw new TwoeyesError("empty-target", `${nameAt(target, position)} is empty. Choose a stone.`);
  const nodes = Math.floor(checkedNumber(options.nodes, "nodes", 1) ?? Infinity);
  return {
    isLife: options.question === "life",
    target,
    defender,
    toPlay,
    ko: checkedKo(position),
    suicide: checkedSuicide(options.rules),
    frame: options.frame ? checkedFrame(options.frame, position, options) : null,
    allMoves: Boolean(options.allMoves),
    timeMs: checkedNumber(options.timeMs, "timeMs", 0) ?? (options.nodes === undefined ? DEFAULT_TIME_MS : Infinity),
    nodes,
    memoryMb: checkedNumber(options.memoryMb, "memoryMb", ...MEMORY_RANGE_MB) ?? DEFAULT_MEMORY_MB,
  };
}

export function solveCalls(module: Module): Pick<Engine, "solve" | "startSolve"> {
  function startSolve(position: Position, options: SolveOptions): Search {
    const inquiry = checkedInquiry(position, options);
    return STARTERS[options.question](module, position, inquiry);
  }

  function solve(position: Position, options: SolveOptions): Solution {
    const search = startSolve(position, options);
    for (;;) {
      const solution = search.step(Infinity);
      if (solution) return solution;
    }
  }

  return { solve, startSolve };
}
