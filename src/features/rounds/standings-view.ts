import { html, nothing, type TemplateResult } from 'lit';
import { leadersOf } from '../../model/season/leaderboard.ts';
import { honoursOf, type Standing } from '../../model/season/standings.ts';
import { type RoundView, roundOf, type SeasonView } from '../../model/season/view.ts';
import { countOf } from '../../ui/text.ts';
import { placeBadge } from './place-badge.ts';
import { gainText, leadText, listOfNames } from './words.ts';

/** A season's standings, honours and rounds, with the styles of `bb-round-table`. With `pick`, each round is a button. */
export function standingsView(season: SeasonView, pick?: (round: RoundView) => void): TemplateResult {
  const rounds = Array.from({ length: season.round }, (_, index) => roundOf(season, index + 1));
  const winnerIds = rounds
    .filter(({ isClosed }) => isClosed)
    .flatMap(({ leaderboard }) => leadersOf(leaderboard).map(({ id }) => id));
  const most = Math.max(1, season.standings[0]?.points ?? 0);

  const renderStanding = (standing: Standing): TemplateResult => {
    const wins = winnerIds.filter((id) => id === standing.id).length;
    const notes = [countOf(standing.results.length, 'rodada'), wins > 0 && countOf(wins, 'vitória')];
    return html`
      <li class=${standing.isOwn ? 'own' : ''} aria-current=${standing.isOwn || nothing} .style=${`--share:${standing.points / most}`}>
        <div class="row">
          ${placeBadge(standing)}
          <span class="name"><bdi>${standing.name}</bdi></span>
          <b class="score">${standing.points}</b>
          <small>${notes.filter(Boolean).join(' · ')}</small>
        </div>
      </li>
    `;
  };

  return html`
    <section class="season" translate="no">
      <h3 id="season">${season.isOver ? 'Classificação final' : 'Classificação da temporada'}</h3>
      <ol class="list" role="list" data-testid="standings" aria-labelledby="season">${season.standings.map(renderStanding)}</ol>
      <p class="rule">1 ponto por rodada jogada, e mais 1 por pessoa superada.</p>
      <ul class="facts" role="list">
        ${honoursView(season)}
        ${rounds.map((round) => roundItem(round, pick))}
      </ul>
    </section>
  `;
}

function honoursView({ standings, round, isOver }: SeasonView): unknown[] {
  const { mostImproved, playedEveryRound, ownGain } = honoursOf(standings, round);
  const gain = mostImproved.length === 1 ? mostImproved[0]?.biggestGain : undefined;
  const fact = (title: string, text: string): TemplateResult =>
    html`<li><div><b>${title}</b> <span>${text}</span></div></li>`;
  return [
    mostImproved[0] && fact('Revelação', `${listOfNames(mostImproved)}${gain ? `, ${gainText(gain)}` : ''}`),
    ownGain && fact('Seu maior salto', gainText(ownGain)),
    playedEveryRound[0] &&
      fact(
        isOver ? 'Em todas as rodadas' : 'Em todas, até aqui',
        playedEveryRound.length === standings.length ? 'Todo mundo' : listOfNames(playedEveryRound, 30),
      ),
  ];
}

function roundItem(round: RoundView, pick: ((round: RoundView) => void) | undefined): TemplateResult {
  const leaders = leadersOf(round.leaderboard);
  const outcome = leadText(leaders, round.isClosed);
  const content = html`<b>Rodada ${round.number}</b> <span>${leaders.length > 0 ? outcome : 'Sem pontuação'}</span>`;
  return html`<li>${pick ? html`<button @click=${() => pick(round)}>${content}</button>` : html`<div>${content}</div>`}</li>`;
}
