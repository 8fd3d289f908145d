// A question about a ladder, as the module answers it.
import { colorOf, pointAt, stoneOf, type Position, type Size } from "../model/position.js";
import type { Search, Solution } from "../model/solution.js";
import { onBoard } from "./checks.js";
import type { Inquiry } from "./inquiry.js";
import type { Module } from "./module.js";
import { OUTCOMES, firstMovesOf, lineOf, moveAt, startSearch } from "./slices.js";

type Answer = [
  fate: number,
  isOutOfMemory: boolean,
  hasEscaped: boolean,
  move: number | null,
  line: Int32Array,
  koTaker: number,
  breakers: Int32Array,
  firstMoves: Int32Array,
  firstFates: Int32Array,
];

function solutionOf(answer: Answer, size: Size, inquiry: Inquiry, nodes: number): Solution {
  const [fate, isOutOfMemory, hasEscaped, move, line, koTaker, breakers, firstMoves, firstFates] = answer;
  const solution: Solution = {
    outcome: OUTCOMES[fate],
    move: move === null ? null : moveAt(move, size),
    line: lineOf(line, inquiry.toPlay, size),
    frame: null,
    nodes,
    seki: false,
    koTaker: colorOf(koTaker),
  };
  if (solution.outcome === "unknown") {
    return { ...solution, reason: isOutOfMemory ? "memory" : nodes >= inquiry.nodes ? "nodes" : "time" };
  }
  solution.path = solution.line.flatMap((play) =>
    play.color === inquiry.defender && play.move !== "pass" ? [play.move] : [],
  );
  if (solution.outcome === "lives") solution.breakers = Array.from(breakers, (index) => pointAt(index, size));
  if (hasEscaped) solution.plain = "escaped";
  if (inquiry.allMoves) solution.moves = firstMovesOf(firstMoves, firstFates, size);
  return solution;
}

export function startLadder(module: Module, position: Position, inquiry: Inquiry): Search {
  const { target, toPlay, ko, allMoves, memoryMb } = inquiry;
  const size = { width: position.width, height: position.height };
  return startSearch<Answer>(
    {
      open: () => onBoard(module.openLadder, position, target, stoneOf(toPlay), ko, allMoves, memoryMb * 2 ** 20),
      run: module.runLadder,
      nodes: module.ladderNodes,
      close: module.closeLadder,
    },
    inquiry,
    (answer, nodes) => solutionOf(answer, size, inquiry, nodes),
  );
}
