import { html, type TemplateResult } from 'lit';
import type { Match } from '../model/match.ts';
import { countOf } from './text.ts';

/** Names the game that it brings back, so that nobody trades the one in hand blindly. */
export function undoButton({ game }: Match, undo: () => void): TemplateResult {
  return html`
    <button aria-describedby="undone" @click=${undo}>
      Desfazer reinício
      <small id="undone" aria-hidden="true" .textContent=${`Volta à partida de ${countOf(game.score, 'ponto')}`}></small>
    </button>
  `;
}
