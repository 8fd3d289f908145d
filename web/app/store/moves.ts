// Playing moves and walking through the game.
import { isSmall } from "../../engine/analyzer.js";
import { beside } from "../../exercise/groups.js";
import { colorAt, indexOf, opponent, stoneOf, type Move, type Play } from "../../model/position.js";
import { goTo } from "../state/doc.js";
import { addPlay, moveNumber, siblingsOf } from "../state/tree.js";
import { messageOf, moveSentence, type Effect } from "../state/words.js";
import { doc, edit, line, position, replayed, rules } from "./document.js";
import { engine } from "./engine.js";
import { announce, notice, say } from "./ui.js";

/** Plays for the side to play, or says why not. */
export function play(move: Move): void {
  const before = position.value;
  try {
    engine.play(before, move, rules.value);
  } catch (error) {
    return say(messageOf(error));
  }
  if (!notice.value?.stays) notice.value = null;
  edit((doc) => addPlay(doc, { color: before.toPlay, move }));
  announceNode();
}

export function showNode(node: number): void {
  if (node === doc.value.node) return;
  doc.value = goTo(doc.value, node);
  announceNode();
}

/** Goes to a place along the line being followed, or as near as there is. */
export const showPlace = (place: number): void =>
  showNode(line.value[Math.max(0, Math.min(line.value.length - 1, place))]);

export const stepBy = (steps: number): void => showPlace(line.value.indexOf(doc.value.node) + steps);

/** Goes to the next or the previous alternative to the node shown. */
export function switchVariation(by: 1 | -1): void {
  const siblings = siblingsOf(doc.value);
  showNode(siblings[siblings.indexOf(doc.value.node) + by] ?? doc.value.node);
}

function announceNode(): void {
  const { game, node } = doc.value;
  const { play, comment = "" } = game.nodes[node];
  const what = play
    ? `Move ${moveNumber(game, node)}: ${moveSentence(play, game.start, effectOf(play))}`
    : node === 0
      ? "Start."
      : "No move.";
  announce(`${what} ${comment}`.trim());
}

/** What the move of the node shown did. On a large board that is left to the panel, which the worker fills. */
function effectOf({ color, move }: Play): Effect | undefined {
  const { game, node } = doc.value;
  const { position: after, prisoners } = replayed.value;
  if (move === "pass" || !isSmall(after)) return undefined;
  const before = engine.replay(game, game.nodes[node].parent, rules.value).prisoners;
  const { chainAt, color: stones, size, liberties } = engine.chains(after);
  const inAtari = [...new Set(beside(indexOf(move, after), after).map((index) => chainAt[index]))].filter(
    (chain) => stones[chain] === stoneOf(opponent(color)) && liberties[chain] === 1,
  );
  return {
    captured: prisoners[color] - before[color],
    lost: prisoners[opponent(color)] - before[opponent(color)],
    inAtari: inAtari.reduce((sum, chain) => sum + size[chain], 0),
    selfAtari: colorAt(after, move) === color && liberties[chainAt[indexOf(move, after)]] === 1,
  };
}
