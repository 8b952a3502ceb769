/** Enough for 35 bits. */
const MAX_VARINT_BYTES = 5;

/** Unsigned LEB128: seven bits a byte, the lowest first, with the top bit set on all but the last. */
export function varint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];
}

/** Big-endian. */
export function uint32(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

/** Reads fields in order. A bad one reads as zero and clears `isValid`, so a parser checks once, at its end. */
export class ByteReader {
  isValid = true;
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(count: number): Uint8Array {
    const taken = this.bytes.subarray(this.at, this.at + count);
    this.at += count;
    this.require(taken.length === count);
    return taken;
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }

  /** Big-endian, of `size` bytes. */
  uint(size: number): number {
    return this.take(size).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  varint(): number {
    let value = 0;
    for (let index = 0; index < MAX_VARINT_BYTES; index++) {
      const byte = this.uint(1);
      value += (byte % 128) * 128 ** index;
      if (byte < 128) return value;
    }
    this.require(false);
    return 0;
  }

  require(condition: boolean): void {
    this.isValid &&= condition;
  }
}
