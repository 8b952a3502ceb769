/** `cancelled`: the player closed the share sheet, or it was already open. Either way there is nothing to report. */
type SheetOutcome = 'shared' | 'cancelled';
export type LinkOutcome = SheetOutcome | 'copied' | 'failed';
/** A download can only be asked for. The browsers inside social apps drop it, and no browser says what it did. */
export type FileOutcome = SheetOutcome | 'downloaded';

/** Nothing, if there is no share sheet or it refuses the data. */
async function offer(data: ShareData): Promise<SheetOutcome | undefined> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    const isCancelled = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    return isCancelled ? 'cancelled' : undefined;
  }
}

/** Like all of these, it must be called while the click that asked for it is still fresh. */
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

/** Sends a file to someone. */
export function shareFile(text: string, file: File): Promise<FileOutcome> {
  return offerOrDownload(file, { text });
}

/** Gives the player a file to keep. A computer downloads it, because its share sheet cannot save. */
export async function saveFile(file: File): Promise<FileOutcome> {
  return navigator.maxTouchPoints > 0 ? offerOrDownload(file) : download(file);
}

async function offerOrDownload(file: File, data?: ShareData): Promise<FileOutcome> {
  const files = [file];
  return (navigator.canShare?.({ files }) && (await offer({ ...data, files }))) || download(file);
}

let lastDownload = '';

function download(file: File): 'downloaded' {
  // Nothing says when a download has read its address, so each is freed only by the next.
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastDownload, download: file.name }).click();
  return 'downloaded';
}
