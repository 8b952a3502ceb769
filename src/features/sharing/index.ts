import { html } from 'lit';
import type { Match } from '../../model/match.ts';
import { appAddress } from '../../platform/incoming-links.ts';
import { shareFile, shareLink } from '../../platform/share.ts';
import { encode } from '../../replay/code.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { App } from '../../ui/app.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import { countOf } from '../../ui/text.ts';

/** Chat apps and servers cut or refuse longer ones. */
const MAX_LINK_LENGTH = 8000;
const HOW_TO_OPEN = 'Para assistir, abra o jogo, vá em Estatísticas e toque em “Abrir replay”.';

export function shareMatch(app: App, match: Match): void {
  const timeline = Timeline.ofFinished(match);
  if (timeline) void shareReplay(app, timeline);
  else showMessage(app, 'Replay indisponível', html`<p>Este replay está danificado, e a partida não confere.</p>`);
}

export async function shareReplay(app: App, { replay, result }: Timeline): Promise<void> {
  const code = encode(replay);
  const message = `Fiz ${countOf(result.score, 'ponto')} no Blocos de Bolso! Veja a partida:`;
  const link = `${appAddress()}#${code}`;

  // A link to a file on this device would open nowhere else.
  if (import.meta.env.MODE === 'single' || link.length > MAX_LINK_LENGTH) {
    const name = `blocos-de-bolso-replay-${result.score}.txt`;
    const file = new File([`${message}\n${HOW_TO_OPEN}\n\n${code}\n`], name, { type: 'text/plain' });
    if ((await shareFile(message, file)) === 'downloaded') app.notify('Replay salvo como arquivo. É só enviá-lo.');
    return;
  }

  const outcome = await shareLink(message, link);
  if (outcome === 'copied') app.notify('Link copiado. É só colar na conversa.');
  if (outcome === 'failed') {
    const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    showMessage(
      app,
      'Compartilhar',
      html`<label for="link">Copie o texto e envie:</label><textarea id="link" readonly .value=${`${message} ${link}`} @focus=${selectAll}></textarea>`,
    );
  }
}
