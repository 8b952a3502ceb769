import { html, type TemplateResult } from 'lit';

/** It has both signs, and the stylesheet shows one. */
export function muteButton(silent: boolean): TemplateResult {
  return html`
    <button class="icon quiet mute" aria-label="Silenciar" aria-pressed=${silent} data-tap="mute">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fill="currentColor" d="M3 10v4h3l5 4V6l-5 4z" />
        <path class="off" d="M16 9l6 6m0-6l-6 6" />
        <path class="on" d="M15 9a4 4 0 010 6m3-9a8 8 0 010 12" />
      </svg>
    </button>
  `;
}
