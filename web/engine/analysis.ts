// The whole-board calls: checks their arguments, and names the parts of what wasm/bindings/analysis.cpp returns.
import type { Analysis, Chains, ColorSummary, Explanation, Summary } from "../model/analysis.js";
import { colorOf, type Position } from "../model/position.js";
import { checkShape, checkedColor, checkedIndex, checkedSuicide, onBoard } from "./checks.js";
import type { Module } from "./module.js";
import type { Engine } from "./types.js";

type ChainArrays = [Int32Array, Uint8Array, Int32Array, Int32Array];

const toChains = ([chainAt, color, size, liberties]: ChainArrays): Chains => ({ chainAt, color, size, liberties });

function toColorSummary(counts: number[]): ColorSummary {
  const [stones, chains, chainsInAtari, stonesWithoutLiberty, passAliveStones] = counts;
  const capturableStones = stones - passAliveStones;
  return { stones, chains, chainsInAtari, stonesWithoutLiberty, passAliveStones, capturableStones };
}

const toSummary = ([black, white]: number[][]): Summary => ({
  black: toColorSummary(black),
  white: toColorSummary(white),
});

type AnalysisCalls = Pick<
  Engine,
  "chains" | "summary" | "passAlive" | "capturableStones" | "captureSequence" | "flips" | "analyze" | "explain"
>;

export function analysisCalls(module: Module): AnalysisCalls {
  const flips = (position: Position): Int32Array => onBoard(module.flips, position);
  return {
    flips,
    chains: (position) => toChains(onBoard(module.chains, position)),
    summary: (position, rules) => toSummary(onBoard(module.summary, position, checkedSuicide(rules))),
    capturableStones: (position, color, rules) =>
      onBoard(module.capturableStones, position, checkedColor(color), checkedSuicide(rules)),
    captureSequence: (position, color, rules) =>
      onBoard(module.captureSequence, position, checkedColor(color), checkedSuicide(rules)),

    passAlive(position, color, rules) {
      const [stones, territory] = onBoard(module.passAlive, position, checkedColor(color), checkedSuicide(rules));
      const area = position.stones.length;
      return { stones: stones ?? new Uint8Array(area), territory: territory ?? new Uint8Array(area) };
    },

    analyze(position, rules, overlays = []) {
      const [summary, chains, passAlive, territory] = onBoard(module.analyze, position, checkedSuicide(rules));
      const analysis: Analysis = { summary: toSummary(summary), chains: toChains(chains), passAlive, territory };
      if (overlays.includes("flips")) analysis.flips = flips(position);
      if (overlays.includes("ladders")) analysis.ladders = onBoard(module.caughtInLadders, position);
      return analysis;
    },

    explain(position, point, rules): Explanation | null {
      checkShape(position);
      const index = checkedIndex(point, position);
      const color = colorOf(position.stones[index]);
      if (color === null) return null;
      const parts = onBoard(module.explain, position, index, checkedSuicide(rules));
      const [stones, liberties, passAlive, vitalRegions, supporters, lostRegions, weakWalls] = parts;
      return { color, stones, liberties, passAlive, vitalRegions, supporters, lostRegions, weakWalls };
    },
  };
}
