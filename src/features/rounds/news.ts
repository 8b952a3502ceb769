// What opening a link changed.
import { type Leaderboard, type LeaderboardRow, othersIn, ownRowOf } from '../../model/season/leaderboard.ts';
import { roundOf, type SeasonView } from '../../model/season/view.ts';
import { winnersText } from './sentences.ts';
import { type People, scoresOf, withVerb } from './words.ts';

export interface News {
  /** Missing if there is nothing to add to the table. */
  readonly text?: string | undefined;
  /** The ids of the latest round's rows that were added or raised. */
  readonly changed: readonly string[];
}

function scoreIn(leaderboard: Leaderboard, { id, aliases = [] }: LeaderboardRow): number {
  return leaderboard.find((row) => row.id === id || aliases.includes(row.id))?.score ?? -1;
}

function changedRows(before: SeasonView, after: SeasonView, round: number): LeaderboardRow[] {
  const { leaderboard } = roundOf(before, round);
  return roundOf(after, round).leaderboard.filter((row) => row.score > scoreIn(leaderboard, row));
}

/** The most important change, for someone who has played in the season. */
export function newsOf(before: SeasonView, after: SeasonView): News {
  const changed = changedRows(before, after, after.round);
  // The champion is news enough.
  if (after.isOver && !before.isOver) return { changed: [] };
  const text =
    stageNews(before, after) ??
    roundNews(roundOf(before).leaderboard, roundOf(after).leaderboard, othersIn(changed)) ??
    lateNews(before, after) ??
    (ownRowOf(changed) && 'Sua pontuação voltou para a tabela') ??
    renameNews(before, after);
  return { text, changed: after.round === before.round ? othersIn(changed).map(({ id }) => id) : [] };
}

function stageNews(before: SeasonView, after: SeasonView): string | undefined {
  if (after.round === before.round) return undefined;
  return winnersText(roundOf(after, after.round - 1)) ?? `Começou a rodada ${after.round}`;
}

function roundNews(before: Leaderboard, after: Leaderboard, changed: readonly LeaderboardRow[]): string | undefined {
  const own = ownRowOf(after)?.score ?? Number.POSITIVE_INFINITY;
  const passed = changed.filter((row) => row.score > own && scoreIn(before, row) <= own);
  if (passed.length > 0) return `${withVerb(passed, 'passou', 'passaram')} você`;
  const tied = changed.filter((row) => row.score === own);
  if (tied.length > 0) return `${withVerb(tied, 'empatou', 'empataram')} com você`;
  const joined = changed.filter((row) => scoreIn(before, row) < 0);
  if (joined.length > 0) return `${withVerb(joined, 'entrou', 'entraram')} na rodada`;
  return changed.length > 0 ? `${withVerb(changed, 'melhorou', 'melhoraram')} a pontuação` : undefined;
}

/** A straggler's score in a closed round. */
function lateNews(before: SeasonView, after: SeasonView): string | undefined {
  for (let round = after.round - 1; round > 0; round--) {
    const changed = changedRows(before, after, round);
    if (changed.length > 0) return `Novidade na rodada ${round}: ${scoresOf(changed, 'sua')}`;
  }
  return undefined;
}

function renameNews(before: SeasonView, after: SeasonView): string | undefined {
  const names = new Map(before.players.map(({ id, name }) => [id, name]));
  const renamed = after.players.find(({ id, name }) => (names.get(id) ?? name) !== name);
  return renamed && `${names.get(renamed.id)} agora se chama ${renamed.name}`;
}

/** Whose scores this device has, and the link lacked. */
export function lackText(people: People): string {
  return `Neste link faltou ${scoresOf(people, 'sua')}.`;
}
