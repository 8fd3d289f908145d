import { read } from "../../../web/formats/read.js";
import { lineEnd } from "../../../web/model/game.js";

/** A game from any text format. A slash stands for a line break. */
export const gameFrom = (text) => read(text.replaceAll("/", "\n")).games[0];

/** The workbench's document for that game, at `node` or at the end of the main line. */
export function docFrom(text, node) {
  const game = gameFrom(text);
  return {
    id: "a",
    title: "",
    game,
    node: node ?? lineEnd(game),
    tip: lineEnd(game, node),
    rules: {},
    worthSaving: true,
  };
}
