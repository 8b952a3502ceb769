import { PACES, type Pace, RULES_VERSION } from '../engine/rules.ts';
import { COMMANDS } from '../engine/types.ts';
import { atOnce } from './at-once.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import { EntryCoder } from './entry-coder.ts';
import { type CodeFault, type Framing, frame, MAX_TEXT_LENGTH, unframe } from './frame.ts';
import { type Entry, MAX_COMMANDS, MAX_DURATION_MS } from './log.ts';

/** All that it takes to play a game again. It holds no score: that comes only from playing it. */
export interface Replay {
  readonly pace: Pace;
  readonly seed: number;
  readonly entries: readonly Entry[];
}

/** Several times what auto-repeat and two thumbs can do. More, played in one task, would freeze the page. */
const MOST_COMMANDS_A_SECOND = 1000;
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

/** Whether a code is whole and its checksum right, at a cost that depends only on its length. */
export function isIntact(text: string): boolean {
  return typeof checkedBody(text) !== 'string';
}

/** The pieces that a replay was played with, without decoding its commands. */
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
    const beat = coder.code();
    const command = COMMANDS[beat.command];
    time += beat.gap;
    const isInhuman = time - (entries.at(-MOST_COMMANDS_A_SECOND)?.time ?? -1000) < 1000;
    if (!command || isInhuman) return 'altered';
    if (time > MAX_DURATION_MS) return 'tooLong';
    entries.push({ time, command });
  }
  return { pace, seed: header.getUint32(2), entries };
}
