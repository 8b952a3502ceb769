import { ROWS } from '../../engine/board.ts';
import { roundName } from '../../model/round-name.ts';
import { type LeaderboardRow, medalOf, othersIn, ownRowOf, type Rank } from '../../model/season/leaderboard.ts';
import { type Named, signatureOf } from '../../model/season/names.ts';
import { honoursOf } from '../../model/season/standings.ts';
import { awaited, roundOf, type SeasonView, showsSeason } from '../../model/season/view.ts';
import { formatNumber } from '../../ui/text.ts';
import { messageNews, type Occasion } from './message-news.ts';
import { attemptText, gainText, listOfNames, points, roundCount } from './words.ts';

const MAX_LINES = 5;
const MEDALS = ['🥇', '🥈', '🥉'];
const STRIP_LENGTH = 8;
/** From a low stack to one at the top. */
const BARS = '▁▂▃▄▅▆▇█';

type Line = Rank & Pick<Named, 'id' | 'name' | 'isOwn'>;

export interface Story extends Occasion {
  /** The stack's height after each piece of the sender's best game. */
  readonly heights?: readonly number[];
}

/** The words that go before a season's link, which tell the story without a tap. */
export function messageOf(season: SeasonView, story: Story = {}): string {
  const stage = season.isOver ? 'classificação final' : showsSeason(season) && roundCount(season.round);
  const title = ['Blocos de Bolso', roundName(season.record.seed), stage].filter(Boolean).join(' · ');
  const ownName = signatureOf(season.own, othersIn(season.players)).name;
  const signed = <T extends Line>(rows: readonly T[]): T[] =>
    rows.map((row) => (row.isOwn ? { ...row, name: ownName } : row));

  const isChallenge = !showsSeason(season) && season.players.every(({ isOwn }) => isOwn);
  const { leaderboard } = roundOf(season);
  const body = isChallenge
    ? [stripOf(story.heights ?? []), 'Consegue fazer mais, com as mesmas peças?']
    : season.isOver
      ? finalLines(signed(season.standings), season.round)
      : roundLines(signed(leaderboard), { ...season, standings: signed(season.standings) });
  return [messageNews(season, story), title, ...body].filter(Boolean).join('\n');
}

function roundLines(leaderboard: readonly LeaderboardRow[], season: SeasonView): (string | false)[] {
  const figureOf = ({ score, attempt }: LeaderboardRow): string =>
    `${formatNumber(score)}${attempt > 1 ? ` (${attemptText(attempt)})` : ''}`;
  const totals = shortList(season.standings).map((standing) => `${standing.name} ${standing.points}`);
  const late = othersIn(awaited(season));
  return [
    ...tableLines(leaderboard, figureOf),
    leaderboard.length > MAX_LINES && `Já somos ${leaderboard.length} na rodada.`,
    showsSeason(season) && `Temporada: ${totals.join(' · ')}`,
    late.length > 0 && leaderboard.length > 1 && `Ainda sem ${listOfNames(late)} na tabela.`,
    'Jogue as mesmas peças:',
  ];
}

function finalLines(standings: SeasonView['standings'], rounds: number): (string | false | undefined)[] {
  const { mostImproved, playedEveryRound, ownGain } = honoursOf(standings, rounds);
  const gain = mostImproved.length === 1 ? mostImproved[0]?.biggestGain : undefined;
  const present =
    playedEveryRound.length === standings.length ? 'todo mundo!' : listOfNames(playedEveryRound, MAX_LINES);
  return [
    ...tableLines(standings, (standing) => points(standing.points)),
    mostImproved.length > 0 &&
      `📈 Revelação: ${listOfNames(mostImproved)}${gain ? `, que subiu ${gainText(gain)}` : ''}`,
    ownGain && `Meu maior salto: ${gainText(ownGain)}`,
    playedEveryRound.length > 0 && `✅ Em todas as rodadas: ${present}`,
    'Veja como foi e comece a próxima:',
  ];
}

/** The first rows, and always the sender's. */
function shortList<T extends Line>(rows: readonly T[]): T[] {
  const own = ownRowOf(rows);
  return own && rows.indexOf(own) >= MAX_LINES ? [...rows.slice(0, MAX_LINES - 1), own] : rows.slice(0, MAX_LINES);
}

function tableLines<T extends Line>(rows: readonly T[], figureOf: (row: T) => string): string[] {
  return shortList(rows).map(
    (row) => `${MEDALS[medalOf(row) ?? -1] ?? `${row.place}º`} ${row.name} · ${figureOf(row)}${row.isOwn ? ' 👈' : ''}`,
  );
}

/** One bar for each eighth of the game, as tall as the stack was at its end. */
function stripOf(heights: readonly number[]): string | false {
  const bars = Array.from({ length: STRIP_LENGTH }, (_, part) => {
    const height = heights[Math.ceil((heights.length * (part + 1)) / STRIP_LENGTH) - 1] ?? 0;
    return BARS[Math.floor((height * BARS.length) / (ROWS + 1))];
  });
  return heights.length > 0 && `Minha pilha: ${bars.join('')}`;
}
