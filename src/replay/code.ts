import { PACES, type Pace, RULES_VERSION } from '../engine/rules.ts';
import { COMMANDS } from '../engine/types.ts';
import { atOnce } from './at-once.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import { EntryCoder } from './entry-coder.ts';
import { type CodeFault, type Framing, frame, MAX_TEXT_LENGTH, unframe } from './frame.ts';
import { type Entry, MAX_COMMANDS, MAX_DURATION_MS } from './log.ts';

/** A recorded game. It has no score field: the score is computed by playing it. */
export interface Replay {
  readonly pace: Pace;
  readonly seed: number;
  readonly entries: readonly Entry[];
}

/** Several times what auto-repeat and two thumbs can do. Playing more in one task would freeze the page. */
const MAX_COMMANDS_PER_SECOND = 1000;
const HEADER_BYTES = 10;
/** The longest game within the limits takes far fewer characters. */
const REPLAY: Framing = { name: 'replay', version: 1, maxBodyLength: MAX_TEXT_LENGTH };

export function encode(replay: Replay): string {
  return atOnce(encoding(replay));
}

/** Yields at each command. */
export function* encoding({ pace, seed, entries }: Replay): Generator<void, string> {
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint8(0, RULES_VERSION);
  header.setUint8(1, PACES.indexOf(pace));
  header.setUint32(2, seed);
  header.setUint32(6, entries.length);

  const bits = new BitEncoder();
  const coder = new EntryCoder(bits);
  for (const [index, { time, command }] of entries.entries()) {
    coder.code({ command: COMMANDS.indexOf(command), gap: time - (entries[index - 1]?.time ?? 0) });
    yield;
  }

  return frame(REPLAY, [...new Uint8Array(header.buffer), ...bits.finish()]);
}

/** Finds a replay in any text, such as a link as a chat app left it. */
export function decode(text: string): Replay | CodeFault {
  const body = checkedBody(text);
  return typeof body === 'string' ? body : readBody(body);
}

/** Checks a code's length and checksum, without decoding its commands. */
export function isIntact(text: string): boolean {
  return typeof checkedBody(text) !== 'string';
}

/** A replay's seed and pace, without decoding its commands. */
export function dealOf(text: string): Omit<Replay, 'entries'> | undefined {
  const body = checkedBody(text);
  if (typeof body === 'string') return undefined;
  const header = new DataView(body.buffer);
  const pace = PACES[header.getUint8(1)];
  return pace && { pace, seed: header.getUint32(2) };
}

function checkedBody(text: string): Uint8Array | CodeFault {
  const body = unframe(REPLAY, text);
  return typeof body === 'string' || body.length > HEADER_BYTES ? body : 'altered';
}

function readBody(bytes: Uint8Array): Replay | CodeFault {
  const header = new DataView(bytes.buffer);
  const rules = header.getUint8(0);
  const pace = PACES[header.getUint8(1)];
  const count = header.getUint32(6);
  if (rules > RULES_VERSION) return 'newer';
  if (rules !== RULES_VERSION || !pace) return 'altered';
  if (count > MAX_COMMANDS) return 'tooLong';

  const coder = new EntryCoder(new BitDecoder(bytes.subarray(HEADER_BYTES)));
  const entries: Entry[] = [];
  for (let time = 0; entries.length < count; ) {
    const entry = coder.code();
    const command = COMMANDS[entry.command];
    time += entry.gap;
    const isTooFast = time - (entries.at(-MAX_COMMANDS_PER_SECOND)?.time ?? -1000) < 1000;
    if (!command || isTooFast) return 'altered';
    if (time > MAX_DURATION_MS) return 'tooLong';
    entries.push({ time, command });
  }
  return { pace, seed: header.getUint32(2), entries };
}
