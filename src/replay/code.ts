import { PACES, type Pace, RULES_VERSION } from '../engine/rules.ts';
import { COMMANDS } from '../engine/types.ts';
import { atOnce } from './at-once.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import { EntryCoder } from './entry-coder.ts';
import { type CodeFault, type Frame, type Framing, frame, MAX_TEXT_LENGTH, unframe } from './frame.ts';
import { type Entry, MAX_COMMANDS, MAX_DURATION_MS } from './log.ts';

/** A recorded game. It has no score field: the score is computed by playing it. */
export interface Replay {
  readonly pace: Pace;
  readonly seed: number;
  readonly entries: readonly Entry[];
  /** When an unfinished game was left. Without it, pieces fall after the last command until the game ends. */
  readonly stoppedAt?: number;
}

/** Several times what auto-repeat and two thumbs can do. Playing more in one task would freeze the page. */
const MAX_COMMANDS_PER_SECOND = 1000;
/** Format 2 adds `stoppedAt`. A finished game is still written in format 1, which every release opens. */
const headerBytesOf = (version: number): number => (version === 1 ? 10 : 14);
/** The longest game within the limits takes far fewer characters. */
const REPLAY: Framing = { name: 'replay', version: 2, maxBodyLength: MAX_TEXT_LENGTH };

export function encode(replay: Replay): string {
  return atOnce(encoding(replay));
}

/** Yields at each command. */
export function* encoding({ pace, seed, entries, stoppedAt }: Replay): Generator<void, string> {
  const version = stoppedAt === undefined ? 1 : 2;
  const header = new DataView(new ArrayBuffer(headerBytesOf(version)));
  header.setUint8(0, RULES_VERSION);
  header.setUint8(1, PACES.indexOf(pace));
  header.setUint32(2, seed);
  header.setUint32(6, entries.length);
  if (stoppedAt !== undefined) header.setUint32(10, stoppedAt);

  const bits = new BitEncoder();
  const coder = new EntryCoder(bits);
  for (const [index, { time, command }] of entries.entries()) {
    coder.code({ command: COMMANDS.indexOf(command), gap: time - (entries[index - 1]?.time ?? 0) });
    yield;
  }

  return frame({ ...REPLAY, version }, [...new Uint8Array(header.buffer), ...bits.finish()]);
}

/** Finds a replay in any text, such as a link as a chat app left it. */
export function decode(text: string): Replay | CodeFault {
  const found = checkedFrame(text);
  return typeof found === 'string' ? found : readFrame(found);
}

/** Checks a code's length and checksum, without decoding its commands. */
export function isIntact(text: string): boolean {
  return typeof checkedFrame(text) !== 'string';
}

/** A replay's seed and pace, without decoding its commands. */
export function dealOf(text: string): Pick<Replay, 'pace' | 'seed'> | undefined {
  const found = checkedFrame(text);
  if (typeof found === 'string') return undefined;
  const header = new DataView(found.body.buffer);
  const pace = PACES[header.getUint8(1)];
  return pace && { pace, seed: header.getUint32(2) };
}

function checkedFrame(text: string): Frame | CodeFault {
  const found = unframe(REPLAY, text);
  return typeof found === 'string' || found.body.length > headerBytesOf(found.version) ? found : 'altered';
}

function readFrame({ version, body }: Frame): Replay | CodeFault {
  const header = new DataView(body.buffer);
  const rules = header.getUint8(0);
  const pace = PACES[header.getUint8(1)];
  const count = header.getUint32(6);
  if (rules > RULES_VERSION) return 'newer';
  if (rules !== RULES_VERSION || !pace) return 'altered';
  if (count > MAX_COMMANDS) return 'tooLong';

  const coder = new EntryCoder(new BitDecoder(body.subarray(headerBytesOf(version))));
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
  const replay = { pace, seed: header.getUint32(2), entries };
  return version === 1 ? replay : { ...replay, stoppedAt: header.getUint32(10) };
}
