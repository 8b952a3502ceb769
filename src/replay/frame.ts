import { checksum } from './checksum.ts';

export type CodeFault = 'missing' | 'cut' | 'altered' | 'newer' | 'tooLong';

/** A kind of code. As text it is `<name>=<version>.<length of body>.<body><checksum>`, which is safe in a link. */
export interface Framing {
  readonly name: string;
  readonly version: number;
  /** In characters. */
  readonly maxBodyLength: number;
}

/** The most text that is searched for a code. */
export const MAX_TEXT_LENGTH = 2_000_000;
export const CHECKSUM_LENGTH = 8;
/** A message may quote a cut link before the whole one. Each try can cost a pass over the text. */
const MOST_TRIES = 4;
/** What wrapping, quoting and escaping put inside a code. None of it can be part of one. */
const LITTER = /=\r?\n|&gt;|<w?br ?\/?>|[\s\\>|+\u0080-\uffff]/g;

export function frame({ name, version }: Framing, bytes: readonly number[]): string {
  const body = toBase64Url(bytes);
  const checked = `${version}.${body.length}.${body}`;
  return `${name}=${checked}${checksum(checked)}`;
}

/** Finds a code in any text, such as a message as a chat app left it. What follows its stated length is ignored. */
export function unframe(framing: Framing, text: string): Uint8Array | CodeFault {
  if (text.length > MAX_TEXT_LENGTH) return 'tooLong';
  const plain = unescaped(text);
  const tidy = plain.replace(LITTER, '');
  let fault: CodeFault | undefined;
  // Mail writes an equals sign as `=3D`.
  for (const code of tidy.split(new RegExp(`${framing.name}=(?:3D)?`), MOST_TRIES + 1).slice(1)) {
    const body = bodyOf(framing, code, plain);
    if (typeof body !== 'string') return body;
    fault ??= body;
  }
  return fault ?? (tidy.includes(`#${framing.name}`) ? 'cut' : 'missing');
}

/** Undoes percent-encoding, however often it was applied, and the dash that editors make of two hyphens. */
function unescaped(text: string): string {
  return text
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/—|â\x80\x94/g, '--');
}

function bodyOf(framing: Framing, code: string, asReceived: string): Uint8Array | CodeFault {
  // Only the code's own characters count: a chat app may have put its query or full stop after a cut.
  const [, version = '', length = '', rest = ''] = /^(\d*)\.?(\d*)\.?([^.)?&]*)/.exec(code) ?? [];
  const size = Number(length);
  if (Number(version) > framing.version) return 'newer';
  if (size > framing.maxBodyLength) return 'tooLong';
  if (!length || rest.length < size + CHECKSUM_LENGTH) return 'cut';

  const body = rest.slice(0, size);
  const sum = rest.slice(size, size + CHECKSUM_LENGTH);
  if (sum === checksum(`${version}.${length}.${body}`)) {
    return (Number(version) === framing.version && fromBase64Url(body)) || 'altered';
  }
  // With the spaces gone, words after a cut fill the stated length, but do not end in a checksum.
  return /^[0-9a-f]+$/.test(sum) || asReceived.includes(body + sum) ? 'altered' : 'cut';
}

function toBase64Url(bytes: readonly number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}
