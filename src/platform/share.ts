import { isIos } from './install.ts';

/** `cancelled`: the player closed the share sheet, or it was already open. Either way there is nothing to report. */
type SheetOutcome = 'shared' | 'cancelled';
export type LinkOutcome = SheetOutcome | 'copied' | 'failed';
/** A download can only be asked for. The browsers inside social apps drop it, and no browser says what it did. */
export type FileOutcome = SheetOutcome | 'downloaded';

/** WhatsApp is reported to cut longer text, from about 2,250 characters, until “Ler mais” is tapped. */
const MAX_MESSAGE_LENGTH = 2000;

export function fitsInMessage(text: string): boolean {
  return text.length <= MAX_MESSAGE_LENGTH;
}

/** Opens WhatsApp with the text ready, and the player chooses the chat. */
export function whatsAppLink(text: string): string {
  return `https://wa.me/?text=${encodeURIComponent(text)}`;
}

/** The browser inside an Android app has no share sheet, and drops downloads without a word. */
export function isAndroidWebView(): boolean {
  return /; wv\)/.test(navigator.userAgent);
}

export function canShareFiles(): boolean {
  return !!navigator.canShare?.({ files: [new File([''], 'a.txt', { type: 'text/plain' })] });
}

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

/** Gives the player a file to keep. Only the share sheet of iOS can save one. */
export async function saveFile(file: File): Promise<FileOutcome> {
  return isIos() ? shareFile(file) : download(file);
}

let lastDownload = '';

function download(file: File): 'downloaded' {
  // No event says when a download has read its URL, so each one is revoked by the next.
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastDownload, download: file.name }).click();
  return 'downloaded';
}
