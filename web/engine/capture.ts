// A question about capture. A chase that outruns the search's window can still be settled by a ladder.
import type { Position } from "../model/position.js";
import type { Search, Solution } from "../model/solution.js";
import { startInquiry, type Inquiry } from "./inquiry.js";
import { startLadder } from "./ladder.js";
import type { Module } from "./module.js";

/** A ladder that works is a capture. One that fails says nothing of nets. */
function withLadder(chase: Solution, ladder: Solution): Solution {
  const nodes = chase.nodes + ladder.nodes;
  if (ladder.outcome !== "dies") return { ...chase, nodes };
  const moves = ladder.moves?.map(({ move, outcome }) => ({
    move,
    outcome: outcome === "dies" ? outcome : ("unknown" as const),
  }));
  return { ...ladder, frame: chase.frame, nodes, ...(moves && { moves }) };
}

export function startCapture(module: Module, position: Position, inquiry: Inquiry): Search {
  let search = startInquiry(module, position, inquiry);
  const snapshot = { ...position, stones: position.stones.slice() };
  let chase: Solution | null = null;
  let spentMs = 0;
  return {
    get nodes() {
      return search.nodes + (chase?.nodes ?? 0);
    },
    step(ms) {
      const start = performance.now();
      const solution = search.step(ms);
      spentMs += performance.now() - start;
      if (chase) return solution && withLadder(chase, solution);
      if (solution?.reason !== "not-enclosed") return solution;
      chase = solution;
      const left = { timeMs: inquiry.timeMs - spentMs, nodes: inquiry.nodes - chase.nodes };
      search = startLadder(module, snapshot, { ...inquiry, ...left });
      return null;
    },
    cancel: () => search.cancel(),
  };
}
