import type { Rating } from "../../drawing/scene.js";
import { moveName } from "../../model/coordinates.js";
import type { Color, Play, Position } from "../../model/position.js";
import type { Outcome, Question, Solution } from "../../model/solution.js";
import { SIDE } from "./words.js";

/** A move that the user tried against a question, and what came of it. */
export interface Attempt {
  play: Play;
  /** The position after it and after any reply. */
  position: Position;
  /** The fate of the target after it. Null if it took the target off the board, and absent until it is known. */
  solution?: Solution | null;
  reply?: Play;
}

/** How an outcome looks to the side that moved. */
export function rate(outcome: Outcome, color: Color, defender: Color): Rating {
  if (outcome === "ko" || outcome === "unknown") return outcome;
  return (outcome === "lives") === (color === defender) ? "works" : "fails";
}

const FATES: Record<Question, Record<"dies" | "lives", string>> = {
  life: { dies: "the group dies", lives: "the group lives" },
  capture: { dies: "the chain is captured", lives: "the chain reaches five liberties" },
  ladder: { dies: "the chain is caught in the ladder", lives: "the chain escapes the ladder" },
};

/** "Black A1 fails: the group lives. White answers at B1." */
export function attemptSentence(
  { play, position, solution, reply }: Attempt,
  asked: { question: Question; defender: Color },
): string {
  const tried =
    play.move === "pass" ? `${SIDE[play.color]}’s pass` : `${SIDE[play.color]} ${moveName(play.move, position)}`;
  if (solution === undefined) return `${tried}…`;
  if (solution === null) return `After ${tried} the chain is off the board.`;
  const { outcome, seki } = solution;
  if (outcome === "unknown") return `What follows ${tried} was not decided.`;
  const answer = !reply
    ? ""
    : ` ${SIDE[reply.color]} ${reply.move === "pass" ? "passes" : `answers at ${moveName(reply.move, position)}`}.`;
  if (outcome === "ko") return `${tried} leads to a ko.${answer}`;
  return `${tried} ${rate(outcome, play.color, asked.defender)}: ${seki ? "it is seki" : FATES[asked.question][outcome]}.${answer}`;
}
