import type { Engine } from "../engine/types.js";
import { childrenOf } from "../model/game.js";
import { opponent, sameMove, type Move, type Position } from "../model/position.js";
import type { Work } from "../model/work.js";
import type { Step } from "./types.js";

/** The positions that can be reached from an exercise's start, and the part of them that the author wrote down. */
export interface Steps {
  start: Step;
  /** The same move from the same step gives the same step. */
  after(step: Step, move: Move): Step;
  /** The steps after those of the moves that the rules allow. */
  legal(step: Step, moves: readonly Move[]): Step[];
  /** The steps that the author's tree has next, in its order. Those that break the rules are left out. */
  written(step: Step): Step[];
  /** The most steps in one line, since each holds a whole board. */
  longest: number;
}

const LINE_BYTES = 2 ** 26;

export function createSteps({ game, node = 0, rules }: Work, position: Step["position"], engine: Engine): Steps {
  const children = childrenOf(game);
  const known = new WeakMap<Step, Map<string, Step>>();

  /** The nodes that hold the next move of the side to play. */
  const branches = ({ node, position }: Step): { node: number; move: Move }[] =>
    (node === undefined ? [] : children[node]).flatMap((child) => {
      const { play, setup } = game.nodes[child];
      return play?.color === position.toPlay && !setup?.length ? [{ node: child, move: play.move }] : [];
    });

  function after(previous: Step, move: Move): Step {
    const next = known.get(previous) ?? new Map<string, Step>();
    known.set(previous, next);
    let step = next.get(String(move));
    if (!step) {
      const color = previous.position.toPlay;
      const { position, captured } = engine.play(previous.position, move, rules);
      const node = branches(previous).find((branch) => sameMove(branch.move, move))?.node;
      step = { position: { ...position, toPlay: opponent(color) }, previous, play: { color, move }, captured, node };
      next.set(String(move), step);
    }
    return step;
  }

  const legal: Steps["legal"] = (step, moves) => moves.flatMap((move) => ifLegal(() => after(step, move)));

  return {
    start: { position, captured: [], node },
    after,
    legal,
    written: (step) =>
      legal(
        step,
        branches(step).map(({ move }) => move),
      ),
    longest: Math.max(2, Math.min(1000, Math.floor(LINE_BYTES / position.stones.length))),
  };
}

/** The step in a list of one, or an empty list if the rules forbid its move. */
export function ifLegal(play: () => Step): Step[] {
  try {
    return [play()];
  } catch {
    return [];
  }
}

const isSame = (a: Position, b: Position): boolean =>
  a.toPlay === b.toPlay && a.stones.every((stone, index) => stone === b.stones[index]);

/** Whether the attempt has been in this position before. */
export function repeats(step: Step): boolean {
  for (let earlier = step.previous; earlier; earlier = earlier.previous) {
    if (isSame(earlier.position, step.position)) return true;
  }
  return false;
}
