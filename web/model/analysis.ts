import type { Color } from "./position.js";

/** Chains are numbered in the order of their first stones. All but `chainAt` are indexed by that number. */
export interface Chains {
  /** For each point its chain, or -1 where it is empty. */
  chainAt: Int32Array;
  /** 1 black, 2 white. */
  color: Uint8Array;
  size: Int32Array;
  /** Distinct liberties. */
  liberties: Int32Array;
}

export interface ColorSummary {
  stones: number;
  chains: number;
  chainsInAtari: number;
  stonesWithoutLiberty: number;
  passAliveStones: number;
  capturableStones: number;
}

export type Summary = Record<Color, ColorSummary>;

/** Masks of 0 and 1, by point. */
export interface PassAlive {
  stones: Uint8Array;
  territory: Uint8Array;
}

/** What a board with overlays needs, from one call. */
export interface Analysis {
  summary: Summary;
  chains: Chains;
  /** By point: 1 on the pass-alive stones of either colour. */
  passAlive: Uint8Array;
  /** By point: whose pass-alive territory it is (1 black, 2 white), or 0. */
  territory: Uint8Array;
  /** As `Engine.flips`. Present with the `flips` overlay. */
  flips?: Int32Array;
  /** By point: 1 on chains that the opponent, moving first, catches in a ladder. Present with the `ladders` overlay. */
  ladders?: Uint8Array;
}

/** Why one chain is pass-alive, or is not. Every array holds point indices in ascending order. */
export interface Explanation {
  color: Color;
  stones: Int32Array;
  liberties: Int32Array;
  passAlive: boolean;
  /** Regions vital to the chain whose other walls are all pass-alive. Two if it is pass-alive, else fewer. */
  vitalRegions: Int32Array[];
  /** If it is pass-alive: the stones of the other chains that it depends on, directly or through others. */
  supporters: Int32Array;
  /** If it is not: the regions that are vital to it but are lost because another of their walls can be captured. */
  lostRegions: Int32Array;
  /** The stones of those other walls. */
  weakWalls: Int32Array;
}
