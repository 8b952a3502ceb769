import { html } from 'lit';
import { appAddress } from '../../platform/incoming-links.ts';
import { shareFile, shareLink } from '../../platform/share.ts';
import { encode } from '../../replay/code.ts';
import type { Timeline } from '../../replay/timeline.ts';
import { notify } from '../shared.ts';
import { countOf } from '../text.ts';
import { showMessage } from './bb-message.ts';

/** Chat apps and servers cut or refuse longer ones. */
const MAX_LINK_LENGTH = 8000;
const HOW_TO_OPEN = 'Para assistir, abra o jogo, vá em Estatísticas e toque em “Abrir replay”.';

export async function shareReplay({ replay, result }: Timeline): Promise<void> {
  const code = encode(replay);
  const message = `Fiz ${countOf(result.score, 'ponto')} no Blocos de Bolso! Veja a partida:`;
  const link = `${appAddress()}#${code}`;

  // A link to a file on this device would open nowhere else.
  if (import.meta.env.MODE === 'single' || link.length > MAX_LINK_LENGTH) {
    const name = `blocos-de-bolso-replay-${result.score}.txt`;
    const file = new File([`${message}\n${HOW_TO_OPEN}\n\n${code}\n`], name, { type: 'text/plain' });
    if ((await shareFile(message, file)) === 'downloaded') notify('Replay salvo como arquivo. É só enviá-lo.');
    return;
  }

  const outcome = await shareLink(message, link);
  if (outcome === 'copied') notify('Link copiado. É só colar na conversa.');
  if (outcome === 'failed') {
    const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    showMessage(
      'Compartilhar',
      html`<label for="link">Copie o texto e envie:</label><textarea id="link" readonly .value=${`${message} ${link}`} @focus=${selectAll}></textarea>`,
    );
  }
}
