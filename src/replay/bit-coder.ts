/**
 * Adaptive binary arithmetic coding: a bit costs less the more often its context has seen that value.
 * The encoder and the decoder share this interface, so one function defines a format for both.
 */
export interface BitCoder {
  /** The encoder writes `bit` and returns it. The decoder ignores it, and returns the bit that it reads. */
  code(context: number, bit: number): number;
}

/** The number of contexts. Each has its own counts of zeros and ones. */
const CONTEXTS = 4096;
/** The context for unpredictable bits. It keeps no counts. */
export const EVEN_ODDS = 0;

/** The low `width` bits of `value`, highest first, each in the context of those before it. */
export function codeNumber(bits: BitCoder, firstContext: number, width: number, value: number): number {
  let path = 1;
  for (let place = width - 1; place >= 0; place--)
    path = 2 * path + bits.code(firstContext + path, (value >> place) & 1);
  return path - 2 ** width;
}

/** Counts are halved at this total, which keeps the arithmetic exact and gives recent bits more weight. */
const COUNT_LIMIT = 255;

/** The coder's range: the 32-bit numbers that are consistent with all bits so far. */
abstract class Interval implements BitCoder {
  protected low = 0;
  private high = 0xffffffff;
  private readonly zeros = new Uint8Array(CONTEXTS);
  private readonly ones = new Uint8Array(CONTEXTS);

  code(context: number, wanted: number): number {
    const zeros = this.zeros[context] ?? 0;
    const ones = this.ones[context] ?? 0;
    const split = this.low + Math.floor(((this.high - this.low) * (2 * zeros + 1)) / (2 * (zeros + ones) + 2));
    const bit = this.choose(split, wanted);
    if (bit) this.low = split + 1;
    else this.high = split;

    if (context !== EVEN_ODDS) {
      const halve = zeros + ones >= COUNT_LIMIT ? 1 : 0;
      this.zeros[context] = (zeros >> halve) + 1 - bit;
      this.ones[context] = (ones >> halve) + bit;
    }
    while (this.low >>> 24 === this.high >>> 24) {
      this.settle(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }

  /** 0 keeps the part up to `split`, 1 the part above. */
  protected abstract choose(split: number, wanted: number): number;
  /** Called when both ends of the range share their top byte, which is then final and is shifted out. */
  protected abstract settle(byte: number): void;
}

export class BitEncoder extends Interval {
  private readonly bytes: number[] = [];

  /** One more byte, followed by the zeros that the decoder assumes, lands inside the interval. */
  finish(): number[] {
    return [...this.bytes, (this.low >>> 24) + 1];
  }

  protected choose(_split: number, wanted: number): number {
    return wanted;
  }

  protected settle(byte: number): void {
    this.bytes.push(byte);
  }
}

export class BitDecoder extends Interval {
  private window = 0;
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    while (this.position < 4) this.settle();
  }

  protected choose(split: number): number {
    return this.window > split ? 1 : 0;
  }

  protected settle(): void {
    this.window = ((this.window << 8) | (this.bytes[this.position++] ?? 0)) >>> 0;
  }
}
