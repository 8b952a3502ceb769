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

export interface Choice {
  readonly label: string;
  /** What it will do, where the label does not say. */
  readonly hint?: string | undefined;
  readonly press: () => void;
}

/** Screen readers get the hint as its description, and then the elements that `describedBy` names by their ids. */
export function choiceButton({ label, hint, press }: Choice, style = '', describedBy = ''): TemplateResult {
  const id = label.replaceAll(' ', '-');
  return html`
    <button class=${style} aria-describedby="${id} ${describedBy}" @click=${press}>
      <span .textContent=${label}></span>
      <small id=${id} aria-hidden="true" .textContent=${hint ?? ''}></small>
    </button>
  `;
}

export function undoButton({ game }: SavedGame, undo: () => void): TemplateResult {
  return choiceButton({ label: 'Desfazer reinício', hint: `Tinha ${countOf(game.score, 'ponto')}`, press: undo });
}
