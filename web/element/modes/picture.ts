import { lineEnd } from "../../model/game.js";
import type { Context, Controller } from "../controller.js";
import { sceneAt } from "./node.js";

/** One position, to look at. */
export function pictureMode({ engine, work }: Context): Controller {
  const { game, node = lineEnd(game), rules } = work;
  const scene = sceneAt(engine.replay(game, node, rules).position, game.nodes[node]);
  return { display: () => ({ scene, comment: game.nodes[node].comment }), work: () => work };
}
