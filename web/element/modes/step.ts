import { fill } from "../../board/words.js";
import type { Timeline } from "../../engine/types.js";
import { childrenOf, lineEnd, pathTo, type Mark } from "../../model/game.js";
import { sameMove, type Move, type Position } from "../../model/position.js";
import type { Context, Controller } from "../controller.js";
import { playSentence, sentences } from "../words.js";
import { sceneAt } from "./node.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** A game, one node at a time. A click on the next move of any variation follows it. */
export function stepMode({ engine, work, words, update, emit }: Context): Controller {
  const { game } = work;
  const { nodes } = game;
  const children = childrenOf(game);
  /** The nodes from the root to the end of the line being read. */
  let line: number[];
  let timeline: Timeline;
  let step: number;
  let position: Position;

  function follow(node: number): void {
    const end = lineEnd(game, node);
    line = pathTo(game, end);
    timeline = engine.gameTimeline(game, end);
    moveTo(line.indexOf(node));
  }

  function moveTo(to: number): void {
    const shared = timeline.seek((step = to));
    position = { ...shared, stones: shared.stones.slice() };
  }

  function status(): string {
    const { play } = nodes[line[step]];
    const movesIn = (part: number[]): number => part.filter((node) => nodes[node].play).length;
    const count = fill(words.moveOf, { move: movesIn(line.slice(0, step + 1)), total: movesIn(line) });
    return sentences(count, play && playSentence(play, position, words));
  }

  const tell = (): void => update(sentences(status(), nodes[line[step]].comment));

  function seek(to: number): void {
    moveTo(to);
    tell();
  }

  function play(move: Move): void {
    for (const child of children[line[step]]) {
      const next = nodes[child].play;
      if (!next || !sameMove(next.move, move)) continue;
      follow(child);
      tell();
      return emit("twoeyes-move", next);
    }
  }

  /** A letter on the first move of each variation, where there is a choice. */
  function branchMarks(): Mark[] {
    const choices = children[line[step]];
    return choices.flatMap((child, i) => {
      const move = nodes[child].play?.move ?? "pass";
      return choices.length > 1 && move !== "pass" ? [{ point: move, label: LETTERS[i % LETTERS.length] }] : [];
    });
  }

  follow(work.node ?? 0);
  return {
    play,
    work: () => ({ ...work, node: line[step] }),
    display() {
      const node = nodes[line[step]];
      const branches = branchMarks();
      const max = line.length - 1;
      const to = (target: number): (() => void) | false =>
        target !== step && target >= 0 && target <= max && (() => seek(target));
      return {
        scene: { ...sceneAt(position, node), marks: [...(node.marks ?? []), ...branches] },
        preview: branches.length ? "none" : undefined,
        status: sentences(status(), branches.length > 0 && words.branches),
        comment: node.comment,
        actions: { first: to(0), previous: to(step - 1), next: to(step + 1), last: to(max) },
        slider: { value: step, max, seek },
      };
    },
  };
}
