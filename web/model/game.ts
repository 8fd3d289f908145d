import type { Color, Play, Point, Position, Rect, Stone } from "./position.js";

export type MarkShape = "circle" | "square" | "triangle" | "cross";

export type Mark = { point: Point; shape: MarkShape } | { point: Point; label: string };

/** One step of a game. Its setup is applied first, then its move, then its `toPlay`. */
export interface GameNode {
  /** The index of the node before this one, always lower than its own; -1 for the root. */
  parent: number;
  /** Points overwritten without capturing anything. */
  setup?: { point: Point; stone: Stone }[];
  play?: Play;
  toPlay?: Color;
  comment?: string;
  marks?: Mark[];
  /** Every other SGF property, such as PB or a private one, unescaped and otherwise as written. */
  properties?: Record<string, string[]>;
}

/**
 * A tree of moves, kept flat because nested objects overflow JSON and structuredClone on long games.
 * `nodes[0]` is the root. It shows `start` and has no `setup`, `play` or `toPlay` of its own.
 * Among the children of a node, the one with the lowest index continues the main line.
 */
export interface Game {
  start: Position;
  nodes: GameNode[];
  /** The part that a diagram drew, when it drew less than the whole board. */
  crop?: Rect;
}

export const gameOf = (start: Position): Game => ({ start, nodes: [{ parent: -1 }] });

/** For each node, its children in order. */
export function childrenOf({ nodes }: Game): number[][] {
  const children = nodes.map((): number[] => []);
  for (let node = 1; node < nodes.length; node++) children[nodes[node].parent].push(node);
  return children;
}

/** The nodes from the root to `node`, both included. */
export function pathTo({ nodes }: Game, node: number): number[] {
  const path: number[] = [];
  for (let at = node; at >= 0; at = nodes[at].parent) path.push(at);
  return path.reverse();
}

/** The node reached from `from` by taking the first branch at every fork. */
export function lineEnd({ nodes }: Game, from = 0): number {
  let end = from;
  for (let node = from + 1; node < nodes.length; node++) if (nodes[node].parent === end) end = node;
  return end;
}
