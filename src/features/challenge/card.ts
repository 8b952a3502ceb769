import { html, svg, type TemplateResult } from 'lit';
import { draw } from '../../engine/dealer.ts';
import { cellsOf, spawn } from '../../engine/piece.ts';
import { COLORS } from '../../render/theme.ts';
import type { Challenge } from '../../replay/challenge-code.ts';
import { countOf, formatNumber, nounFor } from '../../ui/text.ts';

const SHOWN_PIECES = 5;

interface Viewpoint {
  readonly isOwn?: boolean;
  /** The reader's best with these pieces, to stand beside the challenger's. */
  readonly best?: number | undefined;
}

/** Who made what score, as the sender previews it and the friend receives it. */
export function scoreView(challenge: Challenge, { isOwn, best }: Viewpoint = {}): TemplateResult {
  const { nickname, score, lines, scores, attempt } = challenge;
  const who = html`<bdi translate="no">${isOwn ? 'Você' : nickname || 'Alguém'}</bdi> fez`;
  const when = attempt > 1 ? `na ${formatNumber(attempt)}ª tentativa` : '';
  const facts = `${nounFor(score, 'ponto')} · ${countOf(lines, 'linha')} · ${countOf(scores.length, 'peça')}`;
  const figures =
    best === undefined
      ? [figure(who, score, facts, when)]
      : [figure(who, score, when || nounFor(score, 'ponto')), figure('Seu melhor', best, nounFor(best, 'ponto'))];
  const { length } = formatNumber(Math.max(score, best ?? 0));
  return html`<div class="scores ${figures.length > 1 ? 'pair' : ''}" .style=${`--length: ${length}`}>${figures}</div>`;
}

function figure(whose: unknown, score: number, ...notes: string[]): TemplateResult {
  return html`<p><span>${whose}</span> <b>${formatNumber(score)}</b> ${notes.map((note) => html`<small>${note} </small>`)}</p>`;
}

/** The first pieces of the deal, in a row. */
export function piecesView(seed: number): TemplateResult {
  const blocks: TemplateResult[] = [];
  let left = 0;
  for (let count = 0, dealer = draw({ random: seed, bag: [] }); count < SHOWN_PIECES; count++, dealer = draw(dealer)) {
    const cells = cellsOf({ ...spawn(dealer.next), column: left });
    const lift = dealer.next === 'I' ? 0.5 : 0;
    for (const { row, column } of cells) {
      blocks.push(
        svg`<rect x=${column} y=${row - lift} width=".9" height=".9" rx=".24" fill=${COLORS[dealer.next]} />`,
      );
    }
    left = Math.max(...cells.map(({ column }) => column)) + 2;
  }
  return html`<svg class="pieces" viewBox="0 0 ${left - 1} 2" aria-hidden="true">${blocks}</svg>`;
}
