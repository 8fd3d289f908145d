// Bytes whose count the reader already knows, deflated where that is shorter.
import { Deflate, Inflate } from "fflate";
import { malformed, type BitReader, type BitWriter } from "./bits.js";

/** Gives false, with `out` left unfinished, as soon as it is plain that more than `budget` bits are needed. */
export function writeBlob(out: BitWriter, bytes: Uint8Array, budget: number): boolean {
  const STEP = 1 << 16;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const deflate = new Deflate({ level: bytes.length > STEP ? 4 : 9 }, (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < bytes.length && 8 * size <= budget; at += STEP) {
    deflate.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
  if (8 * Math.min(size, bytes.length) > budget) return false;
  const deflated = size + 3 < bytes.length;
  out.flag(deflated);
  if (deflated) out.number(size);
  for (const chunk of deflated ? chunks : [bytes]) out.bytes(chunk);
  return true;
}

/** It inflates in small steps, and so stops early on data that would grow past `length`. */
export function readBlob(bits: BitReader, length: number): Uint8Array {
  if (!bits.flag()) return bits.bytes(length);
  const STEP = 1 << 12;
  const deflated = bits.bytes(bits.number());
  const bytes = new Uint8Array(length);
  let size = 0;
  try {
    const inflate = new Inflate((chunk) => {
      bytes.set(chunk, size);
      size += chunk.length;
    });
    for (let at = 0; at < deflated.length; at += STEP)
      inflate.push(deflated.subarray(at, at + STEP), at + STEP >= deflated.length);
  } catch {
    throw malformed();
  }
  if (size !== length) throw malformed();
  return bytes;
}
