import { appAddress } from '../platform/incoming-links.ts';
import { copyText, fitsInMessage, isAndroidWebView, shareFile, shareLink } from '../platform/share.ts';
import { sendByHand } from './bb-send-by-hand.ts';
import { textToCopy } from './fields.ts';
import { showMessage } from './message-dialog.ts';
import type { Notices } from './notices.ts';

const HOW_TO_OPEN = 'Abra o jogo, pause, vá em “Rodadas”, toque em “Abrir replay” e escolha este arquivo.';

/** A replay or a round, with the words that go before it. */
export interface Shared {
  readonly message: string;
  readonly code: string;
  /** Part of its name, if it goes as a file. */
  readonly name: string;
}

/** A link to a file on this device would open nowhere else. */
export function goesAsFile({ message, code }: Shared): boolean {
  return import.meta.env.MODE === 'single' || !fitsInMessage(`${message} ${linkTo(code)}`);
}

/** All that is sent: the message and its link, or the content of the file. */
export function textOf(shared: Shared): string {
  const { message, code } = shared;
  if (!goesAsFile(shared)) return `${message} ${linkTo(code)}`;
  // Whoever gets the file may never have seen the game.
  const where = import.meta.env.MODE === 'single' ? '' : `${appAddress()}\n`;
  return `${message}\n${HOW_TO_OPEN}\n${where}\n${code}\n`;
}

/**
 * Sends it by the best way that the browser has. Call it while the click is fresh.
 * @returns Whether it left the game: for the share sheet, the clipboard, the downloads or WhatsApp.
 */
export async function shareCode(notices: Notices, shared: Shared): Promise<boolean> {
  const { message, code, name } = shared;
  const text = textOf(shared);
  if (goesAsFile(shared) && isAndroidWebView()) return sendByHand(text);
  const outcome = await (goesAsFile(shared)
    ? shareFile(new File([text], `blocos-de-bolso-${name}.txt`, { type: 'text/plain' }))
    : shareLink(message, linkTo(code)));

  if (outcome === 'failed') return sendByHand(text);
  if (outcome === 'downloaded') notices.show('Procure o arquivo nos downloads. Se estiver lá, é só enviar.');
  if (outcome === 'copied') notices.show('Link copiado. É só colar na conversa.');
  return outcome !== 'cancelled';
}

/** Like `shareCode`, but by the clipboard. The share sheet has a "Copy" too, but on iOS it is reported to drop the link. */
export async function copyCode(notices: Notices, shared: Shared): Promise<boolean> {
  const text = textOf(shared);
  if (!(await copyText(text))) return sendByHand(text);
  notices.show('Mensagem copiada. É só colar na conversa.');
  return true;
}

export function linkTo(code: string): string {
  return `${appAddress()}#${code}`;
}

/** For a link that is not for sending, where the clipboard refused it. */
export function showForCopying(link: string): void {
  showMessage('Copiar link', textToCopy('Copie este link:', link));
}
