// Each piece of work on a large board: ours, the peer's, the check that they agree, and the floor.
import { deepStrictEqual, strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "../../dist/index.js";

let heap = new Uint8Array(0);

/** What no engine behind this interface can avoid: copying the input in, and arrays as large as `result`'s out. */
export function floorOf(input, result) {
  const arrays = (ArrayBuffer.isView(result) ? [result] : Object.values(result)).filter(ArrayBuffer.isView);
  const sizes = arrays.map(({ byteLength }) => byteLength);
  const largest = Math.max(input.length, ...sizes);
  if (heap.length < largest) heap = new Uint8Array(largest).fill(1);
  return () => {
    heap.set(input);
    return sizes.map((size) => heap.slice(0, size));
  };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function summaryFrom([{ colors, sizes, liberties }, ...alive], color) {
  const own = (test) => sizes.filter((_, chain) => colors[chain] === color && test(liberties[chain]));
  const [stones, passAliveStones] = [sum(own(() => true)), sum(alive[color - 1])];
  return {
    stones,
    chains: own(() => true).length,
    chainsInAtari: own((count) => count === 1).length,
    stonesWithoutLiberty: sum(own((count) => count === 0)),
    passAliveStones,
    capturableStones: stones - passAliveStones,
  };
}

export const baselineWorks = (engine, baseline) => ({
  chains: (position) => ({
    ours: () => engine.chains(position),
    theirs: () => baseline.chainLiberties(position),
    check: (ours, { chainIds, colors, sizes, liberties }) =>
      deepStrictEqual(ours, { chainAt: chainIds, color: colors, size: sizes, liberties }),
  }),
  passAlive: (position) => ({
    ours: () => engine.passAlive(position, "black"),
    theirs: () => baseline.passAlive(position, 1),
    check: (ours, theirs) => deepStrictEqual(ours.stones, theirs),
  }),
  flips: (position) => ({
    ours: () => engine.flips(position),
    theirs: () => baseline.flipCounts(position),
    check: deepStrictEqual,
  }),
  summary: (position) => ({
    ours: () => engine.summary(position),
    theirs: () => [baseline.chainLiberties(position), baseline.passAlive(position, 1), baseline.passAlive(position, 2)],
    check: (ours, theirs) => deepStrictEqual(ours, { black: summaryFrom(theirs, 1), white: summaryFrom(theirs, 2) }),
  }),
});

/** The contest program is timed as a whole process that reads a file. */
export const betagoWork = (engine, boards, program, scratch) => (position) => {
  const input = new TextEncoder().encode(boards.judgeInput("betago", position));
  const path = join(scratch, "betago.txt");
  writeFileSync(path, input);
  return {
    ours: () => judge(engine, "betago", input),
    theirs() {
      const file = openSync(path);
      // It recurses once for each stone of a chain.
      const { stdout } = spawnSync("sh", ["-c", 'ulimit -s "$(ulimit -Hs)"; exec "$0"', program], {
        stdio: [file, "pipe"],
      });
      closeSync(file);
      return stdout.toString();
    },
    check: (ours, theirs) => strictEqual(ours.trim(), theirs.trim()),
  };
};
