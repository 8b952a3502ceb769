import { type BitCoder, codeNumber, EVEN_ODDS } from './bit-coder.ts';

/** A command's index in `COMMANDS`, and the milliseconds since the previous command. */
interface CodedEntry {
  readonly command: number;
  readonly gap: number;
}

// The first context of each field.
const COMMAND = 1;
const SAME_GAP = 128;
const GAP_LENGTH = 256;
const REPEAT_GAP = 1024;
const GAP_START = 2048;

/** Gaps of up to this many bits between equal commands are predicted in full: auto-repeat and drags reuse a few. */
const REPEAT_GAP_BITS = 8;
/** Only the leading bits of other gaps are predicted. Human timing makes the rest random. */
const PREDICTED_BITS = 2;

/** The layout of commands in a replay's bits. It is part of the format: any change needs a new format version. */
export class EntryCoder {
  private last: CodedEntry = { command: 0, gap: 0 };
  private lastHadSameGap = 0;

  constructor(private readonly bits: BitCoder) {}

  /** Writes `entry` or, with a decoder, reads the next one. */
  code(entry: CodedEntry = this.last): CodedEntry {
    const { last } = this;
    const command = codeNumber(this.bits, COMMAND + 8 * (2 * last.command + this.lastHadSameGap), 3, entry.command);
    const repeated = Number(command === last.command);
    const situation = 2 * command + repeated;
    const sameGap = this.bits.code(SAME_GAP + 2 * situation + this.lastHadSameGap, Number(entry.gap === last.gap));

    this.lastHadSameGap = sameGap;
    this.last = { command, gap: sameGap ? last.gap : this.gap(situation, repeated, entry.gap) };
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
