// Arguments are checked once, here at the edge: callers in plain JavaScript may pass anything.
import { pointName } from "../model/coordinates.js";
import { TwoeyesError } from "../model/error.js";
import {
  WHITE,
  checkSize,
  indexOf,
  isOnBoard,
  pointAt,
  stoneOf,
  type Color,
  type Point,
  type Position,
  type Rules,
  type Size,
} from "../model/position.js";

/** How the engine writes a pass, or the absence of a ko. */
export const NO_POINT = -1;

/** A value as a message shows it. */
export const shown = (value: unknown): string =>
  typeof value === "string" ? `"${value}"` : Array.isArray(value) ? `[${value.join(", ")}]` : String(value);

/** By its tag and not by `instanceof`, which would refuse an array from another frame. */
const isBytes = (value: unknown): boolean => /^\[object Uint8(Clamped)?Array]$/.test({}.toString.call(value));

/** Checks all but the values of the stones, which the engine does faster: see `onBoard`. */
export function checkShape(position: Position): void {
  if (typeof position !== "object" || position === null) {
    throw new TwoeyesError("bad-position", `A position is { width, height, stones }, not ${shown(position)}.`);
  }
  checkSize(position);
  const { width, height, stones } = position;
  if (!(stones instanceof Uint8Array) && !isBytes(stones)) {
    throw new TwoeyesError("bad-position", "A position's stones must be a Uint8Array.");
  }
  if (stones.length !== width * height) {
    throw new TwoeyesError(
      "bad-position",
      `The stones array has length ${stones.length}, but a ${width}x${height} board needs ${width * height}.`,
    );
  }
}

/** The error for a position that holds a value above 2. */
export function badStoneError(position: Position): TwoeyesError {
  const index = position.stones.findIndex((stone) => stone > WHITE);
  const [x, y] = pointAt(index, position);
  return new TwoeyesError(
    "bad-position",
    `Row ${y + 1}, column ${x + 1} (index ${index}) has the stone value ${position.stones[index]}. ` +
      "Use 0 for empty, 1 for black and 2 for white.",
  );
}

/** Calls a function of the module that takes a board first, and gives null if a stone's value is wrong. */
export function onBoard<Result, Rest extends unknown[]>(
  call: (width: number, height: number, stones: Uint8Array, ...rest: Rest) => Result | null,
  position: Position,
  ...rest: Rest
): Result {
  checkShape(position);
  const result = call(position.width, position.height, position.stones, ...rest);
  if (result === null) throw badStoneError(position);
  return result;
}

/** The engine's number for a colour. */
export function checkedColor(color: Color | undefined, name = "The colour"): number {
  if (color === "black" || color === "white") return stoneOf(color);
  throw new TwoeyesError("bad-argument", `${name} must be "black" or "white", not ${shown(color)}.`);
}

/** Whether the rules allow suicide. */
export function checkedSuicide(rules: Rules | undefined): boolean {
  const suicide = rules?.suicide ?? false;
  if (typeof (rules ?? {}) === "object" && typeof suicide === "boolean") return suicide;
  throw new TwoeyesError("bad-argument", "The rules must be { suicide: true } or { suicide: false }.");
}

/** The index of a point on the board. */
export function checkedIndex(point: Point, size: Size, name = "The point"): number {
  if (!Array.isArray(point) || point.length !== 2 || !point.every(Number.isInteger)) {
    throw new TwoeyesError("bad-argument", `${name} must be [x, y] in whole numbers, not ${shown(point)}.`);
  }
  if (!isOnBoard(point, size)) {
    throw new TwoeyesError("off-board", `${name} ${shown(point)} is off the ${size.width}x${size.height} board.`);
  }
  return indexOf(point, size);
}

/** The index of the point that ko forbids, or `NO_POINT`. */
export const checkedKo = (position: Position): number =>
  position.ko ? checkedIndex(position.ko, position, "The ko") : NO_POINT;

export const koAt = (index: number, size: Size): Point | null => (index === NO_POINT ? null : pointAt(index, size));

export const nameAt = (index: number, size: Size): string => pointName(pointAt(index, size), size);
