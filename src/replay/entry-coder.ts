import { type BitCoder, codeNumber, EVEN_ODDS } from './bit-coder.ts';

/** A command, by its place in `COMMANDS`, and the milliseconds since the one before. */
export interface Beat {
  readonly command: number;
  readonly gap: number;
}

// Where each family of contexts begins.
const COMMAND = 1;
const SAME_GAP = 128;
const GAP_LENGTH = 256;
const REPEAT_GAP = 1024;
const GAP_START = 2048;

/** Gaps of up to this many bits between equal commands are learnt whole: auto-repeat and drags reuse a few. */
const REPEAT_GAP_BITS = 8;
/** Of any other gap only the leading bits can be predicted; the rest is the noise of a human hand. */
const PREDICTED_BITS = 2;

/** The layout of commands in a replay's bits. It is part of the format: any change needs a new format version. */
export class EntryCoder {
  private last: Beat = { command: 0, gap: 0 };
  private lastHadSameGap = 0;

  constructor(private readonly bits: BitCoder) {}

  /** Writes `beat` or, with a decoder, reads the next one. */
  code(beat: Beat = this.last): Beat {
    const { last } = this;
    const command = codeNumber(this.bits, COMMAND + 8 * (2 * last.command + this.lastHadSameGap), 3, beat.command);
    const repeated = Number(command === last.command);
    const situation = 2 * command + repeated;
    const sameGap = this.bits.code(SAME_GAP + 2 * situation + this.lastHadSameGap, Number(beat.gap === last.gap));

    this.lastHadSameGap = sameGap;
    this.last = { command, gap: sameGap ? last.gap : this.gap(situation, repeated, beat.gap) };
    return this.last;
  }

  /** A gap is its length in bits, then the bits after its leading 1. */
  private gap(situation: number, repeated: number, gap: number): number {
    const length = codeNumber(this.bits, GAP_LENGTH + 32 * situation, 5, 32 - Math.clz32(gap));
    if (length === 0) return 0;

    const rest = length - 1;
    if (repeated && length <= REPEAT_GAP_BITS)
      return 2 ** rest + codeNumber(this.bits, REPEAT_GAP + 2 ** rest, rest, gap);

    const noise = Math.max(0, rest - PREDICTED_BITS);
    let value = 2 ** (rest - noise) + codeNumber(this.bits, GAP_START + 4 * length, rest - noise, gap >> noise);
    for (let place = noise - 1; place >= 0; place--) value = 2 * value + this.bits.code(EVEN_ODDS, (gap >> place) & 1);
    return value;
  }
}
