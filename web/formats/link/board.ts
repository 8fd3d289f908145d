import {
  checkSize,
  COLORS,
  emptyPosition,
  indexOf,
  isOnBoard,
  pointAt,
  type Color,
  type Point,
  type Position,
  type Size,
} from "../../model/position.js";
import { BitWriter, malformed, type BitReader } from "./bits.js";
import { readBlob, writeBlob } from "./blob.js";

/** Three to the fifth is 243, so a byte holds five points. */
const POINTS_PER_BYTE = 5;

export const writePoint = (out: BitWriter, point: Point, size: Size): void =>
  out.below(isOnBoard(point, size) ? indexOf(point, size) : -1, size.width * size.height);

export const readPoint = (bits: BitReader, size: Size): Point => pointAt(bits.below(size.width * size.height), size);

export const writeColor = (out: BitWriter, color: Color | undefined): void =>
  out.below(color ? COLORS.indexOf(color) + 1 : 0, 3);

export const readColor = (bits: BitReader): Color | undefined => COLORS[bits.below(3) - 1];

/** Gives false as soon as it is plain that more than `budget` bits are needed. */
export function writeBoard(out: BitWriter, position: Position, budget: number): boolean {
  const { width, height, stones, toPlay, ko } = position;
  checkSize(position);
  out.number(width - 1);
  out.flag(height !== width);
  if (height !== width) out.number(height - 1);
  writeColor(out, toPlay);
  out.flag(ko);
  if (ko) writePoint(out, ko, position);

  const list = listed(stones, Math.min(budget, (8 * stones.length) / POINTS_PER_BYTE));
  // Deflate cannot shrink by more than about 1000 to 1, so on a nearly empty board it need not be tried.
  const packed = new BitWriter();
  const canPack =
    !(list && list.length < stones.length / 640) && writeBlob(packed, pack(stones), list?.length ?? budget);
  const chosen = canPack && packed.length < (list?.length ?? Infinity) ? packed : list;
  if (!chosen) return false;
  out.flag(chosen === packed);
  out.append(chosen);
  return true;
}

export function readBoard(bits: BitReader): Position {
  const width = bits.number() + 1;
  const position = emptyPosition(width, bits.flag() ? bits.number() + 1 : width);
  const { stones } = position;
  const toPlay = readColor(bits);
  if (toPlay) position.toPlay = toPlay;
  if (bits.flag()) position.ko = readPoint(bits, position);
  if (bits.flag()) unpack(readBlob(bits, Math.ceil(stones.length / POINTS_PER_BYTE)), stones);
  else {
    for (let index = -1, step; (step = bits.number()) > 0;) {
      if ((index += step) >= stones.length) throw malformed();
      stones[index] = bits.bits(1) + 1;
    }
  }
  return position;
}

/** Each stone as its distance from the one before and its colour. Null if that takes more than `budget` bits. */
function listed(stones: Uint8Array, budget: number): BitWriter | null {
  const out = new BitWriter();
  for (let index = 0, previous = -1; index < stones.length; index++) {
    if (stones[index] === 0) continue;
    if (out.length > budget) return null;
    out.number(index - previous);
    out.below(stones[index] - 1, 2);
    previous = index;
  }
  out.number(0);
  return out;
}

function pack(stones: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(stones.length / POINTS_PER_BYTE));
  let at = 0;
  for (let byte = 0; at + POINTS_PER_BYTE <= stones.length; at += POINTS_PER_BYTE) {
    bytes[byte++] = stones[at] + 3 * stones[at + 1] + 9 * stones[at + 2] + 27 * stones[at + 3] + 81 * stones[at + 4];
  }
  for (let weight = 1; at < stones.length; weight *= 3) bytes[bytes.length - 1] += weight * stones[at++];
  return bytes;
}

function unpack(bytes: Uint8Array, stones: Uint8Array): void {
  for (let byte = 0, at = 0; byte < bytes.length; byte++) {
    let rest = bytes[byte];
    for (const end = Math.min(at + POINTS_PER_BYTE, stones.length); at < end; rest = (rest / 3) | 0)
      stones[at++] = rest % 3;
    if (rest > 0) throw malformed();
  }
}
