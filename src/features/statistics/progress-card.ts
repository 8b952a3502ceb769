import { html, type TemplateResult } from 'lit';
import { RECENT_GAMES } from '../../model/history.ts';
import { GAMES_FOR_PROGRESS, type Progress } from '../../model/progress.ts';
import { countOf, formatChange, formatNumber, nounFor } from '../../ui/text.ts';

const VERDICTS = { better: 'Você está melhorando!', level: 'Seu jogo está estável', worse: 'Sua média caiu' };

function stillCounting(missing: number): TemplateResult {
  const slots = Array.from({ length: GAMES_FOR_PROGRESS }, (_, game) => game < GAMES_FOR_PROGRESS - missing);
  return html`
    <h3>Você está melhorando?</h3>
    <p class="slots" aria-hidden="true">${slots.map((isPlayed) => html`<i class=${isPlayed ? 'played' : ''}></i>`)}</p>
    <p>${missing > 1 ? 'Faltam' : 'Falta'} <b>${countOf(missing, 'partida')}</b> neste ritmo para comparar as últimas ${RECENT_GAMES} com as ${RECENT_GAMES} anteriores.</p>
  `;
}

function compared({ before, recent, change, trend }: Exclude<Progress, { missing: number }>): TemplateResult {
  const difference = html`<strong class=${change > 0 ? 'up' : ''}>${formatChange(change)}</strong> ${nounFor(Math.abs(change), 'ponto')} por partida`;
  const bar = (label: string, mean: number): TemplateResult => html`
    <p class="mean"><span>${label}</span> <b>${formatNumber(mean)}</b><i .style=${`width:${(100 * mean) / Math.max(1, before, recent)}%`}></i></p>
  `;
  return html`
    <h3>${VERDICTS[trend]}</h3>
    <p>${trend === 'level' ? 'Sem mudança clara: a pontuação varia de uma partida para outra.' : difference}</p>
    ${bar(`Média das ${RECENT_GAMES} anteriores`, before)} ${bar(`Média das últimas ${RECENT_GAMES}`, recent)}
  `;
}

export function progressCard(progress: Progress): TemplateResult {
  return html`<section class="progress stitched">${'missing' in progress ? stillCounting(progress.missing) : compared(progress)}</section>`;
}
