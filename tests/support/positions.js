// Seeded random positions for property tests.
import fc from "fast-check";
import { drawn } from "./diagram.js";

/** Shares of empty, black and white points. The dense ones make eyes, and chains without a liberty. */
const MIXES = [
  [1, 1, 1],
  [2, 5, 0],
  [2, 0, 5],
  [1, 4, 0],
  [3, 12, 1],
  [3, 1, 12],
  [1, 5, 5],
  [1, 8, 22],
  [12, 1, 1],
];

/** `size` is an arbitrary of [width, height]. Some rows repeat the one above, which makes long walls. */
export function positions(size) {
  return fc.tuple(size, fc.constantFrom(...MIXES), fc.constantFrom(0, 0, 5), fc.noBias(fc.nat())).map((choice) => {
    const [[width, height], mix, repeatsInTen, seed] = choice;
    const bag = mix.flatMap((share, stone) => Array(share).fill(stone));
    const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: (width + 1) * height });
    const stones = new Uint8Array(width * height);
    stones.forEach((_, point) => {
      const repeats = point >= width && dice[width * height + Math.floor(point / width)] % 10 < repeatsInTen;
      stones[point] = repeats ? stones[point - width] : bag[dice[point] % bag.length];
    });
    return Object.defineProperty({ width, height, stones }, fc.toStringMethod, {
      value: () => drawn({ width, stones }),
    });
  });
}

export const sizes = (maxWidth, maxHeight = maxWidth) =>
  fc.noBias(fc.tuple(fc.integer({ min: 1, max: maxWidth }), fc.integer({ min: 1, max: maxHeight })));

/** Sides round each word and vector boundary, both ways up, single rows and columns among them. */
export const boundarySizes = fc
  .tuple(fc.constantFrom(15, 16, 17, 63, 64, 65, 127, 128, 129), fc.constantFrom(1, 2, 3, 5), fc.boolean())
  .map(([long, short, isUpright]) => (isUpright ? [short, long] : [long, short]));

export const colors = fc.constantFrom("black", "white");

export const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 19, numRuns });
