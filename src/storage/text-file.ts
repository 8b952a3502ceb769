/** Reads a text file however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Our files begin with ASCII, so in UTF-16 without a mark one of the first two bytes is zero.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
