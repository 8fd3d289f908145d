// Games, lines and capture sequences, played out into positions.
import { TwoeyesError } from "../model/error.js";
import { lineEnd, pathTo, type Game } from "../model/game.js";
import { opponent, type Position, type Rules } from "../model/position.js";
import { checkedColor, checkedSuicide, nameAt, onBoard, shown } from "./checks.js";
import type { Module } from "./module.js";
import { playAction, record, timelineOf, toActions, type Step } from "./recording.js";
import type { Engine, Replayed, Timeline } from "./types.js";

/** `Breach` in wasm/board/record.h. */
const ON_STONE = 1;
const SUICIDE = 2;

/** The nodes after the root on the way to `node`, by default the end of the main line. */
function stepsTo(game: Game, node?: number): Step[] {
  const isTree =
    Array.isArray(game?.nodes) &&
    game.nodes[0]?.parent === -1 &&
    game.nodes.every((each, i) => i === 0 || (Number.isInteger(each?.parent) && each.parent >= 0 && each.parent < i));
  if (!isTree) {
    throw new TwoeyesError(
      "bad-argument",
      "A game is { start, nodes }: a root, then nodes that name an earlier parent.",
    );
  }
  node ??= lineEnd(game);
  if (!Number.isInteger(node) || !game.nodes[node]) {
    throw new TwoeyesError("bad-argument", `The game has no node ${shown(node)}.`);
  }
  return pathTo(game, node)
    .slice(1)
    .map((each) => game.nodes[each]);
}

function timeline(module: Module, start: Position, steps: readonly Step[]): Timeline {
  const { actions, points, stops } = toActions(start, steps);
  return timelineOf(start, record(module, start, actions, points), steps.length, (step) => stops[step]);
}

function replay(module: Module, game: Game, node?: number, rules?: Rules): Replayed {
  const steps = stepsTo(game, node);
  const allowsSuicide = checkedSuicide(rules);
  const { actions, points, stops } = toActions(game.start, steps);
  const log = record(module, game.start, actions, points);

  const prisoners = { black: 0, white: 0 };
  const warnings: string[] = [];
  let moves = 0;
  steps.forEach(({ play }, step) => {
    if (!play) return;
    moves++;
    if (play.move === "pass") return;
    const action = stops[step + 1].actions - 1;
    const breaches = log.breaches[action];
    prisoners[breaches & SUICIDE ? opponent(play.color) : play.color] += log.removed[action];
    const warn = (what: string): number =>
      warnings.push(`Move ${moves} at ${nameAt(points[action], game.start)} ${what}.`);
    if (breaches & ON_STONE) warn("is on an occupied point, and replaces the stone there");
    if (breaches & SUICIDE && !allowsSuicide) warn("is a suicide, and removes its own chain");
  });
  const position = timelineOf(game.start, log, steps.length, (step) => stops[step]).seek(steps.length);
  return { position, prisoners, warnings };
}

export function replayCalls(
  module: Module,
): Pick<Engine, "replay" | "gameTimeline" | "lineTimeline" | "captureTimeline"> {
  return {
    replay: (game, node, rules) => replay(module, game, node, rules),
    gameTimeline(game, node) {
      const steps = stepsTo(game, node);
      return timeline(module, game.start, steps);
    },
    lineTimeline: (position, line) =>
      timeline(
        module,
        position,
        line.map((play) => ({ play })),
      ),

    // Typed arrays throughout, since a sequence may have millions of moves.
    captureTimeline(position, color, sequence) {
      checkedColor(color);
      const start = { ...position, stones: onBoard(module.lift, position) };
      if (!(sequence instanceof Int32Array) || sequence.some((point) => point < 0 || point >= start.stones.length)) {
        throw new TwoeyesError("bad-argument", "A capture sequence is an Int32Array of points of the board.");
      }
      const toPlay = opponent(color);
      const log = record(module, start, new Uint8Array(sequence.length).fill(playAction(toPlay)), sequence);
      return timelineOf(start, log, sequence.length, (step) => ({ actions: step, toPlay, koFrom: null }));
    },
  };
}
