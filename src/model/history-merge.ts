import { type History, type HistoryEntry, KEPT_GAMES, kept, sumOf, type Totals } from './history.ts';

/**
 * An entry of `totals` that belongs to no installation. Storage that was cloned to a second device, or rolled back,
 * counts different games under one origin. Keeping the larger entry then misses some, and they are counted here.
 */
const CLONES = 'clones';

/** The games and totals of two installations, under our origin. Merging the same history again changes nothing. */
export function mergeHistories(ours: History, theirs: History): History {
  const totals = { ...ours.totals };
  for (const [origin, their] of Object.entries(theirs.totals)) {
    totals[origin] = Object.hasOwn(totals, origin) ? combined(totals[origin] as Totals, their, Math.max) : their;
  }
  const games = interleaved(ours.games, theirs.games);
  const counted = sumOf(Object.values(totals));
  const missed = combined(lowerBound(ours, theirs, games), counted, (least, count) => Math.max(0, least - count));
  if (missed.games > 0) {
    const fourLineClears = Math.min(missed.fourLineClears, Math.floor(missed.lines / 4));
    totals[CLONES] = sumOf([totals[CLONES] ?? sumOf([]), { ...missed, fourLineClears }]);
  }
  return { ...ours, totals, games: kept(games) };
}

/**
 * Merges what was stored after a loss into the history that was recovered. If the loss took the whole history, both
 * may have counted one game under different origins, so the new origin's games are counted from the list instead.
 */
export function mergeAfterLoss(ours: History, recovered: History): History {
  const known = idsOf(recovered.games);
  const isCountedTwice = ours.origin !== recovered.origin && ours.games.some(({ id }) => known.has(id));
  const { [ours.origin]: _, ...others } = ours.totals;
  return mergeHistories(recovered, isCountedTwice ? { ...ours, totals: others } : ours);
}

/**
 * The id that each of their games has here. A game that was under way on two devices, and was finished on both, is two
 * games with one id. The second to arrive gets its end time added to the id.
 */
export function localIds(ours: History, theirs: History): Map<string, string> {
  const fullId = ({ id, endedAt }: HistoryEntry): string =>
    `${id.split('--')[0]?.slice(0, 27)}--${endedAt.toString(36)}`;
  const [known, taken] = [new Map(ours.games.map((game) => [fullId(game), game.id])), idsOf(ours.games)];
  const localId = (game: HistoryEntry): string =>
    known.get(fullId(game)) ?? (taken.has(game.id) ? fullId(game) : game.id);
  return new Map(theirs.games.map((game) => [game.id, localId(game)]));
}

/** What the merged totals must reach, as far as the lists prove it. */
function lowerBound(ours: History, theirs: History, all: readonly HistoryEntry[]): Totals {
  const asTotals = (game: HistoryEntry): Totals => ({ ...game, games: 1 });
  if (ours.games.length < KEPT_GAMES) return sumOf(all.map(asTotals));
  // We may have counted and dropped their older games, but not one played after a game that we still list.
  const [latest, known] = [idsOf(ours.games.slice(-KEPT_GAMES)), idsOf(ours.games)];
  const firstShared = theirs.games.findIndex(({ id }) => latest.has(id));
  const uncounted = firstShared < 0 ? [] : theirs.games.slice(firstShared).filter(({ id }) => !known.has(id));
  return sumOf([...Object.values(ours.totals), ...uncounted.map(asTotals)]);
}

function combined(a: Totals, b: Totals, combine: (a: number, b: number) => number): Totals {
  const names = Object.keys(a) as (keyof Totals)[];
  return Object.fromEntries(names.map((name) => [name, combine(a[name], b[name])])) as Record<keyof Totals, number>;
}

/** Each list keeps its own order, and games that both have tie them together. Dates decide only what is left open. */
function interleaved(ours: readonly HistoryEntry[], theirs: readonly HistoryEntry[]): HistoryEntry[] {
  const [ourIds, theirGames] = [idsOf(ours), new Map(theirs.map((game) => [game.id, game]))];
  const waiting = withBelievableDates(ours.map((game) => withReviewOf(theirGames.get(game.id), game)));
  const games: HistoryEntry[] = [];
  for (const { game, date } of withBelievableDates(theirs)) {
    const isShared = ourIds.has(game.id);
    const firstToWait = isShared
      ? waiting.findIndex((our) => our.game.id === game.id) + 1
      : waiting.findIndex((our) => our.date > date || theirGames.has(our.game.id));
    for (const our of waiting.splice(0, firstToWait < 0 ? waiting.length : firstToWait)) games.push(our.game);
    if (!isShared) games.push(game);
  }
  return [...games, ...waiting.map(({ game }) => game)];
}

/** A game that both have may have been reviewed on their device only. */
function withReviewOf(theirs: HistoryEntry | undefined, ours: HistoryEntry): HistoryEntry {
  return theirs?.review && !ours.review ? { ...ours, review: theirs.review } : ours;
}

/** Whatever its date says, no game ended after one that was played later. */
function withBelievableDates(games: readonly HistoryEntry[]): { game: HistoryEntry; date: number }[] {
  let date = Number.POSITIVE_INFINITY;
  const newestFirst = [...games].reverse().map((game) => {
    date = Math.min(date, game.endedAt);
    return { game, date };
  });
  return newestFirst.reverse();
}

function idsOf(games: readonly HistoryEntry[]): Set<string> {
  return new Set(games.map(({ id }) => id));
}
