import { html, type TemplateResult } from 'lit';
import { medalOf, type Rank } from '../../model/season/leaderboard.ts';

const MEDALS = ['gold', 'silver', 'bronze'];

/** A place on the table, drawn as a block. Its styles are in `place-badge.css`. */
export function placeBadge(rank: Rank): TemplateResult {
  return html`<span class="place ${MEDALS[medalOf(rank) ?? -1] ?? ''}">${rank.place}º</span>`;
}
