import { html } from 'lit';
import type { SavedGame } from '../model/saved-game.ts';
import { Timeline } from '../replay/timeline.ts';
import { showMessage } from './message-dialog.ts';

/** Uses one of the player's own games, just finished or stored as a code, or else says why it cannot be played back. */
export function withTimeline(game: SavedGame | string | undefined, use: (timeline: Timeline) => unknown): void {
  if (!game) return void showMessage('Replay indisponível', html`<p>Não foi possível ler este replay no aparelho.</p>`);
  const timeline = typeof game === 'string' ? Timeline.read(game) : Timeline.ofFinished(game);
  if (timeline instanceof Timeline) return void use(timeline);
  const cause =
    timeline === 'newer'
      ? 'é de uma versão mais nova do jogo. Atualize e tente de novo.'
      : 'está danificado, e a partida não confere.';
  showMessage('Replay indisponível', html`<p>Este replay ${cause}</p>`);
}
