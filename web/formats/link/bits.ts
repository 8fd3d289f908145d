import { TwoeyesError } from "../../model/error.js";

/** The checksum held, so the link was written like this: by hand, or by a faulty program. */
export const malformed = (): TwoeyesError =>
  new TwoeyesError("bad-link", "This link is damaged: it does not describe a board.");

/** The bits that hold any number below `count`; at least one, so that a list cannot be longer than its link. */
const widthFor = (count: number): number => Math.max(1, 32 - Math.clz32(count - 1));

/** A growing string of bits. Numbers go in with their highest bit first. */
export class BitWriter {
  private buffer = new Uint8Array(64);
  length = 0;

  /** `value` in `width` bits, of which there may be up to 53. */
  bits(value: number, width: number): void {
    if (width > 24) {
      this.bits(Math.floor(value / 2 ** 24), width - 24);
      this.bits(value % 2 ** 24, 24);
      return;
    }
    if (this.length + width > 8 * this.buffer.length) {
      const larger = new Uint8Array(2 * this.buffer.length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    for (let left = width; left > 0;) {
      const room = 8 - (this.length & 7);
      const taken = Math.min(room, left);
      left -= taken;
      this.buffer[this.length >> 3] |= ((value >> left) & ((1 << taken) - 1)) << (room - taken);
      this.length += taken;
    }
  }

  flag(value: unknown): void {
    this.bits(value ? 1 : 0, 1);
  }

  /** A number known to be below `count`. */
  below(value: number, count: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= count) {
      throw new TwoeyesError(
        "bad-argument",
        "This work cannot go in a link: a part of it is off the board or unknown.",
      );
    }
    this.bits(value, widthFor(count));
  }

  /** Any number from 0, in exponential Golomb code: the smaller, the shorter. */
  number(value: number): void {
    const width = 32 - Math.clz32(value + 1);
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }

  bytes(bytes: Uint8Array): void {
    for (const byte of bytes) this.bits(byte, 8);
  }

  append(other: BitWriter): void {
    const reader = other.reader();
    while (reader.left > 0) {
      const width = Math.min(24, reader.left);
      this.bits(reader.bits(width), width);
    }
  }

  reader(): BitReader {
    return new BitReader(this.buffer, 0, this.length);
  }
}

/** Reads what `BitWriter` wrote. Reading past the end throws. */
export class BitReader {
  constructor(
    private readonly buffer: Uint8Array,
    private at: number,
    private readonly end: number,
  ) {}

  get left(): number {
    return this.end - this.at;
  }

  bits(width: number): number {
    if (width > this.left) throw malformed();
    let value = 0;
    for (let left = width; left > 0;) {
      const room = 8 - (this.at & 7);
      const taken = Math.min(room, left);
      value = value * (1 << taken) + ((this.buffer[this.at >> 3] >> (room - taken)) & ((1 << taken) - 1));
      left -= taken;
      this.at += taken;
    }
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  below(count: number): number {
    const value = this.bits(widthFor(count));
    if (value >= count) throw malformed();
    return value;
  }

  number(): number {
    let zeros = 0;
    while (!this.flag()) if (++zeros > 30) throw malformed();
    return 2 ** zeros + this.bits(zeros) - 1;
  }

  bytes(count: number): Uint8Array {
    if (8 * count > this.left) throw malformed();
    return new Uint8Array(count).map(() => this.bits(8));
  }

  /** Takes the next `length` bits, as a reader of their own. */
  take(length: number): BitReader {
    if (length > this.left) throw malformed();
    return new BitReader(this.buffer, this.at, (this.at += length));
  }
}
