/**
 * A file's text: UTF-8, or UTF-16 if it has a byte-order mark, which `File.text()` would ignore. A file that is too big
 * is not read at all, and a cloud file with no signal cannot be.
 */
export async function readFile(file: Blob, maxBytes: number): Promise<{ text: string } | 'tooBig' | 'unreadable'> {
  if (file.size > maxBytes) return 'tooBig';
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ text: reader.result as string });
    reader.onerror = () => resolve('unreadable');
    reader.readAsText(file);
  });
}
