import { html, type TemplateResult } from 'lit';
import type { Match } from '../model/match.ts';
import { countOf } from './text.ts';

/** Names the game that it brings back, so that nobody trades the one in hand blindly. */
export function undoButton({ game, rival }: Match, undo: () => void): TemplateResult {
  const [label, what] = rival?.challenger ? ['Desfazer', 'tentativa'] : ['Desfazer reinício', 'partida'];
  return html`
    <button aria-describedby="undone" @click=${undo}>
      <span .textContent=${label}></span>
      <small id="undone" aria-hidden="true" .textContent=${`Volta à ${what} de ${countOf(game.score, 'ponto')}`}></small>
    </button>
  `;
}
