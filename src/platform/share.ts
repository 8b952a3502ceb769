export type LinkOutcome = 'shared' | 'copied' | 'failed';

/** Whether the system's share sheet dealt with it. So it did if the player closed it, or it is already open. */
async function offer(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

/** Must be called while the click that asked for it is still fresh. */
export async function shareLink(text: string, url: string): Promise<LinkOutcome> {
  if (await offer({ text, url })) return 'shared';
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return 'failed';
  }
}

export async function shareFile(text: string, file: File): Promise<'shared' | 'downloaded'> {
  if (navigator.canShare?.({ files: [file] }) && (await offer({ text, files: [file] }))) return 'shared';
  download(file);
  return 'downloaded';
}

let lastDownload = '';

export function download(file: File): void {
  // Nothing says when a download has read its address, so each is freed only by the next.
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastDownload, download: file.name }).click();
}
