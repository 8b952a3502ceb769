/** `cancelled`: the player closed the share sheet, or it was already open. Either way there is nothing to report. */
type SheetOutcome = 'shared' | 'cancelled';
export type LinkOutcome = SheetOutcome | 'copied' | 'failed';
/** A download can only be asked for. The browsers inside social apps drop it, and no browser says what it did. */
export type FileOutcome = SheetOutcome | 'downloaded';

/** Opens the share sheet. Returns undefined if there is none, or it refuses the data. */
async function offer(data: ShareData): Promise<SheetOutcome | undefined> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    const isCancelled = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    return isCancelled ? 'cancelled' : undefined;
  }
}

/** Like all of these, it needs user activation: call it straight from the click. */
export async function shareLink(text: string, url: string): Promise<LinkOutcome> {
  return (await offer({ text, url })) ?? ((await copyText(`${text} ${url}`)) ? 'copied' : 'failed');
}

/** Returns whether the clipboard took it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Sends a file to someone. It goes alone: from iOS, WhatsApp is reported to drop a file that comes with text. */
export async function shareFile(file: File): Promise<FileOutcome> {
  const data = { files: [file] };
  return (navigator.canShare?.(data) && (await offer(data))) || download(file);
}

/** Gives the player a file to keep. A computer downloads it, because its share sheet cannot save. */
export async function saveFile(file: File): Promise<FileOutcome> {
  return navigator.maxTouchPoints > 0 ? shareFile(file) : download(file);
}

let lastDownload = '';

function download(file: File): 'downloaded' {
  // No event says when a download has read its URL, so each one is revoked by the next.
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastDownload, download: file.name }).click();
  return 'downloaded';
}
