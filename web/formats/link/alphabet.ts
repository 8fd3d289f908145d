// Letters and digits only. Base64's `-` and `_` would be shorter, but Markdown takes `_` for emphasis and chat programs
// drop either from the end of an address.
import { BitWriter, malformed, type BitReader } from "./bits.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** A group of n characters holds 6n - 1 bits, for n up to 8: 62^8 is just above 2^47. */
const GROUP = 8;
const bitsIn = (characters: number): number => 6 * characters - 1;

export const CHECKSUM_LENGTH = 5;

/** The largest prime that five characters hold. Being prime, it catches every wrong character and swapped pair. */
const MODULUS = 916_132_829;

function digits(value: number, count: number): string {
  let text = "";
  for (let rest = value; text.length < count; rest = Math.floor(rest / 62)) text = DIGITS[rest % 62] + text;
  return text;
}

export function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 65_599 + text.charCodeAt(at)) % MODULUS;
  return digits(sum, CHECKSUM_LENGTH);
}

/** The last group is as short as it can be, and is filled with zeros. */
export function toCharacters(bits: BitReader): string {
  const groups: string[] = [];
  while (bits.left > 0) {
    const count = Math.min(GROUP, Math.ceil((bits.left + 1) / 6));
    const width = Math.min(bitsIn(count), bits.left);
    groups.push(digits(bits.bits(width) * 2 ** (bitsIn(count) - width), count));
  }
  return groups.join("");
}

export function fromCharacters(text: string): BitReader {
  const bits = new BitWriter();
  for (let at = 0; at < text.length; at += GROUP) {
    const group = text.slice(at, at + GROUP);
    let value = 0;
    for (const character of group) value = value * 62 + DIGITS.indexOf(character);
    if (value >= 2 ** bitsIn(group.length)) throw malformed();
    bits.bits(value, bitsIn(group.length));
  }
  return bits.reader();
}
