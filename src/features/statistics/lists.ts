import { html, nothing, type TemplateResult } from 'lit';
import { type OpenedChallenge, type Standing, standingOf } from '../../model/challenges.ts';
import { RECENT_GAMES, type Summary } from '../../model/history.ts';
import type { Timeline } from '../../replay/timeline.ts';
import { CHALLENGES } from '../../storage/challenges.ts';
import { REPLAY } from '../../storage/history.ts';
import { ATTEMPTS } from '../../storage/rivals.ts';
import type { App } from '../../ui/app.ts';
import { fileButton, note } from '../../ui/fields.ts';
import { withTimeline } from '../../ui/own-replay.ts';
import { PACE_NAMES } from '../../ui/pace-names.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatClock, formatDateTime, formatDay } from '../../ui/time-text.ts';

const WHY_NO_REPLAY = `Enquanto houver espaço, o jogo guarda os replays das ${RECENT_GAMES} últimas partidas e das melhores de cada ritmo.`;

function gameItem(app: App, { id: gameId, score, lines, duration, endedAt }: Summary): TemplateResult {
  const code = app.store.read(REPLAY, gameId);
  const points = countOf(score, 'ponto');
  const watch = (timeline: Timeline): void => app.open('viewer', (viewer) => viewer.watch(app, timeline, { gameId }));
  const send = ({ replay }: Timeline): void =>
    app.open('challenge', ({ sendChallenge }) => sendChallenge(app, replay, gameId));
  return html`
    <li>
      <div><b>${points}</b><small><span>${countOf(lines, 'linha')} em ${formatClock(duration)}</span> <span>${formatDateTime(endedAt)}</span></small></div>
      ${
        code
          ? html`
            <p>
              <button aria-label="Rever a partida de ${points}" @click=${() => withTimeline(app, code, watch)}>Rever</button>
              <button class="quiet" aria-label="Desafiar alguém com a partida de ${points}" @click=${() => withTimeline(app, code, send)}>Desafiar alguém</button>
            </p>`
          : html`<small>Sem replay</small>`
      }
    </li>
  `;
}

export function gameList(app: App, heading: string, games: readonly Summary[], style = ''): TemplateResult {
  const isAnyMissing = games.some(({ id }) => !app.store.read(REPLAY, id));
  return html`
    <section>
      <h3>${heading}</h3>
      <ol class="card ${style}">${games.map((game) => gameItem(app, game))}</ol>
      ${note(isAnyMissing ? WHY_NO_REPLAY : undefined)}
    </section>
  `;
}

function outcomeText({ outcome, best, attempts }: Standing, score: number): string {
  if (best === undefined) return 'Você ainda não jogou';
  const by = countOf(Math.abs(best - score), 'ponto');
  const words = { open: 'Em aberto', won: `Você venceu por ${by}`, tied: 'Empate', lost: `Você perdeu por ${by}` };
  return `${words[outcome]} · ${countOf(attempts, 'tentativa').replace(' ', '\u00a0')}`;
}

function challengeItem(app: App, challenge: OpenedChallenge): TemplateResult {
  const { code, nickname, isOwn, score, pace, openedAt } = challenge;
  const standing = standingOf(app.store.read(ATTEMPTS) ?? [], challenge);
  const who = isOwn ? 'Você' : nickname || 'Alguém';
  const label = standing.attempts > 0 ? 'Jogar de novo' : 'Jogar';
  return html`
    <li>
      <div>
        <b><bdi>${who}</bdi> fez ${formatNumber(score)}</b>
        <small class=${isOwn ? '' : standing.outcome}>${isOwn ? 'Este desafio é seu' : outcomeText(standing, score)}</small>
        <small>${PACE_NAMES[pace]} · ${formatDay(openedAt)}</small>
      </div>
      <button aria-label="${label} o desafio de ${countOf(score, 'ponto')}" @click=${() => app.open('sharing', ({ openShared }) => openShared(app, code))}>${label}</button>
    </li>
  `;
}

/** The challenges that were opened here, and the ways in for one that no link can bring. */
export function challengeList(app: App): TemplateResult {
  const items = app.store.read(CHALLENGES)?.map((challenge) => challengeItem(app, challenge));
  return html`
    <section>
      <h3>Desafios</h3>
      ${items?.length ? html`<ol class="card challenges" translate="no">${items}</ol>` : nothing}
      <div class="buttons">
        <button @click=${() => app.open('sharing', ({ pasteLink }) => pasteLink(app))}>Colar link</button>
        ${fileButton('Abrir replay', (file) => app.open('sharing', ({ openSharedFile }) => openSharedFile(app, file)))}
      </div>
      ${note('Para um desafio ou um replay que você recebeu por mensagem ou como arquivo.')}
    </section>
  `;
}
