/** A file's bytes. One that is too big is not read at all; a cloud file with no signal cannot be. */
export async function readFile(file: File, maxBytes: number): Promise<Uint8Array | 'tooBig' | 'unreadable'> {
  if (file.size > maxBytes) return 'tooBig';
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return 'unreadable';
  }
}
