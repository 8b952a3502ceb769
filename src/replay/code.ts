import { PACES, type Pace, RULES_VERSION } from '../engine/rules.ts';
import { COMMANDS } from '../engine/types.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import { checksum } from './checksum.ts';
import { EntryCoder } from './entry-coder.ts';
import { type Entry, MAX_COMMANDS, MAX_DURATION_MS } from './log.ts';

/** All that it takes to play a game again. It holds no score: that comes only from playing it. */
export interface Replay {
  readonly pace: Pace;
  readonly seed: number;
  readonly entries: readonly Entry[];
}

export type ReplayFault = 'missing' | 'cut' | 'altered' | 'newer' | 'tooLong';

const FORMAT_VERSION = 1;
/** Several times what auto-repeat and two thumbs can do. More, played in one task, would freeze the page. */
const MOST_COMMANDS_A_SECOND = 1000;
const HEADER_BYTES = 10;
const CHECKSUM_LENGTH = 8;
/** Well above what the longest game within the limits takes. */
export const MAX_CODE_LENGTH = 2_000_000;

/** A replay as text that is safe in a link: `replay=<format>.<length of body>.<body><checksum>`. */
export function encode({ pace, seed, entries }: Replay): string {
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint8(0, RULES_VERSION);
  header.setUint8(1, PACES.indexOf(pace));
  header.setUint32(2, seed);
  header.setUint32(6, entries.length);

  const bits = new BitEncoder();
  const coder = new EntryCoder(bits);
  entries.forEach(({ time, command }, index) => {
    coder.code({ command: COMMANDS.indexOf(command), gap: time - (entries[index - 1]?.time ?? 0) });
  });

  const body = toBase64Url([...new Uint8Array(header.buffer), ...bits.finish()]);
  const checked = `${FORMAT_VERSION}.${body.length}.${body}`;
  return `replay=${checked}${checksum(checked)}`;
}

/** Finds a replay in any text, such as a link as a chat app left it. What follows its stated length is ignored. */
export function decode(text: string): Replay | ReplayFault {
  const body = checkedBody(text);
  return typeof body === 'string' ? body : readBody(body);
}

/** Whether a code is whole and its checksum right, at a cost that depends only on its length. */
export function isIntact(text: string): boolean {
  return typeof checkedBody(text) !== 'string';
}

function checkedBody(text: string): Uint8Array | ReplayFault {
  if (text.length > MAX_CODE_LENGTH) return 'tooLong';
  const plain = text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const found = /replay=(\d*)\.?(\d*)\.?(\S*)/.exec(plain);
  if (!found) return plain.includes('#replay') ? 'cut' : 'missing';

  const [, version = '', length = '', rest = ''] = found;
  const size = Number(length);
  if (Number(version) > FORMAT_VERSION) return 'newer';
  if (size > MAX_CODE_LENGTH) return 'tooLong';
  // Only the code's own characters count: a chat app may have put its query or full stop after a cut.
  const ownLength = rest.replace(/[.)?&].*/, '').length;
  if (ownLength < size + CHECKSUM_LENGTH) return 'cut';

  const body = rest.slice(0, size);
  const sumMatches = rest.startsWith(checksum(`${version}.${length}.${body}`), size);
  const bytes = sumMatches && Number(version) === FORMAT_VERSION ? fromBase64Url(body) : undefined;
  return bytes && bytes.length > HEADER_BYTES ? bytes : 'altered';
}

function readBody(bytes: Uint8Array): Replay | ReplayFault {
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

function toBase64Url(bytes: readonly number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}
