import { html } from 'lit';
import { appAddress } from '../platform/incoming-links.ts';
import { shareFile, shareLink } from '../platform/share.ts';
import { showMessage } from './message-dialog.ts';
import type { Notices } from './notices.ts';

/** Telegram takes 4,096 characters, and the link must not be split. */
const MAX_MESSAGE_LENGTH = 4000;
const HOW_TO_OPEN = 'Abra o jogo, pause, vá em Estatísticas, toque em “Abrir replay” e escolha este arquivo.';

/** A replay or a round, with the words that go before it. */
export interface Shared {
  readonly message: string;
  readonly code: string;
  /** Part of its name, if it goes as a file. */
  readonly name: string;
}

/** A link to a file on this device would open nowhere else. */
export function goesAsFile({ message, code }: Shared): boolean {
  return import.meta.env.MODE === 'single' || `${message} ${linkTo(code)}`.length > MAX_MESSAGE_LENGTH;
}

/** All that is sent: the message and its link, or the content of the file. */
export function textOf(shared: Shared): string {
  const { message, code } = shared;
  if (!goesAsFile(shared)) return `${message} ${linkTo(code)}`;
  // Whoever gets the file may never have seen the game.
  const where = import.meta.env.MODE === 'single' ? '' : `${appAddress()}\n`;
  return `${message}\n${HOW_TO_OPEN}\n${where}\n${code}\n`;
}

/** Call it while the click is fresh. Says whether it went somewhere, or at least was asked to. */
export async function shareCode(notices: Notices, shared: Shared): Promise<boolean> {
  const { message, code, name } = shared;
  const outcome = await (goesAsFile(shared)
    ? shareFile(new File([textOf(shared)], `blocos-de-bolso-${name}.txt`, { type: 'text/plain' }))
    : shareLink(message, linkTo(code)));

  if (outcome === 'downloaded') notices.show('Procure o arquivo nos downloads. Se estiver lá, é só enviar.');
  if (outcome === 'copied') notices.show('Link copiado. É só colar na conversa.');
  if (outcome === 'failed') showForCopying(textOf(shared));
  return outcome !== 'cancelled';
}

export function linkTo(code: string): string {
  return `${appAddress()}#${code}`;
}

export function showForCopying(text: string): void {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  showMessage(
    'Compartilhar',
    html`<label for="link">Copie o texto e envie:</label><textarea id="link" readonly .value=${text} @focus=${selectAll}></textarea>`,
  );
}
