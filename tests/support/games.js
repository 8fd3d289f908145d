// Helpers for the tests of the formats: refusals, and seeded random games.
import fc from "fast-check";
import { expect } from "vitest";
import { TwoeyesError } from "../../web/model/error.js";

export const positionOf = (width, height, stoneAt) => ({
  width,
  height,
  stones: new Uint8Array(width * height).map((_, index) => stoneAt(index % width, Math.floor(index / width))),
});

/** Seeded numbers below `count`, in which deflate finds no pattern. */
export function noise(count) {
  let state = 1;
  return () => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * count);
}

/** Expects a `TwoeyesError` with this code and message. */
export function expectRefusal(action, code, message = /./) {
  expect(action).toThrow(TwoeyesError);
  expect(action).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}

const color = fc.constantFrom("black", "white");
const stone = fc.constantFrom(0, 1, 2);
const some = (item, options) => fc.array(item, { minLength: 1, maxLength: 4, ...options });
const optional = (parts, requiredKeys = []) => fc.record(parts, { requiredKeys, noNullPrototype: true });

/** Text that is syntax in one format or another. */
export const awkwardText = some(
  fc.constantFrom(..."]\\[;(): \nab碁😀\uFEFF\uFFFD", "<script>", "$$", "CA[GBK]", ";B[aa]"),
  {
    maxLength: 8,
  },
).map((parts) => parts.join(""));

export const sizeUpTo = (max) =>
  fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) }, { noNullPrototype: true });

export const pointOn = ({ width, height }) => fc.tuple(fc.nat(width - 1), fc.nat(height - 1));

export const rectOn = (size) =>
  fc.tuple(pointOn(size), pointOn(size)).map(([[x0, y0], [x1, y1]]) => ({
    x: Math.min(x0, x1),
    y: Math.min(y0, y1),
    width: Math.abs(x1 - x0) + 1,
    height: Math.abs(y1 - y0) + 1,
  }));

/** Sparse, regular or dense. */
export function positionOn(size) {
  const points = size.width * size.height;
  const stones = fc.oneof(
    fc.uint8Array({ minLength: points, maxLength: points, max: 2 }),
    some(stone).map((pattern) => new Uint8Array(points).map((_, index) => pattern[index % pattern.length])),
    fc
      .array(fc.nat(points - 1))
      .map((list) => new Uint8Array(points).map((_, index) => (list.includes(index) ? 1 + (index % 2) : 0))),
  );
  return optional({ stones, toPlay: color }, ["stones"]).map((parts) => ({ ...size, ...parts }));
}

export const shapeOn = (size) =>
  optional({ point: pointOn(size), shape: fc.constantFrom("circle", "square", "triangle", "cross") }, [
    "point",
    "shape",
  ]);

/** A game with every part that a `Game` can have. */
export function gameOn(size) {
  const point = pointOn(size);
  const notes = {
    comment: awkwardText,
    marks: some(fc.oneof(shapeOn(size), optional({ point, label: awkwardText }, ["point", "label"]))),
    properties: fc.dictionary(fc.constantFrom("PB", "N", "XYZ"), some(awkwardText), {
      minKeys: 1,
      maxKeys: 2,
      noNullPrototype: true,
    }),
  };
  const play = optional({ color, move: fc.oneof(point, point, fc.constant("pass")) }, ["color", "move"]);
  const setup = fc.uniqueArray(optional({ point, stone }, ["point", "stone"]), {
    minLength: 1,
    maxLength: 4,
    selector: (put) => String(put.point),
  });
  const step = fc.tuple(
    fc.constantFrom(0, 0, 0, 1, 4),
    fc.oneof(optional({ play }, ["play"]), optional({ play, setup, toPlay: color, ...notes })),
  );
  return optional(
    { start: positionOn(size), ko: point, crop: rectOn(size), root: optional(notes), steps: fc.array(step) },
    ["start", "root", "steps"],
  ).map(({ start, ko, crop, root, steps }) => ({
    start: ko && !start.stones[ko[1] * size.width + ko[0]] ? { ...start, ko } : start,
    nodes: [
      { parent: -1, ...root },
      ...steps.map(([back, node], index) => ({ parent: Math.max(0, index - back), ...node })),
    ],
    ...(crop && crop.width * crop.height < start.stones.length && { crop }),
  }));
}
