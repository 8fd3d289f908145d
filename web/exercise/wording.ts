// English for authors, in the command and the workbench. What readers are told is in the element's table of words.
import { moveName, pointName } from "../model/coordinates.js";
import type { Move } from "../model/position.js";
import { named, verdictClause } from "../model/verdict.js";
import { QUESTION_OF } from "./goals.js";
import type { FirstMoves } from "./survey.js";
import type { Brief, Exercise } from "./types.js";

/** As in "Black to kill B2". */
export function taskClause({ goal, color, target, start }: Exercise): string {
  if (!target) return `${named(color)} to take all that can be taken`;
  const name = pointName(target, start.position);
  const deed = goal === "ladder" ? `catch ${name} in a ladder` : `${goal === "live" ? "live with" : goal} ${name}`;
  return `${named(color)} to ${deed}`;
}

/** Why a brief with a fault is no exercise. */
export function faultSentence({ goal, target, start }: Exercise, { fault, solution }: Brief): string {
  if (fault === "already-met") return "The goal is already met: it holds without a move.";
  if (!target || !solution) return "The goal is impossible: there is no stone that can be captured.";
  const verdict = verdictClause(start.position, { question: QUESTION_OF[goal], target }, solution);
  if (fault === "impossible") return `The goal is impossible. ${verdict}.`;
  return `${verdict}. ${goal === "ladder" ? "Allow more time." : "Close the wall, or give a frame."}`;
}

/** Which first moves work. For `clear`, where most do, it names the others. */
export function firstMoveSentences({ target, start }: Exercise, { ko }: Brief, moves: FirstMoves): string[] {
  const listed = (head: string, list: Move[]): string[] =>
    list.length ? [`${head}: ${list.map((move) => moveName(move, start.position)).join(" ")}`] : [];
  if (!target) return moves.fail.length ? listed("First moves that fail", moves.fail) : ["No first move fails."];
  return [
    ...(ko ? ["The best result is a ko."] : []),
    ...listed("First moves that work", moves.work),
    ...listed("First moves not decided", moves.undecided),
  ];
}
