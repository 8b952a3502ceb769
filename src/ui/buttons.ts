// Buttons that more than one element shows.
import { html, nothing, type TemplateResult } from 'lit';
import { roundName } from '../model/round-name.ts';
import type { SavedGame } from '../model/saved-game.ts';
import type { GameService } from '../service/game-service.ts';
import { countOf } from './text.ts';

/** It has both icons, and the stylesheet shows one. */
export function muteButton(isSilent: boolean, toggle: () => void): TemplateResult {
  return html`
    <button class="icon quiet mute" aria-label="Silenciar" aria-pressed=${isSilent} @click=${toggle}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fill="currentColor" d="M3 10v4h3l5 4V6l-5 4z" />
        <path class="off" d="M16 9l6 6m0-6l-6 6" />
        <path class="on" d="M15 9a4 4 0 010 6m3-9a8 8 0 010 12" />
      </svg>
    </button>
  `;
}

export function closeButton(name: string, close: () => void): TemplateResult {
  return html`
    <button class="icon quiet" aria-label=${name} @click=${close}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18" /></svg>
    </button>
  `;
}

/** A button with a second line, which screen readers get as its description. */
function describedButton(id: string, label: string, description: string, press: () => void): TemplateResult {
  return html`
    <button aria-describedby=${id} @click=${press}>
      ${label}
      <small id=${id} aria-hidden="true" .textContent=${description}></small>
    </button>
  `;
}

export function undoButton({ game, round }: SavedGame, undo: () => void): TemplateResult {
  const description = `Volta à ${round ? 'tentativa' : 'partida'} de ${countOf(game.score, 'ponto')}`;
  return describedButton('undone', 'Desfazer reinício', description, undo);
}

/** Goes back to the one waiting game, or opens the list of several. */
export function waitingButton(service: GameService, openList: () => void): unknown {
  const [newest, ...others] = service.waiting;
  if (!newest) return nothing;
  const points = countOf(newest.game.score, 'ponto');
  const single = newest.round ? `${points} · ${roundName(newest.round.seed)}` : points;
  const [description, press] =
    others.length > 0
      ? [`${points} e mais ${countOf(others.length, 'partida')}`, openList]
      : [single, () => service.switchTo(newest.id)];
  return describedButton('waiting', 'Voltar à minha partida', description, press);
}
