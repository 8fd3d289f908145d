// English for authors, in the command and the workbench. What readers are told is in the element's table of words.
import { pointName } from "../model/coordinates.js";
import { named, verdictClause } from "../model/verdict.js";
import { QUESTION_OF } from "./goals.js";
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
