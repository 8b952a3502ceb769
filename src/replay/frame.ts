import { checksum } from './checksum.ts';

export type CodeFault = 'missing' | 'cut' | 'altered' | 'newer' | 'tooLong';

/** A kind of code. As text it is `<name>=<version>.<length of body>.<body><checksum>`, which is safe in a link. */
export interface Framing {
  readonly name: string;
  /** The version that is written. Every version from 1 up to it is read. */
  readonly version: number;
  /** In characters. */
  readonly maxBodyLength: number;
}

/** A code whose length and checksum are right. */
export interface Frame {
  readonly version: number;
  readonly body: Uint8Array;
  /** Without what the chat app added. */
  readonly code: string;
}

/** The most text that is searched for a code. */
export const MAX_TEXT_LENGTH = 2_000_000;
export const CHECKSUM_LENGTH = 8;
/** A message may quote a cut link before the whole one. Each try can cost a pass over the text. */
const MAX_TRIES = 4;
/** What line wrapping, quoting and escaping insert into a code. None of it can be part of one. */
const NOISE = /=\r?\n|&gt;|<w?br ?\/?>|[\s\\>|+\u0080-\uffff]/g;

export function frame({ name, version }: Framing, bytes: readonly number[]): string {
  const body = toBase64Url(bytes);
  const checked = `${version}.${body.length}.${body}`;
  return `${name}=${checked}${checksum(checked)}`;
}

/** The first valid code in any text, such as a message as a chat app left it. */
export function unframe(framing: Framing, text: string): Frame | CodeFault {
  let fault: CodeFault | undefined;
  let tries = 0;
  for (const found of framesIn(framing, text)) {
    if (typeof found !== 'string') return found;
    fault ??= found;
    if (++tries === MAX_TRIES) break;
  }
  return fault ?? 'missing';
}

/** Each code in a text, or why it is refused. What follows a code's stated length is ignored. */
export function* framesIn(framing: Framing, text: string): Generator<Frame | CodeFault, void> {
  if (text.length > MAX_TEXT_LENGTH) return yield 'tooLong';
  const plain = unescaped(text);
  const clean = plain.replace(NOISE, '');
  // Mail writes an equals sign as `=3D`, and a keyboard may give the name a capital.
  const codes = clean.split(new RegExp(`${framing.name}=(?:3D)?`, 'i')).slice(1);
  for (const code of codes) yield parseFrame(framing, code, plain);
  if (codes.length === 0 && clean.toLowerCase().includes(`#${framing.name}`)) yield 'cut';
}

/** Undoes percent-encoding, however often it was applied, and the dash that editors make of two hyphens. */
function unescaped(text: string): string {
  return text
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/—|â\x80\x94/g, '--');
}

function parseFrame(framing: Framing, code: string, asReceived: string): Frame | CodeFault {
  // Only the code's own characters count: a chat app may have put its query or full stop after a cut.
  const [, version = '', length = '', rest = ''] = /^(\d*)\.?(\d*)\.?([^.)?&]*)/.exec(code) ?? [];
  const size = Number(length);
  if (Number(version) > framing.version) return 'newer';
  if (size > framing.maxBodyLength) return 'tooLong';
  if (!length || rest.length < size + CHECKSUM_LENGTH) return 'cut';

  const body = rest.slice(0, size);
  const sum = rest.slice(size, size + CHECKSUM_LENGTH);
  if (sum === checksum(`${version}.${length}.${body}`)) {
    const bytes = fromBase64Url(body);
    if (!bytes || Number(version) === 0) return 'altered';
    return { version: Number(version), body: bytes, code: `${framing.name}=${version}.${length}.${body}${sum}` };
  }
  // With the spaces gone, words after a cut fill the stated length, but do not end in a checksum.
  return /^[0-9a-f]+$/.test(sum) || asReceived.includes(body + sum) ? 'altered' : 'cut';
}

export function toBase64Url(bytes: readonly number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}
