import { html, nothing, type TemplateResult } from 'lit';
import type { Pace } from '../../engine/rules.ts';
import type { HistoryEntry } from '../../model/history.ts';
import type { Timeline } from '../../replay/timeline.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { Rounds } from '../../service/rounds.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { withTimeline } from '../../ui/own-replay.ts';
import { countOf } from '../../ui/text.ts';
import { formatClock, formatDateTime } from '../../ui/time-text.ts';

const GAMES_AT_FIRST = 5;

interface ItemNeeds {
  readonly history: GameHistory;
  readonly navigation: Navigation;
  readonly rounds: Rounds;
}

export interface ListNeeds extends ItemNeeds {
  /** The headings of the lists that show all their games. */
  readonly expanded: readonly string[];
  expand(heading: string, list: Element | null): void;
}

export function gameItem(
  needs: ItemNeeds,
  { id: gameId, score, lines, duration, endedAt, review }: HistoryEntry,
): TemplateResult {
  const open = (use: (timeline: Timeline) => void) => async (): Promise<void> =>
    withTimeline(await needs.history.replayCode(gameId), use);
  const points = countOf(score, 'ponto');
  const view = (timeline: Timeline): void => needs.navigation.openViewer(timeline, { gameId });
  const send = ({ replay }: Timeline): void => needs.navigation.sendRound(replay);
  return html`
    <li tabindex="-1">
      <div>
        <b>${points}</b>
        <small>
          <span>${countOf(lines, 'linha')} em ${formatClock(duration)}</span>
          ${review ? html`<span>Precisão ${review.accuracy}</span>` : nothing}
          <span>${formatDateTime(endedAt)}</span>
          ${needs.rounds.isFirstPlay(gameId) ? nothing : html`<span class="repeated">Peças repetidas</span>`}
        </small>
      </div>
      ${
        needs.history.hasReplay(gameId)
          ? html`
            <p>
              <button aria-label="Rever a partida de ${points}" @click=${open(view)}>Rever</button>
              <button class="quiet" aria-label="Desafiar alguém com a partida de ${points}" @click=${open(send)}>Desafiar alguém</button>
            </p>`
          : html`<small>Sem replay</small>`
      }
    </li>
  `;
}

export function gameList(
  needs: ListNeeds,
  heading: string,
  games: readonly HistoryEntry[],
  style = '',
): TemplateResult {
  const shown = needs.expanded.includes(heading) ? games : games.slice(0, GAMES_AT_FIRST);
  const expand = ({ currentTarget }: Event): void =>
    needs.expand(heading, (currentTarget as Element).previousElementSibling);
  return html`
    <section>
      <h3>${heading}</h3>
      <ol class="card ${style}">${shown.map((game) => gameItem(needs, game))}</ol>
      ${shown.length < games.length ? html`<button class="quiet more" @click=${expand}>Mostrar mais ${games.length - shown.length}</button>` : nothing}
    </section>
  `;
}

/** Only finished games are listed, so a record that was set in any other has a row of its own. */
export function unfinishedRecord({ history, navigation }: ListNeeds, pace: Pace): unknown {
  const record = history.unfinishedRecord(pace);
  if (!record) return nothing;
  const { score, unfinished: saved } = record;
  const points = countOf(score, 'ponto');
  const view = (): unknown =>
    saved && withTimeline(saved, (timeline) => navigation.openViewer(timeline, { gameId: saved.id }));
  return html`
    <section>
      <h3>Recorde</h3>
      <ol class="card">
        <li>
          <div>
            <b>${points}</b>
            <small>
              <span>${saved ? 'Partida não terminada' : 'Só a pontuação ficou guardada'}</span>
              ${saved ? html`<span>${formatDateTime(saved.savedAt)}</span>` : nothing}
            </small>
          </div>
          ${saved?.log ? html`<button aria-label="Rever a partida de ${points}" @click=${view}>Rever</button>` : nothing}
        </li>
      </ol>
    </section>
  `;
}
