import { html, type TemplateResult } from 'lit';

const MEDALS = ['gold', 'silver', 'bronze'];

/** A place on the table, drawn as a block. Its styles are in `place-badge.css`. */
export function placeBadge(place: number): TemplateResult {
  return html`<span class="place ${MEDALS[place - 1] ?? ''}">${place}º</span>`;
}
