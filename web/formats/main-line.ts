import { lineEnd, pathTo, type Game } from "../model/game.js";

/**
 * By the number of moves played, from 0: the node of the main line that shows the position then. It is the last one
 * before the next move, so that setup stones in nodes of their own are on the board.
 */
export function nodesByMove(game: Game): number[] {
  const end = lineEnd(game);
  const moves = pathTo(game, end).filter((node) => game.nodes[node].play);
  return [...moves.map((node) => game.nodes[node].parent), end];
}
