// Buttons that more than one element shows.
import { html, type TemplateResult } from 'lit';
import type { SavedGame } from '../model/saved-game.ts';
import { countOf } from './text.ts';

/** It has both icons, and the stylesheet shows one. */
export function muteButton(isSilent: boolean, toggle: () => void, caption = ''): TemplateResult {
  return html`
    <button class="icon quiet mute" aria-label="Silenciar" aria-pressed=${isSilent} @click=${toggle}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fill="currentColor" d="M3 10v4h3l5 4V6l-5 4z" />
        <path class="off" d="M16 9l6 6m0-6l-6 6" />
        <path class="on" d="M15 9a4 4 0 010 6m3-9a8 8 0 010 12" />
      </svg>${caption}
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
export function describedButton(
  label: string,
  description: string | undefined,
  press: () => void,
  style = '',
): TemplateResult {
  const id = label.replaceAll(' ', '-');
  return html`
    <button class=${style} aria-describedby=${id} @click=${press}>
      <span .textContent=${label}></span>
      <small id=${id} aria-hidden="true" .textContent=${description ?? ''}></small>
    </button>
  `;
}

export function undoButton({ game }: SavedGame, undo: () => void): TemplateResult {
  return describedButton('Desfazer reinício', `Tinha ${countOf(game.score, 'ponto')}`, undo);
}
